import { withCommas } from "../../../../words/wording.ts";
import type * as english from "../en/search.ts";

const UNLINKED = {
  pair: "两个相同但连不通的棋子",
  unequal: "两个不同的格子",
  empty: "两个空格子",
  "same-cell": "起点和终点是同一格",
};

function within(tiles: number | null, kinds: number, anyEnds: boolean): string {
  return `，其中棋子${tiles === null ? "数量不限" : `不超过 ${tiles} 个`}、种类不超过 ${kinds} 种，询问任意两个${anyEnds ? "格子" : "棋子"}`;
}

export const tried: typeof english.tried = {
  everyBoard: (cells) => `不超过 ${cells} 格的所有棋盘`,
  inScope: "范围内的所有棋盘，从小到大",
  small: "9×9 以内的随机棋盘和构造棋盘",
  lanes: "沿每一行、每一列和每条边的路线",
  fresh: "只有一组数据的输入",
  repeats: "重复的询问，以及大棋盘之后的小棋盘",
  kinds: "直到上限的棋子编号",
  shapes: "20×20 以内的每种形状，以及 1000 以内的每种长度",
  someShapes: "20×20 以内的每种形状、细长的棋盘，以及 100×100 以内的正方形棋盘",
  colliding: "容易在记忆化中冲突的询问",
  stretched: "10,000 格以内的棋盘上的长路径",
  literals: "与源码中的常数相近的大小、数量和编号",
  manyBoards: "一次运行中的数千组数据",
  manyQueries: "一次运行中超过 65,536 个询问",
  oblongs: "更大的棋盘上的长路径",
  regions: "覆盖 65,536 格以上的询问",
  mosaics: "嵌在大棋盘各处的小棋盘",
  crossed: (large) => `形状、路径、密度、编号、询问和顺序的两两组合，最大 ${large ? "1000×999" : "10,000 格"}`,
  worstCases: "时间和内存的最坏情况",
  slowest: (seconds) => `最大规模的最坏情况，最多等待 ${seconds} 秒`,
};

export const fitted: typeof english.fitted = {
  everyBoard: () => "最简单的棋子摆法",
  small: "随机棋盘和构造棋盘",
  repeats: "重复的询问，以及接连的多个棋盘",
  shapes: "逐一尝试允许的形状",
  someShapes: "抽取部分允许的形状",
  stretched: "拉长的路径",
  literals: "根据源码中的常数构造的输入",
  manyBoards: "一次运行中的多组数据",
  manyQueries: "一次运行中的大量询问",
  oblongs: "拉长的路径",
  regions: "覆盖大量格子的询问",
  mosaics: "被墙围住的路径",
  crossed: () => "路径、密度、编号、询问和顺序的两两组合",
};

export const scope: typeof english.scope = {
  boards: (cells, tiles, kinds, anyEnds) => `不超过 ${cells} 格的所有棋盘${within(tiles, kinds, anyEnds)}`,
  smaller: (cells, fewerTiles, tiles, kinds, anyEnds) =>
    `少于 ${cells} 格${fewerTiles ? "，或格数相同而棋子更少" : ""}的所有棋盘${within(tiles, kinds, anyEnds)}`,
  counted: (scope, queries) => `${scope}（共 ${withCommas(queries)} 个询问）`,
  ofItsSort: (scope) => `${scope}；只包括与图中同类、正确答案也相同的询问`,
  anyCase: (scope) => `${scope}，不计大小写`,
  nothingSmaller: "所有更小的棋盘，因为它们都没有两个格子可供询问",
  inDomain: (scope) => `${scope}，仅限选项允许的`,
  noneInDomain: "所有更小的棋盘，因为选项不允许更小的",
};

export const test: typeof english.test = {
  one: (rows, cols, query) => `${rows}×${cols} 的棋盘：${query}`,
  linked: (turns) => (turns === 0 ? "两个棋子在一条直线上" : `要转 ${turns} 次弯的路径`),
  unlinked: (ends) => UNLINKED[ends],
  inARow: (queries) => `连续 ${withCommas(queries)} 个询问`,
  boards: (boards, queries) => `连续 ${withCommas(boards)} 组数据，共 ${withCommas(queries)} 个询问`,
  withKind: (test, kind) => `${test}，含编号为 ${kind} 的棋子`,
  mirrored: "各个小测试点的旋转和翻转",
  farRoutes: "绕得很远的路径",
  thin: "狭长的棋盘",
  everyShape: "20×20 以内的每种形状",
  everyLength: "1000 以内的每种长度",
  longLines: "很长的输入行",
  scattered: "棋子零散分布的最大棋盘，用于测速",
};
