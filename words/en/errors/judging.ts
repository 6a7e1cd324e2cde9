// Errors that stop a command from judging.

export const judgeError = {};
