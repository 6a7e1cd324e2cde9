// The key to the verdicts.

/** The judges' abbreviations are the same in every language. */
export const verdictName = {
  SKIPPED: "SKIPPED",
  INCOMPLETE: "INCOMPLETE",
  MISSING: "MISSING",
};

export const verdictKey = {
  title: "What the verdicts mean",
  AC: "Accepted: every answer that was tried is right. That is no proof.",
  WA: "Wrong answer, or wrong output.",
  TLE: "Time limit exceeded.",
  MLE: "Memory limit exceeded.",
  RE: "Run-time error: it crashed, or exited with a status other than 0.",
  OLE: "Output limit exceeded: it prints far too much.",
  CE: "Compile error.",
  SKIPPED: "It cannot be run on this machine. That is not a pass.",
  INCOMPLETE: "Some inputs got no answer to compare, or testing stopped early. That is not a pass.",
  MISSING: "No program was handed in.",
  guessed: "A question mark means that the input keeps only to a guess at the statement, and may not be valid.",
};
