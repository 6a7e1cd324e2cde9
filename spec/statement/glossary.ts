// Rewrites English and Chinese into one small vocabulary, so that each extractor is written once.

import { withDigits } from "./numerals.ts";

/** A number, or a short formula such as n-1 or 2*10^5. */
export const AMOUNT = String.raw`-?\(?(?:\d+(?:\.\d+)?(?:e\d+)?[A-Za-z]?|[A-Za-z]{1,2})(?:\)?[-+*^/]\(?(?:\d+[A-Za-z]?|[A-Za-z]))*\)?(?![\w[])`;

type Entry = readonly [pattern: string, plain: string];

const CHINESE: readonly Entry[] = [
  [`第 ?(${AMOUNT}) ?行? ?(?:[到至~…-]|\\.\\.) ?第? ?(${AMOUNT}) ?行`, "lines $1 to $2"],
  [`第 ?(${AMOUNT}) ?行`, "line $1"],
  [`第 ?(${AMOUNT}) ?[个条组]`, "number- $1"],
  ["每1?行", "each line :"],
  ["最后1?行|末行", "last line"],
  [`(${AMOUNT}) ?行[, ]?(${AMOUNT}) ?列`, "$1 lines of $2 items"],
  [`(${AMOUNT}) ?行`, "$1 lines"],
  ["接下来|接下去|紧接着|接着|之后|随后|然后|以下|下面", "next"],
  ["(?:测试)?(?:数据|实例|用例|样例)的?(?:组数|个数|数量|数目)|(?:测试)?组数(?!据)", "number of cases"],
  [`(${AMOUNT}) ?(?:组(?:测试|数据|输入|样例|case)|个测试)`, "$1 cases"],
  ["多组|多个测试|若干(?:组|个?测试|行)|多行", "multiple cases"],
  ["文件(?:结束|结尾|末尾|尾)", "EOF"],
  ["数字串", "digits string"],
  ["(?<=[\\w)] ?)个(?:数字|数据|数)(?!组)", "numbers"],
  ["(?<=[\\w)] ?)个", ""],
  ["小数点后", "decimals"],
  ["非负整数|自然数", "non-negative integer"],
  ["(?<!非)负整?数|(?<=[为是有])负(?!责)", "negative"],
  ["正整数", "positive integer"],
  ["整数", "integer"],
  ["实数|浮点数|小数", "real"],
  ["01 ?(?:字符)?串", "binary string"],
  ["字符串|单词|串", "string"],
  ["字符", "characters"],
  ["大小写", "lowercase uppercase"],
  ["小写", "lowercase"],
  ["大写", "uppercase"],
  ["字母", "letters"],
  ["数字", "digits"],
  ["空格(?![隔分间])", "spaces"],
  ["长度为?", "length"],
  ["绝对值", "absolute value"],
  ["不(?:会)?(?:超过|大于|多于)|小于或?等于|至多|最多", "atmost"],
  ["不(?:小于|少于|低于)|大于或?等于|至少", "atleast"],
  ["小于", "below"],
  ["大于", "above"],
  ["(?:恰好|只|仅)?各?(?:恰好)?出现(?:1|一)次", "exactly once"],
  ["恰好有?|有且[仅只]有", "exactly"],
  ["(?:互|各|两两|均|都)不相?[同等]|两两不同|不(?:会)?重复|没有重复|不同的(?= *(?:positive|integer))", "distinct"],
  ["严格", "strictly"],
  ["(?:单调)?(?:不降|不减|非递减|非降)", "non-decreasing"],
  ["(?:单调)?(?:不增|不升|非递增)", "non-increasing"],
  ["从小到大|由小到大|升序|递增", "increasing"],
  ["排好序|已排序|有序(?=的?(?:数列|数组|序列))", "sorted"],
  ["从大到小|由大到小|降序|递减", "decreasing"],
  ["(?:的|这个)(?:1 ?)?全?排列|全排列", "permutation"],
  ["[棵颗]\\p{sc=Han}{0,4}树|树上|根结点|根节点", "tree"],
  ["(?:没有|无|不存在|不含)(?:重边[和与或及、,]?|自环[和与或及、,]?){2}|简单(?:无向|有向)?图", "simple"],
  ["(?:没有|无|不存在|不含)自环", "no loops"],
  ["(?:没有|无|不存在|不含)重边", "no multiple edges"],
  ["无环", "acyclic"],
  ["有向", "directed"],
  ["连通|联通", "connected"],
  ["奇数", "odd"],
  ["偶数", "even"],
  ["质数|素数", "prime"],
  ["之和|的总?和|总和", "total"],
  ["保证|假设|假定|可以认为", "guaranteed"],
  ["不一定|可能|可以(?=[为是有] negative)|不guaranteed", "may"],
  ["均为|都是|均|都|[为是]", "is"],
  ["表示|代表", "—"],
  ["以及|[和与]|(?<!普)及", "and"],
  ["或者?", "or"],
];

