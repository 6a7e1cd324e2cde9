import { withCommas } from "../../../../words/wording.ts";
import type * as english from "../en/finding.ts";

const WHY_NOT = {
  pair: "这两个棋子之间没有合法的连线",
  unequal: "两个格子里的数不同",
  empty: "两个格子都是空的",
  "same-cell": "起点和终点是同一个格子",
};
const BROKEN = {
  list: "函数的返回值不是由格子组成的列表。",
  ends: "函数返回的路径没有把这两个棋子连起来。",
  straight: "函数返回的路径中，有一段既不沿行也不沿列。",
  border: "函数返回的路径走出了棋盘。",
  reach: "函数返回的路径走到了棋盘外一格以外。",
  empty: "函数返回的路径穿过了棋子。",
};
const MAY_HAVE_NONE = "题目允许这样的输入，但评测数据里未必有。";

export const finding: typeof english.finding = {
  falseNo: "程序输出 NO，但这两个棋子可以连通。",
  falseNoToItself: "起点和终点是同一个棋子时，程序输出 NO，但 --same-cell 规定答案为 YES。",
  falseYes: (ends) => `程序输出 YES，但${WHY_NOT[ends]}。`,
  disagrees: (answer, against) => `程序输出 ${answer}，与标程 ${against} 不一致。`,
  strayWord: (word) => `程序输出了 ${word}，它既不是 YES，也不是 NO。`,
  miscount: (answers, queries) =>
    `共有 ${withCommas(queries)} 个询问，程序却${answers === 0 ? "没有任何输出" : `输出了 ${withCommas(answers)} 个答案`}。`,
  letterCase: (word) => `程序输出了 ${word}，但评测区分大小写，只接受 YES 和 NO。`,
  changedGrid: "函数修改了传入的棋盘。",
  notBoolean: "函数的返回值不是 true 或 false。",
  badPath: (rule, turns) => (rule === "turns" ? `函数返回的路径转弯超过了 ${turns} 次。` : BROKEN[rule]),
  otherProblem: (message) => `这可能是另一道题的程序：对 HDU 1175 的样例，它没有给出任何像是答案的输出。${message}`,
  board: "棋盘",
  rightPath: "正确的路径",
  rival: "抢先到达 X 的路线",
  refusedAt: "路径在 X 处被拒绝",
  wrongRoute: "这样的程序会走的路线",
  returnedPath: "函数返回的路径",
  brokenAt: "X 是路径违反规则的位置。",
  numbered: (query, board) => `${board ? `第 ${withCommas(board)} 组，` : ""}第 ${withCommas(query)} 个询问`,
  answeredWrongly: (query) => `${query}：✕ 在这里出错`,
  alsoWrong: (query, actual, expected) => `${query}：✕ 输出 ${actual}，应为 ${expected}`,
  unanswered: (query, expected) => `${query}：应为 ${expected}`,
  leftOut: (queries) => `输入中另有 ${withCommas(queries)} 个询问没有画出。`,
  closeUp: (rows, cols) => `棋盘大小为 ${rows}×${cols}，图中的 … 表示省略的行或列。`,
  ends: (start, goal) => `从第 ${start.row + 1} 行第 ${start.col + 1} 列到第 ${goal.row + 1} 行第 ${goal.col + 1} 列`,
  inAll: (answers, total) => `${answers}（共 ${withCommas(total)} 个）`,
  likely: (cause) => `程序很可能${cause}。`,
  either: (causes) => `有 ${causes} 种错误会给出完全相同的答案，可能性一样大。`,
  option: (number, cause) => `${number}. 程序${cause}。`,
  collision: (rivalTurns, rightTurns) =>
    rivalTurns === rightTurns
      ? `两条路线到达 X 时都转了 ${rightTurns} 次弯，但方向不同。正确的路径后到，于是被拒绝了。`
      : `另一条路线转了 ${rivalTurns} 次弯，先到达 X。正确的路径转了 ${rightTurns} 次弯，但它后到，于是被拒绝了。`,
  size: (rows, cols, tiles, queries) =>
    `${rows}×${cols} 的棋盘，${tiles === 0 ? "没有" : `${withCommas(tiles)} 个`}棋子${queries > 1 ? `，${withCommas(queries)} 个询问` : ""}`,
  boards: (boards, queries) => `${withCommas(boards)} 组数据，${withCommas(queries)} 个询问`,
};

export const caveat: typeof english.caveat = {
  wideKind: (kind) => `这个反例用到了 10 及以上的棋子编号（这里是 ${kind}）。${MAY_HAVE_NONE}`,
  longSide: (side) => `这个反例用到了边长较大的棋盘（这里是 ${side}）。${MAY_HAVE_NONE}`,
  longInput: (queries, boards) =>
    `这个反例用到了很长的输入（这里是 ${withCommas(boards)} 组数据、${withCommas(queries)} 个询问）。${MAY_HAVE_NONE}`,
  notAPair: "这个反例用到了两端为空格子或两端不同的询问。",
};
