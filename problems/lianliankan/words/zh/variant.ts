import type * as english from "../en/variant.ts";

const DIRECTIONS: Record<string, string> = { U: "上", R: "右", D: "下", L: "左" };
const SIDES = { top: "上", bottom: "下", left: "左", right: "右" };

const spelt = (order: string): string => `“${order.replace(/[URDL] ?/g, ([letter]) => DIRECTIONS[letter])}”`;

export const variant: typeof english.variant = {
  inOrders: (orders) => `方向顺序为${orders.map(spelt).join("或")}`,
  inManyOrders: (order, others) => `方向顺序为${spelt(order)}，或另外 ${others} 种答案相同的顺序`,
  inAnyOrder: "方向顺序任意",
  depthFirst: (label) => `DFS，${label}`,
  neverMoves: (direction) => `从不向${DIRECTIONS[direction]}走`,
  startsFacing: (direction) => `起点朝${DIRECTIONS[direction]}`,
  openSides: (sides) => `可以从${sides.map((side) => SIDES[side]).join("、")}侧出界`,
  withMargin: (cells) => `最多走出矩形 ${cells} 格`,
  skipsEdge: (edge) => (edge === "first" ? "漏掉第一行和第一列" : "漏掉最后一行和最后一列"),
  scansOnly: (axis) => `只枚举${axis === "row" ? "行" : "列"}`,
  throughAnyTile: "能穿过任何棋子",
  throughOwnKind: "能穿过与两端同种的棋子",
  sidesSwapped: "n 和 m 写反了",
  rowsForBoth: "都写成了 n",
  colsForBoth: "都写成了 m",
  anyTwoTiles: "任意两个棋子都能连",
  anyTwoCells: "任意两个格子都能连",
  tileAndAnyCell: "只要求起点是棋子",
  anyCellAndTile: "只要求终点是棋子",
  flagReset: (eachBoard) => (eachBoard ? "每组数据只重置一次" : "从不重置"),
  marksCleared: (eachBoard) => (eachBoard ? "每组数据只清空一次" : "从不清空"),
  stepsBelowLastRow: "从第 1000 行再往下走",
  noRoomForLastRow: "放不下第 1000 行",
  printsWords: (yes, no) => `输出 ${yes} 和 ${no}`,
};
