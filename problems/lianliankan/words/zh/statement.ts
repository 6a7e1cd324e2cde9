import type { statement as english } from "../en/statement.ts";
import { report } from "./report.ts";

export const statement: typeof english = ({ turns, border, sameCell, maxTile }) => ({
  title: "连连看",
  story: `棋盘有 n 行 m 列，每一格要么是空格子，要么放着某一种棋子。如果两个同种的棋子之间有一条由横线和竖线组成、只经过空格子的连线，它们就可以相连。${report.rules(turns, border)}。对每个询问，请判断给出的两格是不是两个可以相连的棋子。棋子不会被消去。`,
  input: [
    "输入格式",
    `输入包含多组数据，以一行 \`0 0\` 结束。每组数据的第一行是 n 和 m（1 ≤ n ≤ 1000，1 ≤ m ≤ 999）。接下来 n 行，每行 m 个 0 到 ${maxTile} 的整数：0 表示空格子，其他数表示棋子的种类。再接下来一行是 q（1 ≤ q ≤ 49），随后 q 行每行四个整数，依次是两格的行号和列号，都从 1 开始。询问的格子可能是空格子。${
      sameCell === "either"
        ? "询问的两端不会是同一个棋子。"
        : `如果询问的两端是同一个棋子，答案是 \`${sameCell.toUpperCase()}\`。`
    }`,
  ],
  output: ["输出格式", "对每个询问，输出一行 `YES` 或 `NO`。"],
  sample: ["样例输入", "样例输出"],
});
