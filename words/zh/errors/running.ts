import type * as english from "../../en/errors/running.ts";

const LAUNCHER_STEPS: Record<string, string> = {
  copy: "传递输入或输出",
  keepOutput: "保存全部输出",
  makeFile: "创建临时文件",
  emptyFile: "清空临时文件",
  makePipe: "创建管道",
  startProcess: "启动进程",
  startThread: "启动线程",
  startServer: "启动 fork 服务进程",
  reachServer: "联系服务进程",
  makeJob: "创建作业对象",
  useJob: "使用作业对象",
};

const FOR_OTHER_PROGRAMS = '其他程序请用 --run "命令" 运行。';

const instead = (found: string | null): string => (found === null ? "但脚本已经结束" : `实际是 ${found}`);

export const runError: typeof english.runError = {
  misspeltSolver: (name, nearest) => `${name} 不是内置程序，也不是文件或目录。你是不是想写 ${nearest}？`,
  unknownSolver: (name) => `${name} 不是内置程序，也不是文件或目录。用 "linkdiff list" 可以查看内置程序。`,
  archive: (name) => `${name} 是压缩包，请先解压，或者交给 "linkdiff grade"。`,
  noProgramIn: (folder, extensions) => `${folder} 中没有源文件（${extensions}）或可执行文件。${FOR_OTHER_PROGRAMS}`,
  notAProgram: (file, extensions) => `${file} 不是源文件（${extensions}）或可执行文件。${FOR_OTHER_PROGRAMS}`,
  sourceTooLarge: (mb) => `文件超过了 ${mb} MB`,
  sandboxRequired: (why) => `指定了 --sandbox required，但无法使用沙箱：${why}`,
  takesNoArguments: (name) => `${name} 不是能接受命令行参数的程序`,
  generatorFails: (name, seed, words) => `生成器 ${name} 在种子为 ${seed} 时运行失败：${words}`,

  outOfTime: "超时",
  outOfMemory: "内存超限",
  tooMuchOutput: "输出超限",

  launcherFailed: (step, cause) => `无法${LAUNCHER_STEPS[step] ?? step}：${cause}`,
  cannotMakeFolder: (parent, cause) => `无法在 ${parent} 中创建目录：${cause}`,
  cannotStart: (program, cause) => `linkdiff 无法启动 ${program}：${cause}`,
  missingDll: (status) => `linkdiff 无法启动该程序：所需的 DLL 缺失或不可用（${status}）`,
  windowsError: (code) => `Windows 错误 ${code}`,
  noReason: "原因不明",

  expectedCommand: (found) => `这里应该是一条命令，${instead(found)}`,
  expectedValue: (found) => `这里应该是一个值，${instead(found)}`,
  expectedToken: (token, found) => `这里应该是 ${token}，${instead(found)}`,

  expected: (what) => `这里应该是 ${what}`,
  expectedEnd: "输入应该在这里结束",
  expectedInteger: "这里应该是一个整数",
  expectedReal: "这里应该是一个实数",
  assertionFails: "断言不成立",
  endlessLoop: "循环一直没有结束",
  outOfRange: (value, least, most) => `${value} 不在 ${least}..${most} 的范围内`,
  noValue: (expression) => `${expression} 没有值`,
  unknownCommand: (name) => `${name} 不是命令`,
  missingOperand: "有一条命令缺少参数",
};
