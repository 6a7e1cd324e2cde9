import type * as english from "../en/page.ts";
import { withCommas } from "../wording.ts";

export const page: typeof english.page = {
  submissions: (submissions) => `${withCommas(submissions)} 份提交`,
  about: (submissions, problem, seed) => `共 ${submissions}。${problem}${seed === null ? "" : `随机种子：${seed}。`}`,
  filter: "筛选",
  filterBy: "名字、结果或原因",
  anyVerdict: "全部",
  shown: (rows, total) => `共 ${total} 份，显示 ${rows} 份`,
  table: "结果表",
  scrollOn: "左右滑动表格，查看更多 →",
  submission: "提交",
  sinceBaseline: "与基线相比",
  passedOf: (tests) => `通过数（共 ${tests}）`,
  passes: "通过",
  unchecked: "未检验",
  fails: (solver, test) => `${solver} 未通过测试点 ${test}`,
  marks: "带编号的列是测试点。✕ 表示未通过，点击可查看出错的输入；· 表示通过；? 表示未检验。",
  legend: "各测试点的内容",
  save: "把输入保存为文件",
  tooLarge: (test) =>
    `输入太大，页面里放不下。用本次评测的规则运行“linkdiff export tests --format flat”，整个测试点会写入 tests/${test}.in。`,
  notStored: "这份报告里没有保存输入。",
  close: "关闭",
  knownFaults: "能推断原因的错误",
  otherFindings: "其他错误",
  whatWasTried: "测试了什么",
  evidence: "依据",
  copy: "复制输入",
  copied: "已复制。",
  selected: "已选中，请按 Ctrl-C 复制。",
};
