import type * as english from "../en/grade.ts";

export const grade: typeof english.grade = {
  basic: "基础",
  search: "搜索",
  sequences: "多组数据",
  limits: "数据范围",
  speed: "速度",
  basicTries: "极小棋盘上的单个询问：两端的判断、边界和输出格式。",
  searchTries: "小棋盘上需要转弯、绕路和差一点就能连上的情况。",
  sequencesTries: "一次运行中的多个询问和多组数据。",
  limitsTries: "达到题目上限的边长和棋子编号。",
  speedTries: "最大的棋盘和最长的输入，不能超时，也不能超内存。",
  kinds: "棋子编号",
  kindsTries: "棋子编号不止一位数的普通棋盘。",
  everydayKinds: "棋子编号最多三位数的小棋盘",
};
