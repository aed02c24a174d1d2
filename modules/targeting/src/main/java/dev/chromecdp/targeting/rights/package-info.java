/**
 * Who may do what to which tab: workspaces, grants, leases and pauses. It knows tabs only by their
 * ids and addresses. A {@link dev.chromecdp.targeting.rights.Seat} judges.
 */
@NullMarked
package dev.chromecdp.targeting.rights;

import org.jspecify.annotations.NullMarked;
