/** Sharing one browser among agents and a person: workspaces, leases, pauses and handoffs. */
@NullMarked
package dev.chromecdp.plugin.agents;

import org.jspecify.annotations.NullMarked;
