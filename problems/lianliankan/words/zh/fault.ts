import type { Catalogue } from "../../../../words/en/catalogue.ts";
import { HDU_RULES } from "../../puzzle/rules.ts";
import type { Faults } from "../en/fault.ts";

const FAULTS: Faults = {
  "marks-on-first-visit": {
    cause: "第一次走到某格就把它标记掉",
    cure: "每格只有一个标记，先到的路线会挡住所有后来的路线，不论方向。按“格子 + 方向”记录最少转弯次数，遇到更优的走法就重新进入。",
  },
  "marks-late": {
    cause: "在离开某格时才标记它",
    cure: "晚一点标记只能在小棋盘上掩盖问题，绕远的路线到达时，这一格仍然已被标记。按“格子 + 方向”记录最少转弯次数，遇到更优的走法就重新进入。",
  },
  "never-unmarks": {
    cause: "在 DFS 中标记了格子，回溯时却没有撤销",
    cure: "走不通的路线会一直占着它经过的格子。回溯时撤销标记，并加上剪枝：用完最后一次转弯后，终点不在正前方就返回。",
  },
  "drops-ties": {
    cause: "按格子记录最少转弯次数，却丢掉了次数相同的走法",
    cure: "转弯次数相同的路线，方向可能不同，也许只有它能继续直走。次数相同时也要允许进入，或者按“格子 + 方向”记录。如果是沿直线一次走到底的写法，遇到已标记的格子要跳过，不能停下。",
  },
  "marks-cell-and-direction": {
    cause: "第一次到达就标记“格子 + 方向”，不管已经转了几次弯",
    cure: "最先到达的路线步数最少，但不一定最优。按“格子 + 方向”记录最少转弯次数，遇到更优的走法就重新进入。",
  },
  "trusts-first-arrival": {
    cause: "第一次到达终点就下结论",
    cure: "最短的路线可能转弯太多，而更长的路线反而合法。要等搜索全部结束，才能输出 NO。",
  },
  "swaps-rows-and-columns": {
    cause: "把行数和列数弄混了",
    cure: "这样的越界判断只在正方形棋盘上正确。行号应与 n 比较，列号应与 m 比较。",
  },
  "never-counts-turns": {
    cause: "没有统计转弯次数",
    cure: "现在只要空格子连通就算成功。搜索的状态里要带上方向和转弯次数。",
  },
  "one-turn-too-many": {
    cause: "多允许了一次转弯",
    cure: "上限差了 1。常见的原因是第一步被重复减免，或者先判断次数、后累加。",
  },
  "one-turn-too-few": {
    cause: "少允许了一次转弯",
    cure: "上限差了 1。常见的原因是把第一步也算成了转弯。让计数从 −1 开始，或者让起点不带方向。",
  },
  "starts-facing-one-way": {
    cause: "给起点定了方向，朝别处走第一步也算转弯",
    cure: "起点没有方向。用一个不计转弯的特殊值表示它，或者把四个方向都入队。",
  },
  "never-moves-one-way": {
    cause: "漏掉了四个方向中的一个",
    cure: "检查方向数组是否少了一个方向，以及枚举方向的循环是否提前结束。",
  },
  "stays-between-ends": {
    cause: "只在起点和终点围成的矩形附近搜索",
    cure: "U 形的路径可能要绕到离两端很远的地方。要一直搜到棋盘的边界。",
  },
  "goes-outside": {
    cause: "允许连线从棋盘外面绕过去",
    cure: "真正的游戏允许这样连，但本题不允许。每一步都要在第 1 到 n 行、第 1 到 m 列之内。",
  },
  "partial-border": {
    cause: "只在某几条边上允许连线走出棋盘",
    cure: "有一个边界条件差了 1。四条边要按规则一致处理：要么都能出界，要么都不能。",
  },
  "goes-through-tiles": {
    cause: "没有被路上的棋子挡住",
    cure: "确认答案确实来自搜索，并且每一步只能走到空格子或终点。",
  },
  "rejects-neighbours": {
    cause: "对相邻的两个棋子输出 NO",
    cure: "中间没有空格子也算连通。先判断是否到达终点，再判断是不是空格子。",
  },
  "scan-skips-an-edge": {
    cause: "枚举中间一段时，漏掉了最边上的行和列",
    cure: "枚举行和列的循环差了 1。应从 1 到 n、从 1 到 m，包含两端。",
  },
  "scans-one-axis": {
    cause: "枚举中间一段时，只考虑了横、竖中的一种",
    cure: "Z 形和 U 形的中间一段可以是横的，也可以是竖的，两种都要枚举。",
  },
  "ignores-corners": {
    cause: "检查了每一段直线，却没有检查拐点",
    cure: "拐点所在的格子也必须是空格子。",
  },
  "ignores-kinds": {
    cause: "没有比较两端的棋子是否相同",
    cure: "搜索之前先判断：两端不是同一种棋子，就直接输出 NO。",
  },
  "links-empty-cells": {
    cause: "把两个空格子也连了起来",
    cure: "两个空格子的值相等，但它们不是棋子。起点的值为 0 时应输出 NO。",
  },
  "reads-one-character": {
    cause: "把每个格子当作一个字符读入",
    cure: "10 及以上的编号会被拆成几格，后面的输入就全部错位了。请按整数读入。",
  },
  "kinds-in-a-byte": {
    cause: "用一个字节保存棋子编号",
    cure: "相差 256 的编号会被当成同一种，256 的倍数会被当成空格子。请改用 int。",
  },
  "kinds-in-a-short": {
    cause: "用 16 位整数保存棋子编号",
    cure: "相差 65,536 的编号会被当成同一种，它的倍数会被当成空格子。请改用 int。",
  },
  "kinds-as-floats": {
    cause: "用单精度浮点数保存棋子编号",
    cure: "超过 16,777,216 以后，相邻的编号会舍入成同一个值。请改用 int。",
  },
  "restores-goal-from-a-byte": {
    cause: "用 char 暂存终点的编号再写回去",
    cure: "128 及以上的编号写回后就变了，会影响后面的询问。请用 int 暂存，或者不要修改棋盘。",
  },
  "indexes-by-kind": {
    cause: "把棋子编号当作数组下标",
    cure: "题目没有限制编号的大小。请直接比较编号，或者使用 map。",
  },
  "removes-linked-pair": {
    cause: "连通之后把这对棋子消掉了",
    cure: "各次询问互不影响，不要修改棋盘。",
  },
  "keeps-marks": {
    cause: "没有清空上一次搜索留下的标记",
    cure: "前面的询问走过的格子，后面的询问就进不去了。每次搜索之前都要清空标记。",
  },
  "keeps-found-flag": {
    cause: "没有重置表示“已找到”的 flag",
    cure: "出现一次 YES 之后，后面的搜索都会被当作成功。每次询问之前都要重置 flag。",
  },
  "keeps-queue": {
    cause: "没有清空上一次搜索留下的队列",
    cure: "到达终点就返回时，队列里还有剩余的元素，下一次搜索会接着用它们。每次搜索之前都要清空队列。",
  },
  "keeps-old-board": {
    cause: "走到了上一组更大的棋盘残留的格子上",
    cure: "数组里还留着上一组数据的空格子。每一步都用 n 和 m 判断越界，或者每组数据都重新初始化数组。",
  },
  "first-board-only": {
    cause: "只处理了第一组数据",
    cure: "输入有多组数据，要循环读入，直到“0 0”为止。",
  },
  "stamp-in-a-byte": {
    cause: "用时间戳代替清空标记，但时间戳只有一个字节",
    cure: "搜索 255 次之后时间戳溢出，标记就失效了。请改用 int。",
  },
  "resets-after-searching": {
    cause: "在搜索之后而不是之前初始化数组",
    cure: "第一次搜索时数组全是 0，会被当成“不转弯就到过”。请在搜索之前初始化。",
  },
  "small-table": {
    cause: "把数组开小了",
    cure: "棋盘最大为 1000×999。每个数组都要按这个大小来开，下标从 1 开始时还要留出余量。",
  },
  "overruns-last-row": {
    cause: "在最大的棋盘上数组越界",
    cure: "数组放不下最后一行，或者访问了它的下一行。先判断越界再访问格子，并把数组开大一些。",
  },
  "coordinates-in-a-byte": {
    cause: "用一个字节保存行号和列号",
    cure: "边长超过 127 或 255 时，坐标会溢出。请改用 short 或 int。",
  },
  "short-reach": {
    cause: "找不到很长的路径",
    cure: "搜索深度的上限或步数的类型太小，使搜索提前结束了。路径最长约有 3,000 格。",
  },
  "small-queue": {
    cause: "把队列或栈开小了",
    cure: "在空旷的棋盘上，每个格子都会入队好几次。请使用能自动扩容的容器。",
  },
  "wrong-letter-case": {
    cause: "输出的大小写不对",
    cure: "评测时区分大小写。请输出全大写的 YES 和 NO。",
  },
  "silent-when-blocked": {
    cause: "搜索失败时没有输出",
    cure: "每个询问都要输出一行。搜索结束仍未找到时，要输出 NO。",
  },
  "answers-twice": {
    cause: "两端不同时输出了 NO，却又继续搜索",
    cure: "这样同一个询问会输出两次。提前输出之后，要用 continue 进入下一个询问。",
  },
  "unpruned-depth-first": {
    cause: "用完最后一次转弯后没有剪枝",
    cure: "在空旷的棋盘上，复杂度是 O(n³)。用完最后一次转弯后，终点在正前方才继续走。",
  },
  "tries-every-path": {
    cause: "到终点才检查转弯次数，因而枚举了所有路径",
    cure: "即使棋盘很小，复杂度也是指数级的。转弯次数一超过上限就要剪枝。",
  },
  "queues-without-marks": {
    cause: "在 BFS 中完全没有标记",
    cure: "同一个格子会反复入队，在空旷的棋盘上既超时又超内存。请按“格子 + 方向”记录最少转弯次数。",
  },
};

export const fault: Catalogue["fault"] = {
  cause: (name) => FAULTS[name].cause,
  cure: (name) => FAULTS[name].cure,
  summary: (name) => `错误：${FAULTS[name].cause}。`,
  otherRules: "遵循的是另一套规则",
  rulesAdvice: "请确认它应该遵循哪一套规则。",
  turnsOption: (turns) => (turns === HDU_RULES.turns ? "去掉 --turns" : `加上 --turns ${turns}`),
  borderOption: (border) => `${border ? "加上" : "去掉"} --border`,
  followsRules: (_border, rules, options) =>
    `它的答案符合另一套规则：${rules}。如果这是有意的，运行时请${options.join(" 并")}。`,
};
