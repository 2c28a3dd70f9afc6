/** The API level that this release understands. A peer that states no level is at level 1. */
export const API_LEVEL = 2;