const ENGLISH: readonly Entry[] = [
  ["space[- ]separated|separated by (?:a |single |1 )*spaces?|inclusive(?:ly)?|without (?:the )?quotes", ""],
  ["(?:test ?cases?|test ?sets?|data ?sets?|sets of input(?: data)?|test instances|scenarios|tests)\\b", "cases"],
  ["(?:several|many|a number of|a series of|1 or more|some) (?:input )?cases", "multiple cases"],
  ["end[- ]of[- ](?:the )?file", "EOF"],
  [
    "(?:less|smaller) than or equal to|(?:does |do |will |can )?(?:not|\\w+n't|never|cannot) (?:be )?exceed(?:s|ing)?|at most|(?:up to|till)(?= [\\dA-Za-z]\\b| \\d)|(?<=\\b(?:neither|none|no) .*)exceeds|(?:no|not|never|neither|none|\\w+n't)(?: be| contain)? (?:more|greater|larger|longer|bigger) th[ae]n",
    "atmost",
  ],
  ["(?:greater|larger) than or equal to|at least|(?:no|not)(?: be)? (?:less|smaller|fewer|shorter) than", "atleast"],
  ["(?:less|smaller|fewer) than", "below"],
  ["(?:greater|larger) than", "above"],
  ["(?:pairwise |all |are )(?:distinct|different|unique)|different(?= (?:positive )?(?:integers|numbers))", "distinct"],
  ["not necessar\\w+|not guaranteed|can(?!'t| not)\\b|might|could", "may"],
  ["(?:you )?may (?:safely )?assume|promise|it is known|guarantees?\\b|additional constraint", "guaranteed"],
  ["non-? ?negative", "non-negative"],
  ["non-? ?(?:decreasing|descending)", "non-decreasing"],
  ["non-? ?(?:increasing|ascending)", "non-increasing"],
  ["ascending", "increasing"],
  ["descending", "decreasing"],
  ["lower[- ]?case|small(?= (?:\\w+ )?letters?)", "lowercase"],
  ["upper[- ]?case|(?:capital|large|big)(?= (?:\\w+ ){0,3}letters?)", "uppercase"],
  ["floating[- ]point", "real"],
  ["whole number", "integer"],
  ["symbols?\\b", "characters"],
  [
    `(?:(?:in |into |within )?(?:the )?rang(?:es?|ing)(?: from| of| between)?|between|from|(?<=length |\\bof (?=\\d+ to ))) ?(${AMOUNT}) (?:and|to|through) (${AMOUNT})`,
    "range $1 $2",
  ],
];

/** These signs are the same in both languages. */
const RANGES: readonly Entry[] = [
  [`(${AMOUNT})≤ ?([\\u4e00-\\u9fff ]+(?:length ?)?|length ?)≤(${AMOUNT})`, "$2 range $1 $3"],
  ["(?<![\\w*])([A-Za-z])(?:\\*| x | by )([A-Za-z]) ?(?:的\\D{0,9}[矩方]阵|matrix|grid|table)", "$1 lines of $2 items"],
  ["([A-Za-z]\\[[01]\\]) ?[~到至] ?(?=[A-Za-z]\\[)", "$1,…,"],
  ["(?<![\\w,+-])([01])(?:…|\\.\\.)([A-Za-z]\\b|\\d+)", "range $1 $2"],
  [`∈?\\[(${AMOUNT}),(${AMOUNT})\\](?<![A-Za-z]\\[[^[]*)`, "range $1 $2"],
  [`(?<![\\w-])(${AMOUNT}) ?[~到至] ?(${AMOUNT})`, "range $1 $2"],
];

const ENTRIES = [
  ...CHINESE.map(([pattern, plain]) => ({ pattern: new RegExp(pattern, "gu"), plain })),
  ...ENGLISH.map(([pattern, plain]) => ({ pattern: new RegExp(`(?<![\\w-])(?:${pattern})`, "gi"), plain })),
  ...RANGES.map(([pattern, plain]) => ({ pattern: new RegExp(pattern, "g"), plain })),
];

export function translated(text: string): string {
  const counted = withDigits(text).replace(
    /\b(is|are|be|but|and)([≤<≥>])(?=\d)/g,
    (_, word: string, sign: string) => `${word} ${{ "≤": "atmost", "<": "below", "≥": "atleast" }[sign] ?? "above"} `,
  );
  return ENTRIES.reduce((plain, entry) => plain.replace(entry.pattern, ` ${entry.plain} `).replace(/ +/g, " "), counted)
    .replace(/range range/g, "range")
    .replace(/,…, /g, ",…,")
    .replace(/(?<=\p{sc=Han})(?=[^\p{sc=Han} ])|(?<=[^\p{sc=Han} ])(?=\p{sc=Han})/gu, " ")
    .replace(/, (?=[,.)])|\( \) ?/g, "")
    .trim();
}
