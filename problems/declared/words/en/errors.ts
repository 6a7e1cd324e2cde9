// What keeps a problem's folder, package or statement from being used.

export const problemError = {};
