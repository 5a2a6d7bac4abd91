export const mostPupils = 1000;
export const longestFullName = 100;
export const longestLessonMinutes = 24 * 60;
