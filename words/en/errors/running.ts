// Errors in finding, building and running programs.

export const runError = {};
