import { ignoresKinds } from "./ends/ignores-kinds.ts";
import { linksEmptyCells } from "./ends/links-empty-cells.ts";
import type { Fault } from "./fault.ts";
import { firstBoardOnly } from "./history/first-board-only.ts";
import { keepsFoundFlag } from "./history/keeps-found-flag.ts";
import { keepsMarks } from "./history/keeps-marks.ts";
import { keepsOldBoard } from "./history/keeps-old-board.ts";
import { keepsQueue } from "./history/keeps-queue.ts";
import { removesLinkedPair } from "./history/removes-linked-pair.ts";
import { resetsAfterSearching } from "./history/resets-after-searching.ts";
import { stampInAByte } from "./history/stamp-in-a-byte.ts";
import { indexesByKind } from "./kinds/indexes-by-kind.ts";
import { kindsAsFloats } from "./kinds/kinds-as-floats.ts";
import { kindsInAByte } from "./kinds/kinds-in-a-byte.ts";
import { kindsInAShort } from "./kinds/kinds-in-a-short.ts";
import { readsOneCharacter } from "./kinds/reads-one-character.ts";
import { restoresGoalFromAByte } from "./kinds/restores-goal-from-a-byte.ts";
import { answersTwice } from "./output/answers-twice.ts";
import { silentWhenBlocked } from "./output/silent-when-blocked.ts";
import { wrongLetterCase } from "./output/wrong-letter-case.ts";
import { dropsTies } from "./search/drops-ties.ts";
import { goesOutside } from "./search/goes-outside.ts";
import { goesThroughTiles } from "./search/goes-through-tiles.ts";
import { ignoresCorners } from "./search/ignores-corners.ts";
import { marksCellAndDirection } from "./search/marks-cell-and-direction.ts";
import { marksLate } from "./search/marks-late.ts";
import { marksOnFirstVisit } from "./search/marks-on-first-visit.ts";
import { neverCountsTurns } from "./search/never-counts-turns.ts";
import { neverMovesOneWay } from "./search/never-moves-one-way.ts";
import { neverUnmarks } from "./search/never-unmarks.ts";
import { oneTurnTooFew } from "./search/one-turn-too-few.ts";
import { oneTurnTooMany } from "./search/one-turn-too-many.ts";
import { partialBorder } from "./search/partial-border.ts";
import { rejectsNeighbours } from "./search/rejects-neighbours.ts";
import { scanSkipsAnEdge } from "./search/scan-skips-an-edge.ts";
import { scansOneAxis } from "./search/scans-one-axis.ts";
import { startsFacingOneWay } from "./search/starts-facing-one-way.ts";
import { staysBetweenEnds } from "./search/stays-between-ends.ts";
import { swapsRowsAndColumns } from "./search/swaps-rows-and-columns.ts";
import { trustsFirstArrival } from "./search/trusts-first-arrival.ts";
import { coordinatesInAByte } from "./size/coordinates-in-a-byte.ts";
import { overrunsLastRow } from "./size/overruns-last-row.ts";
import { shortReach } from "./size/short-reach.ts";
import { smallQueue } from "./size/small-queue.ts";
import { smallTable } from "./size/small-table.ts";
import { queuesWithoutMarks } from "./slow/queues-without-marks.ts";
import { triesEveryPath } from "./slow/tries-every-path.ts";
import { unprunedDepthFirst } from "./slow/unpruned-depth-first.ts";

export const ZOO: readonly Fault[] = [
  marksOnFirstVisit,
  marksLate,
  neverUnmarks,
  dropsTies,
  marksCellAndDirection,
  trustsFirstArrival,
  swapsRowsAndColumns,
  neverCountsTurns,
  oneTurnTooMany,
  oneTurnTooFew,
  startsFacingOneWay,
  neverMovesOneWay,
  staysBetweenEnds,
  goesOutside,
  partialBorder,
  goesThroughTiles,
  rejectsNeighbours,
  scanSkipsAnEdge,
  scansOneAxis,
  ignoresCorners,
  ignoresKinds,
  linksEmptyCells,
  readsOneCharacter,
  kindsInAByte,
  kindsInAShort,
  kindsAsFloats,
  restoresGoalFromAByte,
  indexesByKind,
  removesLinkedPair,
  keepsMarks,
  keepsFoundFlag,
  keepsQueue,
  keepsOldBoard,
  firstBoardOnly,
  stampInAByte,
  resetsAfterSearching,
  smallTable,
  overrunsLastRow,
  coordinatesInAByte,
  shortReach,
  smallQueue,
  wrongLetterCase,
  silentWhenBlocked,
  answersTwice,
  unprunedDepthFirst,
  triesEveryPath,
  queuesWithoutMarks,
];
