import type { Catalogue } from "../en/catalogue.ts";
import type * as english from "../en/grade.ts";
import { withCommas } from "../wording.ts";

export const archive: Catalogue["archive"] = {
  damaged: (cause) => `文件已损坏，或者不是 zip 格式（${cause}）`,
  encrypted: "需要密码",
  twice: (entry) => `其中有两个 ${entry}`,
  leadsOut: (entry) => `其中的 ${entry} 会被解压到目录之外`,
  tooLarge: (mb) => `解压后会超过 ${withCommas(mb)} MB 的上限`,
  tooMany: (entries) => `其中的文件超过了 ${withCommas(entries)} 个的上限`,
  tooDeep: (depth) => `压缩包嵌套超过了 ${depth} 层的上限`,
};

export const sampleResult: Catalogue["sampleResult"] = {
  copy: "副本",
  right: "也能通过样例",
  unknown: "无法在本机运行",
  answers: "样例答案错误",
  fails: "编译失败或运行出错",
  other: "没有输出样例的任何答案",
};

export const grade: typeof english.grade = {
  student: "学生",
  students: (students) => `${withCommas(students)} 名学生`,
  program: "程序",
  score: "得分",
  withUnchecked: (score, unchecked) => `${score}（另有 ${unchecked} 分未检验）`,
  outOf: (score, full) => `得分：${score}，满分 ${full}`,
  notScored: "未评分",

  nothingAmong: (names, more) =>
    names.length === 0
      ? "没有提交任何文件"
      : `${names.join("、")}${more > 0 ? ` 和另外 ${more} 个文件` : " "}里没有程序`,
  missing: (found) => `${found}；请取得源文件，放进全班的作业里，再重新批改`,
  handInAgain:
    "没有找到可以评测的程序，所以这个分数并不反映你的代码写得怎样。请询问老师能否补交。补交时请提交源文件本身（例如 main.cpp），可以单独提交，也可以放在不带密码的 .zip 里，但不要放在 build、Debug 之类的目录中。",
  buildFolder: (name) => `${name}（编译输出目录，已跳过）`,
  notPlain: (name) => `${name} 是链接或特殊文件，没有打开`,
  notZip: (name) => `只支持 zip 格式，${name} 需要手动解压`,
  cannotUnpack: (name, cause) => `无法解压 ${name}：${cause}`,
  lost: (name, cause) => `无法从全班的压缩包里取出 ${name}：${cause}`,
  notWhole: (losses) => `${losses.join("；")}；请重新导出全班的作业，或者用 --exclude 排除不需要的文件`,
  unopened: (trouble) => `${trouble}。`,
  unclear: (names, right) =>
    `无法确定该评哪个程序，因为 ${names.join(" 和 ")} ${right ? "都能通过样例" : "都过不了样例"}：请用 --exclude 排除多余的程序`,
  taken: (program, left) => `评测的是 ${program}，因为没有别的程序在样例上表现更好。未评测：${left.join("、")}。`,
  bySamples: (program) => `${program} 能通过本题的样例，所以按本题评测。`,
  byElimination: (program) => `只剩下 ${program} 和本题没有对应上，所以按本题评测。`,
  unplaced: (programs) => `无法确定 ${programs.join(" 或 ")} 是不是本题的程序：请用题目的名字给文件命名，再重新批改`,
  noneForProblem: "没有本题的程序",
  total: "总分",
  problem: "题目",
  problems: (problems) => `${problems} 道题`,
  courseWritten: (folder) =>
    `成绩已写入 ${folder}：grades.xlsx、grades.csv、index.html、每道题的页面，以及每名学生自己的页面。`,
  madeOf: (groups) => `测试点分组：${groups.join("、")}。`,
  worth: (group, tests, points) => `${group}（${tests} 个测试点，${points} 分）`,
  scaled: (groups) => `${groups.join("、")} 没有测试点，其分数已按比例分给其余各组。`,
  written: (folder) => `成绩已写入 ${folder}：grades.xlsx、grades.csv、index.html，以及每名学生自己的页面。`,

  identical: "完全相同的源码",
  sameAs: (others, more) => `源码与 ${others.join("、")}${more > 0 ? ` 和另外 ${more} 人` : " "}相同`,

  groups: "计分方法",
  share: "各测试点分值相同。有错的测试点按答对的比例给分，最多给 80%。总是输出同一个答案不得分。",
  tests: "各测试点分值相同，通过才得分。",
  all: "采用捆绑测试：测试点全部通过，才能得到这一组的分数。",
  uncheckedEarnsNone: "未检验的测试点不得分。",
  reference: "标程",
  hiddenTest: "隐藏的测试点",
  hiddenFinding: (size) => `它在一份输入（${size}）上出错。这份输入来自隐藏的测试点，所以不予显示。`,
  points: (points) => `${points} 分`,
  earned: (earned, points) => `${earned} / ${points} 分`,
  passedOf: (passed, tests) => `${tests} 个测试点，通过 ${passed} 个`,
  findings: "错在哪里",
  ungrouped: "不计分的其他测试点",
  marks: "✕ 未通过，点击可查看输入。✓ 通过。? 未检验。",
};
