"""A Lornan Conflict, from the Stake to the Scales."""
