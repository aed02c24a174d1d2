/**
 * A debugging endpoint on loopback that shares the daemon's connection to a browser. Each client
 * gets sessions of its own on the tabs of its {@link dev.chromecdp.relay.server.Ticket}, and the
 * calls that it makes to the browser itself are answered here.
 */
package dev.chromecdp.relay.server;
