export const mostPupils = 1000;
export const longestFullName = 100;
