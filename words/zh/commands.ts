import type * as english from "../en/commands.ts";
import { withCommas } from "../wording.ts";

export const output: typeof english.output = {
  page: "网页报告",
  sheet: "成绩表",
  workbook: "工作簿",
  junit: "测试报告（JUnit）",
  mendedCopy: "修改后的副本",
  baseline: "基线",
};

export const command: typeof english.command = {
  watching: "正在等待文件改动。按 Ctrl-C 结束。",
  exported: (tests, target, format) => `已按 ${format} 格式把 ${withCommas(tests)} 个测试点写入 ${target}。`,
  packageName: "警告：题目包的名字只能包含小写字母和数字，导入之前请先改名。",
  valid: (file, summary) => `${file}：合法，${summary}`,
  refused: (validator, words) => `${validator} 认为这份输入不合法：${words}`,
  guessedResults: "格式描述是猜测的，所以下面的结果也只是猜测",
  solvers: "内置程序",
  generators: "生成器",
  languages: "语言",
  missingTool: (tool) => `不可用，需要：${tool}`,
  otherLanguage: "其他语言",
  otherProgram: '可执行文件，或 --run "命令"',
};
