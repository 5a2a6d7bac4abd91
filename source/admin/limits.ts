/** In characters: a line that is said to the players, or put on the menu. */
export const longestLine = 200;
/** In seconds: how long before a stop the players can be warned. */
export const longestWarning = 3600;
