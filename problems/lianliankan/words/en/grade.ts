// The groups of tests that carry points.

export const grade = {
  basic: "Basic",
  search: "Search",
  sequences: "Sequences",
  limits: "Limits",
  speed: "Speed",
  basicTries: "One query on a tiny board: the two ends, the edge and the output.",
  searchTries: "Paths with turns, near misses and detours, on small boards.",
  sequencesTries: "Many queries and many boards in one run.",
  limitsTries: "Long sides and large kinds, up to the statement's bounds.",
  speedTries: "Full-size boards and the longest run, within the time and memory limits.",
  kinds: "Kinds",
  kindsTries: "Ordinary boards whose kinds have more than one digit.",
  everydayKinds: "small boards with kinds of up to three digits",
};
