export const tournamentCommands = {};
