/** How many wrong answers an edit mends and leaves, and how many right ones it breaks. */
export interface Evidence {
  readonly mended: number;
  readonly left: number;
  readonly broken: number;
  /** How many of the screening's levels the edit has been run on. */
  readonly levels: number;
}

export const NO_EVIDENCE: Evidence = { mended: 0, left: 0, broken: 0, levels: 0 };

export function addEvidence(before: Evidence, more: Evidence): Evidence {
  const { mended, left, broken, levels } = before;
  return { mended: mended + more.mended, left: left + more.left, broken: broken + more.broken, levels };
}

/** Whether every answer so far is right. */
export function isClean({ left, broken }: Evidence): boolean {
  return left + broken === 0;
}

/** The failing input and the sample. An answer that is wrong only at a later level most likely shows another fault. */
const FIRST_LEVELS = 2;

/** How far an edit is from mending every answer, on the scale of the edits' costs. */
export function penaltyOf(evidence: Evidence): number {
  const { mended, left, broken, levels } = evidence;
  if (isClean(evidence)) return 0;
  const stillWrong = (left + broken) / (left + mended);
  return broken > 0 ? 2 + 3 * stillWrong : 0.3 + (levels > FIRST_LEVELS ? 0.1 : 3) * stillWrong;
}
