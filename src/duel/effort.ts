/**
 * Running totals of what the rules have been made to do, so that a search can be bounded by counted work whatever the
 * cards. Only differences mean anything, and the rules never read them.
 */
export const effort = { copies: 0, abilities: 0 };
