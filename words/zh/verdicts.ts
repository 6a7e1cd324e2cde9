import type * as english from "../en/verdicts.ts";

export const verdictName: typeof english.verdictName = {
  SKIPPED: "无法评测",
  INCOMPLETE: "未测完",
  MISSING: "未提交",
};

export const verdictKey: typeof english.verdictKey = {
  title: "各种结果的含义",
  AC: "通过：测过的答案全部正确，但这不是证明。",
  WA: "答案错误，或输出格式不对。",
  TLE: "运行超时。",
  MLE: "内存超限。",
  RE: "运行错误：程序崩溃，或返回值不是 0。",
  OLE: "输出超限：输出的内容太多。",
  CE: "编译错误。",
  SKIPPED: "无法在本机运行，不算通过。",
  INCOMPLETE: "有些输入没有可比较的答案，或者测试提前停止了，不算通过。",
  MISSING: "没有提交程序。",
  guessed: "带问号表示这份输入只符合根据题面猜出的格式，不一定合法。",
};
