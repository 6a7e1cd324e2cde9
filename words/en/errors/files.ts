// Errors in reading and writing stored files, tests and classes.

export const fileError = {};
