import type * as english from "../en/edit.ts";

export const edit: typeof english.edit = {
  answerNo: (test) => `在 ${test} 时输出 NO`,
  giveUp: (test) => `在 ${test} 时放弃这条路线`,
  undoOnReturn: (code) => `回溯时撤销 ${code}`,
  wholeBoard: (base) => `让循环覆盖整个棋盘（下标从 ${base} 开始）`,
  exactBoard: (base) => `让边界恰好等于棋盘的范围（下标从 ${base} 开始）`,
  lowToHigh: (first, second) => `从 ${first} 和 ${second} 中较小的走到较大的`,
  moveIndexes: (sign) => `把两个下标都 ${sign}1`,
  fromOne: "把询问的行号和列号（从 1 开始）减 1",
  readInOrder: "按行、列、行、列的顺序读入询问",
  markLate: "改为出队时再标记",
  markDirections: "把按格子标记改为按“格子 + 方向”标记",
  fewestTurns: "按“格子 + 方向”记录最少转弯次数",
  capitals: "用大写字母输出答案",
  endLines: "在每个答案之后换行",
};
