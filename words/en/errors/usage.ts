// Errors in what a command was asked to do.

export const usage = {};
