import type { Catalogue } from "../en/catalogue.ts";

export const pasted: Catalogue["pasted"] = {
  textFile: (language) => `这是一个含有代码的文本文件，已按 ${language} 运行。`,
  fence: (first, last) => `只使用了 Markdown 代码块里的代码，即第 ${first} 到 ${last} 行。`,
  spaces: "代码里的不换行空格等特殊空格已当作普通空格处理，评测机不会接受它们。",
  several: (lines) => `文件里有多个程序，分别从第 ${lines.join("、")} 行开始：请只保留要测试的那一个`,

  lineNumbers: "编译失败，因为复制代码时把行号也一起复制了。",
  entity: (line, entity) => `编译失败，因为第 ${line} 行有 ${entity}，这是网页里表示 < 或 & 等字符的写法。`,
  fullWidth: (line, mark) => `编译失败，因为第 ${line} 行用了全角（中文）符号“${mark}”，应该用半角符号。`,
  prose: (line) => `编译失败，因为第 ${line} 行不是代码，而是文字（比如博客的版权声明）。`,
};
