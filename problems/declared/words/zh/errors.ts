import { withCommas } from "../../../../words/wording.ts";
import type * as english from "../en/errors.ts";

export const problemError: typeof english.problemError = {
  sampleOnLine: (line, spec) => `${spec} 第 ${line} 行的样例`,
  sampleOf: (number, statement) => `${statement} 的第 ${number} 个样例`,
  testOf: (number, file) => `${file} 的第 ${number} 个测试点`,
  guessedSpec: "猜出的格式描述",

  unknownKind: (path) =>
    `${path} 不是格式描述（*.linkdiff）、题面（.txt、.md、.html）、CPH 文件（.prob）、目录或 zip 压缩包`,
  isCourse: (path, problems, example) =>
    `${path} 是包含 ${problems} 道题的课程，只有“grade”能处理。请指定其中一道题，例如 ${example}。`,
  moveTestsOut: "请把较大的测试点存成单独的文件，与格式描述放在同一个目录里",
  saveOnlyStatement: "请只保存题面本身的文字",
  notText: (path) => `${path} 不是文本文件。请把题面的文字复制到一个文件里。`,
  longStatement: (path, most) => `${path} 超过了题面 ${withCommas(most)} 个字符的上限。请只保存题面本身的文字。`,
  notCph: (path, cause) => `${path} 不是 CPH 的题目文件：${cause}`,
  interactive: (path) => `${path} 是交互题，linkdiff 无法评测`,
  interactivePackage: (path) => `${path} 描述的是交互题，linkdiff 不支持交互题。`,

  noShapeFits: (path) => `没能猜出符合 ${path} 中所有样例的输入格式`,
  noSample: (path) => `在 ${path} 中没有找到样例。每个样例的输入和输出都要有标题，例如“样例输入”或“Sample Input”`,
  emptyProblem: (path, specName) => `${path} 中没有 ${specName}，没有题面，也没有带答案的测试点`,
  needsSpec: (cause) => `${cause}。可以用“linkdiff spec”生成一份待填写的框架，写法见 docs/spec.zh-CN.md。`,

  noValidInput: "生成不出合法的输入。格式描述中的条件可能互相矛盾，或者很难随机满足。",
  noValidValue: (name, line) =>
    `生成不出合法的输入。格式描述第 ${line} 行中 ${name} 的条件可能互相矛盾，或者很难随机满足。`,
  refusedBy: (validator, message) => `${validator} 拒绝了这份输入：${message}`,

  packageNeedsValidator:
    "ICPC 题目包需要校验器，而猜出的格式描述不会用来生成校验器。请用“linkdiff spec”保存格式描述，检查后删掉其中的“guess:”一行；也可以用 --validator 指定校验器，或者改用 --format flat。",
  packageNeedsChecker:
    "本题的正确答案不唯一，所以 ICPC 题目包需要 checker。请用 --checker 指定，或者改用 --format flat。",
  cannotPackage: (path) =>
    `${path} 无法放进 ICPC 题目包。请用 C、C++ 或 Python 编写，或者改用只含测试点的 --format flat。`,
  notPolygon: (path) => `${path} 不完整，或者不是 Polygon 题目包的文件：其中没有结尾的 </problem>`,
};
