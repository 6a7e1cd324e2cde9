// What is wrong with a spec, or with an input that is read by one.

export const specError = {};
