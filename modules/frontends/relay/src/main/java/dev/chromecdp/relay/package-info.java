/** The verbs that hand the protocol to other programs. */
package dev.chromecdp.relay;
