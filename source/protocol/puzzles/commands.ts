export const puzzleCommands = {};
