// What is wrong with an input of boards, or with what was asked about boards.

export const boardError = {};
