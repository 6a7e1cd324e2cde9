import type * as english from "../../en/errors/files.ts";
import { withCommas } from "../../wording.ts";

export const fileError: typeof english.fileError = {
  standardInput: "标准输入",
  cannotRead: (path, cause) => `无法读取 ${path}：${cause}`,
  cannotReadFolder: (path, cause) => `无法读取目录 ${path}：${cause}`,
  notPlainFile: "这不是普通文件",
  tooLarge: (mb, advice) => `超过了 ${mb} MB 的上限，${advice}`,
  splitInput: "请把它拆成几份较小的输入",
  notFolderOrZip: (path) => `${path} 既不是目录，也不是 .zip 文件`,
  noTests: (path) => `${path} 中没有 .in 文件，也没有 input1.txt、01 之类的输入文件`,

  cannotUnpack: (path, cause) => `无法解压 ${path}：${cause}`,
  cannotUnpackInto: (folder, cause) => `无法把压缩包解压到 ${folder}：${cause}`,
  inEntry: (entry, cause) => `${entry}：${cause}`,

  cannotWrite: (path, cause) => `无法写入 ${path}：${cause}`,
  cannotWriteFolder: (folder, cause) => `无法写入 ${folder}，原有内容没有改动：${cause}`,
  cannotReplace: (name, cause) => `无法替换 ${name}：${cause}`,
  isFolder: (name) => `${name} 是一个目录`,
  cannotMakeFolder: (parent, cause) => `无法在 ${parent} 中创建目录：${cause}`,
  wouldOverwrite: (files, example, hasForceOption) =>
    `有 ${withCommas(files)} 个文件会被覆盖，例如 ${example}。没有写入任何文件，请换一个位置${hasForceOption ? "，或者加上 --force" : ""}。`,

  report: "报告",
  baseline: "基线",
  corpusNote: "反例说明文件",
  pointsFile: "分值文件",

  cannotReadStored: (kind, path, cause) => `无法读取${kind} ${path}：${cause}`,
  tooManyValues: (most, advice) => `超过了 ${withCommas(most)} 个值的上限，${advice}`,
  fewerSolvers: "请减少程序的数量，再重新生成",
  newerFormat: (path, kind, version, supported) =>
    `${kind} ${path} 的格式版本是 ${version}，而当前的 linkdiff 只支持到版本 ${supported}。请升级 linkdiff。文件没有改动。`,
  invalid: (path, kind, cause) => `${path} 不是有效的${kind}：${cause}`,
  wrongValue: (field, expected, found) =>
    `${field === null ? "最外层" : `${field} 处`}应为 ${expected}，实际是 ${found}`,
  specIn: (report) => `${report} 中的格式描述`,

  cannotReadCorpus: (folder, cause) => `无法读取保存反例的目录 ${folder}：${cause}`,
  findingInput: "反例的输入",

  noBaseline: (path) => `基线 ${path} 不存在，请用 --update-baseline 生成`,
  baselineOfOtherProblem: (path, stored, current) =>
    `${path} 是${stored}的基线，而这次测试的是${current}。请用 --baseline 指定另一个文件。`,
  namedProblem: (id) => `题目“${id}”`,
  builtInProblem: "内置题目",

  noStudents: (path) => `${path} 中没有任何学生的作业`,
  cannotReadInClass: (name, cause) => `无法读取全班作业中的 ${name}：${cause}`,
  cannotCopyFiles: (student, folder, cause) => `无法把 ${student} 的文件复制到 ${folder}：${cause}`,

  onlyListPoints: "这个文件只应列出各个分组及其分值",
  unknownGroup: (path, group, known) =>
    `${path} 列出了分组“${group}”，但本题没有这个分组。请给它写上“tests:”，或者改用以下分组之一：${known.join("、")}。`,
  noTestMatches: (path, group, pattern) => `${path}：分组“${group}”中的 ${pattern} 没有匹配到任何测试点`,
  inTwoGroups: (path, test, first, second) => `${path}：${test} 同时属于“${first}”和“${second}”两个分组`,
  noPoints: (path) => `${path} 没有给任何分组分配分值`,
};
