import { withCommas } from "../../../../words/wording.ts";
import { BOUNDS } from "../../puzzle/rules.ts";
import type * as english from "../en/errors.ts";

export const boardError: typeof english.boardError = {
  sizeItem: "棋盘的大小",
  rowItem: (row, rows, cols) => `棋盘（${rows}×${cols}）的第 ${row} 行`,
  countItem: "询问个数",
  queryItem: (query, total) => `第 ${query} 个询问${total === null ? "" : `（共 ${total} 个）`}`,

  endsEarly: (item) => `还没有读到${item}，输入就结束了`,
  cutShort: (item) => `${item}不完整`,
  wrongLength: (item, wanted, found, hasMore) =>
    `${item}应为一行 ${withCommas(wanted)} 个数，但这一行${hasMore ? "超过" : "有"} ${withCommas(found)} 个`,
  quoting: (cause, words) => `${cause}：${words}`,
  failsLater: (earlier, line, cause) => `${earlier}；继续往下读，在第 ${line} 行出错：${cause}`,
  notANumber: (word, item) => `${item}中的 ${word} 不是非负整数`,
  numberTooLarge: (word, item) => `${item}中的 ${word} 超过了 ${BOUNDS.kind}`,
  leadingZero: "有数字带前导零或正号",
  noBoard: "没有棋盘：这里应有一行，给出行数和列数",
  noClosingLine: "缺少表示结束的“0 0”一行",
  noQueryCount: "缺少给出询问个数的那一行",
  textBefore: (words) => `第一组数据之前有多余的文字：${words}`,
  textAfter: (words) => `最后一组数据之后有多余的文字：${words}`,
  afterClosingLine: (words, line) => `第 ${line} 行的“0 0”表示输入结束，但后面还有 ${words}，请删掉其中之一`,
  badSize: (rows, cols) =>
    `棋盘大小为 ${rows}×${cols}，而行数应在 1 到 ${BOUNDS.rows} 之间，列数应在 1 到 ${BOUNDS.cols} 之间`,
  badKind: (kind, maxTile) => `棋子编号 ${kind} 超过了 --max-tile ${maxTile}`,
  badQueryCount: (queries) => `有 ${queries} 个询问，而题面只允许 1 到 ${BOUNDS.queries} 个`,
  badCell: (item, row, col, rows, cols) =>
    `${item}中的第 ${row} 行第 ${col} 列不在 ${rows}×${cols} 的棋盘内（行号和列号都从 1 开始）`,
  tooManyItems: (source, most) => `${source}：棋盘和询问的总数超过了 ${withCommas(most)} 的上限，请拆成几份较小的输入`,
  tooManyCells: (source, most) =>
    `${source}：格子总数超过了 ${withCommas(most)} 的上限（每 ${BOUNDS.queries} 个询问，棋盘就要计一次），请拆成几份较小的输入`,

  sample: "样例",
  inputInReport: (path, solver) => `${path} 中 ${solver} 的一份输入`,
  contents: (boards, queries) => `${withCommas(boards)} 组数据，${withCommas(queries)} 个询问`,

  outOfBounds: (source, cause) => `${source}：这份输入不能用来判定程序有错，因为${cause}`,
  hasNoQuery: "其中没有询问",
  hasBadSize: (rows, cols) => `其中有 ${rows}×${cols} 的棋盘，而题面最大只允许 ${BOUNDS.rows}×${BOUNDS.cols}`,
  hasBadQueryCount: (queries) => `其中一组数据有 ${queries} 个询问，而题面只允许 1 到 ${BOUNDS.queries} 个`,
  hasBadCell: "其中有询问超出了棋盘",
  hasBadKind: (kind, maxTile) => `其中的棋子编号 ${kind} 超过了 --max-tile ${maxTile}`,
  outsideDomain: "它不符合 --ask、--rows 和 --cols 的限制",

  noAnsFile: "没有对应的 .ans 或 .out 文件",
  noAnswerFile: "没有对应的答案文件",
  answerCount: (answers, queries) => `共有 ${withCommas(queries)} 个询问，却有 ${withCommas(answers)} 个答案`,
  wrongAnswer: (number, word, allowed) => `第 ${number} 个答案是 ${word}，应为 ${allowed.join(" 或 ")}`,
  wrongAnswers: (first, wrong) => `${first}（共有 ${withCommas(wrong)} 个答案错误）`,
  answersDoNotFit: (file, cause) => `按当前的规则，${file} 与这份输入不符：${cause}`,
  wrongTestWouldStay: (file, cause) =>
    `${file} 会留在新的测试点中，但按当前的规则它是错的：${cause}。没有写入任何文件，请删掉这个测试点，或者换一个目录。`,

  tooManyKinds: (kinds, maxTile) => `--kinds ${kinds} 超过了 --max-tile ${maxTile}`,
  emptyScope: "符合 --rows 和 --cols 的棋盘都超过了 --max-cells",
  scopeTooLarge: "这个范围内的棋盘多得无法计数，请调小 --max-cells、--max-tiles 或 --kinds",
};
