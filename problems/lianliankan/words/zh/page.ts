import { withCommas } from "../../../../words/wording.ts";
import type * as english from "../en/page.ts";

const DIRECTIONS = new Map(Object.entries({ U: "向上", R: "向右", D: "向下", L: "向左" }));

export const page: typeof english.page = {
  ofTest: (query) => `在测试点中的位置：${query}`,
  failsAlone: "程序在这份输入上会出错，其中只有这一个询问。",
  notAlone: "单独运行这个询问时，程序不会给出这个错误答案。",
  failsAmong: (query, queries) =>
    `程序在这份输入上会出错：共 ${withCommas(queries)} 个询问，错在第 ${withCommas(query)} 个。`,
  failsTogether: (queries) => `程序在这份输入上会出错，其中有 ${withCommas(queries)} 个询问，无法确定是哪一个引起的。`,
  key: "圆形是起点，菱形是终点。",
  overview: "整个棋盘：阴影处有棋子",
};

export const step: typeof english.step = {
  title: "单步查看搜索过程",
  back: "上一步",
  next: "下一步",
  slider: "搜索的步数",
  toMistake: "跳到出错的一步",
  toEnd: "跳到最后",
  key: "这里演示的是一个犯了同样错误的搜索，不是程序本身。箭头表示走过的一步，带横杠的虚线表示被拒绝的一步，圆圈标出出错的一步。",
  notBegun: "搜索还没有开始。",
  step: (number, total, direction, to, turns) =>
    `第 ${number} 步（共 ${total} 步）：${DIRECTIONS.get(direction) ?? ""}走到第 ${to.row + 1} 行第 ${to.col + 1} 列，已转弯 ${turns} 次。`,
  taken: "可以走。",
  outside: "这一步在棋盘之外，却被接受了。",
  arrives: "到达终点。",
  thrownAway: (turns, limit) => `到达了终点，但转弯 ${turns} 次，超过了 ${limit} 次，所以这条路线作废。`,
  marked: "被拒绝：这个格子已经被标记了。",
  turns: "被拒绝：转弯次数超过了程序的上限。",
  "off-course": "被剪枝：转弯次数已经用完，而终点不在正前方。",
  tile: "被拒绝：有棋子挡路。",
  rule: "被拒绝：这个错误使搜索不会走到那里。",
  refused: "被拒绝。",
  mistake: "错就错在这里：这正是正确的路径。",
  forbidden: "错就错在这里：规则不允许这样走。",
  tooSoon: "错就错在这里：搜索就此停止了。",
  found: "搜索到达了终点，结果为 YES。",
  "gave-up": "搜索第一次到达终点就结束了，结果为 NO，其余的路线没有再试。",
  exhausted: "已经无路可走，搜索结束，结果为 NO。",
  cutShort: "搜索还在继续，但后面的步骤没有记录。",
};

export const solution: typeof english.solution = {
  query: (start, goal, turns) => `从 ${start} 到 ${goal}${turns === null ? "" : `，转弯 ${turns} 次`}`,
  differs: (query, truth) => `${query}；正确答案是 ${truth}`,
  noAnswer: "（没有输出）",
};
