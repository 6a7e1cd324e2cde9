import type { Catalogue } from "../en/catalogue.ts";
import { withCommas } from "../wording.ts";

export const audit: Catalogue["audit"] = {
  invalid: "不合法的输入",
  wrongAnswers: "错误或缺失的答案",
  caught: "被卡掉的程序，列在能卡掉它的最小测试点之下",
  letThrough: "有错误，却通过了所有测试点",
  wronglyAccepted: "放在 accepted 中，但并不正确",
  failsTest: (file) => `未通过 ${file}`,
  failsOurs: "通过了所有测试点，但未通过下面补充的测试点",
  noUsableTest: "这里没有可用于 HDU 1175 的测试点，所以没有运行任何程序。这些数据可能属于另一道题。",
  unconfined: "没有沙箱可用：请在命令中写出它，或加上 --sandbox off",
  notFaulty: "通过了所有测试点，也通过了我们测过的所有数据",
  notRun: "未运行，或未完全检验",
  add: (cases) => `补充 ${withCommas(cases)} 个测试点即可卡掉它们`,
  catches: "可以卡掉",
  answers: "答案",
  save: "加上 --save DIR，可以按现有测试点的命名方式把它们写成文件。",
  tally: (tests, caught, letThrough) =>
    `${withCommas(tests)} 个测试点：卡掉了 ${withCommas(caught)} 个程序，放过了 ${letThrough} 个错误程序。`,
  failsWith: (file, verdict) => `在 ${file} 上得到 ${verdict}`,
  mislabelled: "与所在目录声称的结果不符",
  claims: (claimed, verdict) =>
    verdict === "AC"
      ? `声称是 ${claimed}，但通过了所有测试点，也没有找到能卡掉它的数据`
      : `声称是 ${claimed}，但只得到了 ${verdict}`,
  disputes: "两个 accepted 程序在合法输入上结果不同：要么其中一个有错，要么对输入的限制太宽",
  inJson: "输入较长，可用 --json 查看。",
  unreached: "没有任何测试点达到的边界",
  reaches: "达到",
  bound: (name, isUpper, condition) => `${condition} 中 ${name} 的${isUpper ? "上" : "下"}界`,
  boundAt: (name, value, condition) => `${condition} 中的 ${name} = ${value}`,
  sumBound: (condition) => `${condition} 的上界`,
  noAnswers: "没有答案文件",
  noneAgrees: (programs) => `没有一个 accepted 程序给出这个答案，所以要么答案有错，要么 ${programs.join("、")} 有错`,
  derivedLimit: (seconds, multiplier) =>
    `题目没有给出时限，所以取 ${seconds} 秒，即 accepted 程序（有编译型的就只看编译型的）最长用时的 ${multiplier} 倍。可用 --time-limit 另行指定。`,
  mutated: (edits, program, survivors) =>
    `对 ${program} 做了 ${withCommas(edits)} 种改动，其中 ${survivors} 种通过了所有测试点，却在某个合法的小数据上出错。${survivors > 0 ? "上面对每一行、每个需要补充的测试点各列出一种。" : ""}`,
  becomes: (line) => `把这一行改为 \`${line}\``,
  noMutants: (program) => `fix 不支持 ${program} 的语言，所以无法由它生成错误程序。`,
  noRightProgram: "没有一个 accepted 程序通过所有测试点，所以没有寻找新的测试点。可用 --against 指定标程。",
  nothingValid: "没有格式描述、校验器或生成器来说明哪些输入合法，所以没有寻找新的测试点。",
  specWouldHelp: "输入的范围只是猜测的。有了格式描述（可用 linkdiff spec 起草），才能搜索到真正的边界。",
  noTestLeft: "这里没有可用的测试点，所以没有运行任何程序。",
  noLargeTests:
    "由于 --no-large，超过 10,000 个值的测试点只做了校验而没有运行，所以只有它们才能卡掉的程序、才能达到的边界也会列出。",
  compileError: "编译失败",
  unchecked: (cases) => `没有出错，但有 ${withCommas(cases)} 个测试点无法在限制之内检验`,
  noZoo: (faults) => `只测试了你指定的程序，没有测试内置的 ${faults} 个错误程序；不指定程序即可测试它们。`,
  noLarge: (withZoo) =>
    `由于 --no-large，略去了${withZoo ? "内置的超时程序和" : ""}我们的大规模数据，所以只在大棋盘上出现的错误不计入放过的程序。`,
};
