import type * as english from "../../en/errors/usage.ts";

const ENDINGS = {
  crash: "崩溃",
  timeout: "超时",
  memory: "超内存",
  flood: "输出过多",
  "undefined-behaviour": "有未定义行为",
  threw: "抛出了异常",
};

export const usage: typeof english.usage = {
  noCommand: (word, likely) => `没有 ${word} 这个命令。是不是想运行“${likely}”？`,
  missingArgument: (name) => `缺少参数 ${name}`,
  missingValue: (option) => `选项 ${option} 缺少参数`,
  missingOption: (option) => `必须指定选项 ${option}`,
  unknownOption: (option, likely) =>
    `没有 ${option} 这个选项${likely.length > 0 ? `，是不是 ${likely.join(" 或 ")}？` : ""}`,
  tooManyArguments: (command, expected, given) => `${command} 最多接受 ${expected} 个参数，但给了 ${given} 个`,
  badValue: (option, value, rule) => `选项 ${option} 不能取“${value}”。${rule}`,
  mustBeWhole: "它必须是整数。",
  mustBeFrom: (least) => `它必须是不小于 ${least} 的整数。`,
  mustBeBetween: (least, most) => `它必须是 ${least} 到 ${most} 之间的整数。`,
  mustBeSeconds: (most) => `它必须是大于 0 且不超过 ${most} 的秒数。`,
  mustBeShard: "它必须写成 K/N，其中 K 在 1 到 N 之间，例如 2/4。",
  mustBeSides: (most) => `它必须是 1 到 ${most} 之间的整数，或者 2-12 这样的范围。`,
  mustBeAmong: (choices) => `可选的值有 ${choices.join("、")}。`,
  takesNo: (command, option) => `${command} 不接受选项 ${option}`,
  noShell: (shells) => `请指定以下 shell 之一：${shells.join("、")}`,

  commandForPuzzle: (command, problem) => `${command} 只适用于 HDU 1175，而这里的题目是 ${problem}`,
  optionForPuzzle: (option, problem) => `${option} 只适用于 HDU 1175，而这里的题目是 ${problem}`,
  needsProblem: (option) => `${option} 只用于你自己的题目，请用 --problem 指定题目`,
  notForCourse: (option, course) => `${option} 只用于单道题，而 ${course} 里有多道题`,
  needsCommand: (example) => `请指定要对这道题执行的命令，例如“${example}”`,
  mutantsOfPuzzle: "--mutants 只用于你自己的题目，HDU 1175 已有内置的错误程序",
  largeOfPuzzle: "--large 只用于你自己的题目。对于 HDU 1175，请用 --rows 和 --cols。",
  onlyLargeBoards: "--rows 和 --cols 只允许超过 10,000 格的棋盘，而 --no-large 会跳过它们",
  partialBaseline: "--update-baseline 需要一次完整的运行，不能与 --shard 或 --watch 同时使用",
  nothingToWatch: "--watch 需要有可以监视的文件或目录",

  noSolver: '请指定被测程序：内置程序、源文件、目录，或 --run "命令"',
  oneSolver: (taker, given) => `${taker} 只接受一个程序，但给了 ${given} 个`,
  shrinkArguments: "shrink 需要一个程序和一份输入，例如“linkdiff shrink my.cpp big.in --lang zh”",
  noStatement: "请指定题面、CPH 文件或存放样例的目录，例如“linkdiff spec 题面.txt --lang zh”",
  noReference: "这道题没有标程，请用 --against 指定一个",
  doesNotCompile: (name, messages) => `${name} 编译失败：\n${messages}`,
  cannotRun: (name, reason) => `无法运行 ${name}：${reason}`,
  didNotFinish: (name, ending, detail?) => `${name} 没有正常结束：${ENDINGS[ending]}${detail ? `，${detail}` : ""}`,
  noSandbox: (command, why) =>
    `${command} 要运行别人的代码，但这里没有可用的沙箱：${why}。没有运行任何程序。加上 --sandbox off 可以照常运行，但那些代码将能访问你的文件和网络。`,
  missingTests: (path, found, stated) =>
    `${path} 应有 ${stated} 个测试点，却只有 ${found} 个。请使用包含已生成数据的完整题目包。`,

  noGenerator: (name, likely) =>
    `没有 ${name} 这个生成器，是不是 ${likely}？“linkdiff list --lang zh”会列出所有生成器。`,
  cannotDraw: (generator, shape, why) => `${generator} 无法生成${shape && ` ${shape} 的`}棋盘：${why}`,
  anySide: "任意",
  oneCell: "只有一个格子时，询问的起点和终点必然相同，这需要 --same-cell",
  patternMisfit: "它的图案不适合这种形状和这些规则",
  shape: (rows, cols) => `${rows}×${cols}`,
  nothingMakesInputs: (path) => `${path} 既没有格式描述，也没有生成器。格式描述的写法见 docs/spec.zh-CN.md。`,
  nothingValidates: (problem) => `${problem} 既没有格式描述，也没有校验器，无法校验`,
  refusesMade: (validator, words) => `${validator} 认为生成的输入不合法：${words}`,
  refusesFile: (validator, file, words) => `${validator} 认为 ${file} 不合法：${words}`,

  isInput: (path) => `${path} 是本命令的输入，不会被改动`,
  isTaken: (path, what) => `${path} 已经用来存放${what}`,
  isUsers: (path, what) => `${path} 不是 linkdiff 写出的${what}，覆盖后就会丢失`,
  nameAnother: (refusal, what, mayMove) =>
    `${refusal}。没有运行任何程序：请${mayMove ? "把它移走，或者" : ""}为${what}另选一个位置。`,
  exportElsewhere: (refusal) => `${refusal}。请另选一个位置。`,
  inCorpus: (path) => `${path} 在保存反例的目录里，那里不会被改动`,
  holdsProblem: (path) => `${path} 里有题目本身，不会被改动`,
  exists: (path) => `${path} 已经存在。加上 --force 可以覆盖它。`,
  changedSince: (path) => `${path} 在 linkdiff 写出之后被改动过，所以没有覆盖它`,
  cannotPrint: (cause) => `无法写出结果：${cause}`,
  internal: (stack) => `内部错误，请向我们报告：${stack}`,
  other: (message) => `用法有误：${message}`,
};
