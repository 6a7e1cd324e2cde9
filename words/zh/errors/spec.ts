import type * as english from "../../en/errors/spec.ts";
import { withCommas } from "../../wording.ts";

function but(found: english.Found): string {
  return found === null ? "但这一行已经结束了" : `但写的是“${found}”`;
}

const NO_COMMAS = "大数中间请不要加逗号";
const OUTERMOST = "这种 repeat 表示多组数据，必须包住整个输入，它前面最多只能有一行数据组数";

export const specError: typeof english.specError = {
  at: (source, line, column, cause, excerpt, pointer) =>
    `${source}:${line}:${column}: ${cause}\n  ${excerpt}\n  ${pointer}`,
  token: (token, found) => `这里应当是“${token}”，${but(found)}`,
  endOfLine: (found) => `这一行到这里就该结束了，后面却还有“${found}”`,
  noLayout: "缺少描述输入的行，例如“n  1 <= n <= 100”。这些行要写在样例之前",

  key: (keys, found) => `冒号前面只能是 ${keys.join("、")} 之一，${but(found)}`,
  repeatedKey: (key) => `“${key}:”只能写一次`,
  format: (known, found) => `这里应当是版本号 ${known}，${but(found)}`,
  newerFormat: (format, known) =>
    `这份格式描述的版本是 ${format}，而当前的 linkdiff 只支持到版本 ${known}。请升级 linkdiff`,
  problemName: (found) => `这里应当是题目的名称，${but(found)}`,
  time: (found) => `这里应当是带单位的时间，例如“2 s”或“500 ms”，${but(found)}`,
  memory: (found) => `这里应当是带单位的内存大小，例如“256 MB”，${but(found)}`,
  compare: (found) => `比较方式应当是“words”“any case”“within 1e-6”或“checker”，${but(found)}`,
  programFile: (found) => `这里应当是程序的文件名，${but(found)}`,
  emptySampleInput: "这一行下面缺少样例输入的内容",
  emptySampleOutput: "这一行下面缺少样例输出的内容",
  noSampleInput: "这个样例输出前面缺少“sample input:”",
  noSampleOutput: "这个样例输入后面缺少“sample output:”",

  indentOfFirst: "这一行的缩进应当与描述输入的第一行相同",
  indentOfBlock: "这一行的缩进应当与同一层的其他行相同",
  closingLine: (found) => `until 后面应当是 end，或者表示结束的那一行（例如 0 0 或 "END"），${but(found)}`,
  innerCases: OUTERMOST,
  innerUntil: `${OUTERMOST}。在别处使用时，请给行数起一个名字，例如“repeat q until 0 0”`,
  afterCases: "表示多组数据的 repeat 必须包住整个输入，所以它后面只能写以“sum”或“cases”开头的行",
  caseCountAlone: "数据组数应当单独占一行",
  caseCountBounds: (name) =>
    `数据组数的范围应当形如 1 <= ${name} <= 100。如果单独一组数据不是合法的输入，请给组数换一个名字，并且不要写“cases”`,
  singleCase: "只有多组数据（例如写了“repeat t cases”）才能限制组数",
  noBody: "这一行下面缺少属于它的行，那些行要比它多缩进一层",
  noValuesInBody: "要重复的各行里没有任何变量",
  oneLineOnly: "这种 repeat 只能重复输入中的一行",
  repeatsTooDeep: (most) => `repeat 最多只能嵌套 ${most} 层`,
  uniqueKeyword: (found) => `one of 下面各行的开头必须互不相同，但“${found}”已经用过了`,

  nameTaken: (name, line) => `变量名 ${name} 已经在第 ${line} 行用过了，请换一个名字`,
  gridAlone: "二维数组应当单独占一行",
  tooManyDimensions: "数组最多只能有两维",
  indexForRange: (name) =>
    `方括号里应当是下标的范围，例如 ${name}[1..n]。如果 repeat 的每一轮只有一个这样的值，直接写 ${name} 即可`,
  badLength: "长度或次数必须是整数，其中只能用前面出现过的单个整数变量",
  word: (found) => `引号里应当有一个词，${but(found)}`,
  wordWithoutSpace: (found) => `这里应当是一个不含空格的词，${but(found)}`,
  textEndsLine: "可能含有空格的字符串必须放在一行的最后",

  operand: (found) => `这里应当是数或变量名，${but(found)}`,
  number: (found) => `这里应当是一个数，${but(found)}`,
  knownName: (names, found) => `这里应当是数或已有的变量名（${names.join("、")}），${but(found)}`,
  bracketsTooDeep: (most) => `括号和运算符最多只能嵌套 ${most} 层`,
  noValue: "这个式子算不出结果：不能除以 0，结果也必须是不超过一百万位的整数",
  oneArgument: (name) => `${name} 至少需要两个参数。要限制整个数组，请在它的范围后面写“at least one 5”之类的条件`,
  indexCount: (item) => `下标的个数与这个变量的维数不符，应当写成 ${item}`,
  laterItem: (name) => `条件里只能用前面的元素，例如 ${name}[i-1] < ${name}[i]`,

  relation: (found) => `这里应当是“<=”之类的比较符号，${but(found)}`,
  commaOrEnd: (found) => `这里应当用逗号隔开下一个条件，或者结束这一行，${but(found)}`,
  noComparison: "这里应当是一个比较式，例如 1 <= n <= 100",
  strayNumber: `这里应当是一个比较式，例如 1 <= n <= 100。${NO_COMMAS}`,
  noNameInCondition: `这个条件里没有任何变量。${NO_COMMAS}`,
  boundedIndex: "不要给 i 或 j 写范围，它们会自动取遍数组的所有下标",
  noSuchIndex: (name) => `${name} 没有对应的下标，所以它的条件里不能用 i、j 或整个数组`,
  noBounds: (name, item) => `${name} 缺少取值范围，请写成 1 <= ${item} <= 100 这样的形式`,
  noLowerBound: (name, item) => `${name} 缺少下界，请写成 1 <= ${item} <= 100 这样的形式`,
  noUpperBound: (name, item) => `${name} 缺少上界，请写成 1 <= ${item} <= 100 这样的形式`,
  decimalCount: (most, found) => `小数位数应当是 1 到 ${most} 之间的整数，${but(found)}`,
  misplacedDecimals: "小数位数应当紧跟在变量的第一个范围后面，例如 0 <= x <= 1 with 2 decimals",
  noDecimals: (name) => `范围里有小数，请在它后面用“with 2 decimals”这样的写法注明小数位数，否则 ${name} 是整数`,
  nameBeforeIn: (found) => `“in”前面应当只有变量名，但写的是以“${found}”开头的式子`,
  alphabet: (found) =>
    `“in”后面应当是写在引号里的字符（例如 ".#" 或 "a-z"），或者写在花括号里的选项（例如 {add, del}），${but(found)}`,
  plainAlphabet: (found) =>
    `引号里应当只写字符本身，例如 "a-z" 或 "ACGT"，${but(found)}。如果方括号、点或逗号也是允许的字符，请把它们放在最后`,
  lengthOfFixedWord: (condition) => `字符串的长度已经给定，不能再对它用 |…|，但写的是 ${condition}`,
  characterAsNumber: (condition) => `字符只能与字符比较，例如 s[1] != "0" 或 s[i] in "a-z"，但写的是 ${condition}`,

  ruleWithoutValues: "这个条件前面还没有任何变量",
  ruleOnSingleValue: (name) => `这个条件只能用于数组或 repeat 里的变量，但每组数据只有一个 ${name}`,
  distinctAcrossLines: "distinct 后面的变量应当来自同一行",
  countedCharacter: (name, found) => `这里应当是前面用“in”为 ${name} 列出的字符之一，${but(found)}`,
  quotedCharacter: (found) => `这里应当是写在引号里的字符，${but(found)}`,
  summedName: (found) => `sum 后面应当是已有的变量名，${but(found)}`,
  sumRelation: (found) => `这里应当是“<=”“=”或“>=”，${but(found)}`,
  sumAcrossBlocks: "求和的式子不能同时用到不同 repeat 里的变量",
  varyingSumBound: "总和的上下界在求和的过程中必须保持不变",
  sumOfSingleValue: (name) => `${name} 只有一个，无法求和。sum 只能用于数组、repeat 里的变量或多组数据`,
  lowerBoundOverCases: "对各组数据求和时只能规定上界，因为单独一组数据也必须是合法的输入",
  edgeEnds: "这一行应当有一条边的两个端点，例如“u v”。如果是树，也可以是父结点的数组",
  knownTooLate: (name) => `这里的数必须在读到第一个 ${name} 之前就能确定`,

  tooManyCharacters: (most) => `输入超过了 ${withCommas(most)} 个字符的上限`,
  tooManyValues: (values, cases) => `输入超过了上限：最多 ${withCommas(values)} 个值、${withCommas(cases)} 组数据`,
  noCases: "输入里一组数据也没有",
  endsEarly: (name) => `还没有读到 ${name}，输入就结束了`,
  afterEnd: (word) => `输入本该结束了，后面却还有 ${word}`,
  misspeltClosingLine: (words) => `这些值与表示结束的 ${words} 相等，写法却不一样`,
  notWhole: (name, word) => `${name} 应当是整数，实际却是 ${word}`,
  notReal: (name, decimals, word) => `${name} 应当是最多有 ${decimals} 位小数的数，实际却是 ${word}`,
  wrongLength: (name, length, word, actual) =>
    `从 ${name} 开始的字符串应当有 ${withCommas(length)} 个字符，但 ${word} 有 ${withCommas(actual)} 个`,
  notInAlphabet: (name, word, alphabet) => `${name} 是 ${word}，不在 ${alphabet} 之中`,
  wrongKeyword: (keywords, word) =>
    `这里应当是 ${keywords.join(" 或 ")}，${word === null ? "但输入已经结束了" : `实际却是 ${word}`}`,
  valueBreaks: (name, value, condition) => `${name} 是 ${value}，不满足 ${condition}`,
  groupBreaks: (name, condition) => `${name} 不满足 ${condition}`,
  caseBreaks: (number, condition) => `算上第 ${withCommas(number)} 组数据，输入就不满足 ${condition} 了`,

  noClosingLine: (words) => `缺少表示结束的 ${words} 这一行`,
  oddNumber: "有的数带有前导零或不规范的正负号",
  extraValues: "这一行的值比格式描述规定的多",
  lateValues: "有些值应当写在上一行",
  withAdvice: (cause, advice) => `${cause}。${advice}`,
  useSigns: "条件不能用中文写，请用符号和英文关键字，例如 1 <= |s| <= 100 或 a connected graph on 1..n",
  useSpaces: "左边的变量名请用空格隔开，例如 n m",
  useBars: "字符串 s 的长度写作 |s|",
  useBrackets: (item) => `是不是想写 ${item}？`,
  useVertices: "请写明顶点的范围，例如 on 1..n",
};
