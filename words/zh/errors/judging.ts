import type * as english from "../../en/errors/judging.ts";

const ENDINGS: Record<string, string> = {
  "bad-output": "没有给出有效的答案",
  crash: "崩溃",
  timeout: "超时",
  memory: "超内存",
  flood: "输出过多",
  "undefined-behaviour": "未定义行为",
  threw: "抛出异常",
};

export const judgeError: typeof english.judgeError = {
  referenceFails: (reference, sample, what) => `${reference} 不能用作标程，因为它没有通过 ${sample}。${what}`,
  mayNeedChecker: "如果本题有多个正确答案，请用 --checker 指定 checker。",
  validatorRefuses: (validator, sample, message) => `${validator} 不能用作校验器，因为它拒绝了 ${sample}：${message}`,
  checkerRefuses: (checker, message) =>
    `${checker} 不能用作 checker：无论按 testlib 还是 ICPC 的约定运行，它都把正确答案判为错误。它的输出是：${message}`,
  checkerAcceptsNonsense: (checker) => `${checker} 不能用作 checker：它把毫无意义的输出也判为正确`,
  referenceEnding: (ending) => ENDINGS[ending] ?? ending,
  seconds: (seconds) => `${seconds} 秒`,

  emptyAnswers: (test) => `${test} 的答案文件是空的。请补上答案；如果正确的输出就是空的，请在文件里放一个空行。`,
  onlySamples: (problem, use, advice) =>
    `${problem} 只有样例，没有可以${use === "export" ? "导出" : "用来评分"}的测试点。${advice}`,
  addTestsOrReference: "请把带答案的测试点放进题目目录，或者用 --against 指定标程。",
  confirmSpec:
    "猜出的格式描述不会用来生成测试点：请用 linkdiff spec 保存它，核对后删去其中的“guess:”一行；或者在题目目录中放入测试点或生成器。",
  noTrustedAnswer: "对其他测试点，标程都没有给出可信的答案。",

  fixNeedsSource: (solver) => `fix 需要源文件，而 ${solver} 不是源文件。可以改用 check 来测试它。`,
  fixNeedsReference: "fix 需要一个正确的程序来检验改动，请用 --against 指定标程。",

  notAShard: (path) => `${path} 不是分片的报告，请用 --shard K/N --json 生成`,
  differentRuns: (first, second) =>
    `${first} 和 ${second} 不是同一次运行的分片：命令、程序、随机种子、选项和分片总数都必须一致`,
  sameShard: (first, second, index, total) => `${first} 和 ${second} 都是分片 ${index}/${total}`,
};
