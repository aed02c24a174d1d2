/**
 * The Node process in which a session's Playwright code runs. It is one more client of the relay,
 * and asks us, a line of JSON at a time, for what our verbs do.
 */
package dev.chromecdp.relay.script;
