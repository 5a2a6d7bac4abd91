export const tournamentOrders = {};
