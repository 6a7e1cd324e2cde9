import { withCommas } from "../../../../words/wording.ts";
import type * as english from "../en/report.ts";

const POWERS = ["n", "n", "n²", "n³", "n⁴"];

export const report: typeof english.report = {
  rules: (turns, border) => `连线最多转 ${turns} 次弯，${border ? "可以从棋盘外面绕过" : "不能走出棋盘"}`,

  query: "询问",
  key: "[ ] 是起点，( ) 是终点。",

  about: (power) => `约为 ${POWERS[power] ?? "n⁵ 或更高"}`,
  tooSteep: "太快，无法测量",
  tooFast: "无法测量（用时太短）",
  compared: "这里的 AC 只表示在这些 9×9 以内的棋盘上没有答错，不涉及速度和读入。",
  underRules: (rules) => `规则：${rules}。`,
};

export const note: typeof english.note = {
  narrowed: "各类输入都已按 --ask、--rows 和 --cols 调整，没有测试其他的棋盘和询问。",
  sameCell: (queries) =>
    `略去了 ${withCommas(queries)} 个起点与终点相同的询问：除非用 --same-cell 指定，否则两种答案都算对。`,
  notRun: (seconds) =>
    `在最坏的最大棋盘上，预计${seconds === null ? "要运行很久" : `至少需要 ${withCommas(seconds)} 秒`}，所以没有实际运行。`,
};

export const mend: typeof english.mend = {
  testedWith: (tested, cells, large) => `${tested}，包括不超过 ${cells} 格的所有棋盘${large ? "和最大规模的棋盘" : ""}`,
  adds: (verdict, rows, cols, message) =>
    `在 ${rows}×${cols} 的棋盘上，它的结果是 ${verdict}，而原程序没有这个问题。${message}`,
};
