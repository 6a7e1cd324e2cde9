import type * as english from "../../en/errors/reading.ts";
import { withCommas } from "../../wording.ts";

export const reading: typeof english.reading = {
  at: (source, line, cause) => `${source}:${line}: ${cause}`,
  onLine: (line, cause) => `第 ${line} 行：${cause}`,
  andOnMore: (cause, lines) => `${cause}（另有 ${withCommas(lines)} 行也是如此）`,
  unlisted: (most) => `还有其他不合格式之处（只列出前 ${withCommas(most)} 种）`,
  longWord: (word, limit) =>
    `${word} 这个词或这段空白超过了 ${withCommas(limit)} 个字符的上限，请用一个空格或换行把各个词隔开`,
  maybeBinary: (cause) => `${cause}（这是不是二进制文件，或者没有 BOM 的 UTF-16 文件？）`,

  blankLine: "有空行",
  byteOrderMark: "有 BOM（字节顺序标记）",
  carriageReturn: "行尾是 CR 或 CRLF，而不是 LF",
  tab: "有制表符",
  oddSpace: "有特殊的空白字符",
  fullWidthDigit: "有全角数字",
  leadingSpace: "行首有空格",
  severalSpaces: "数字之间有多个空格",
  trailingSpace: "行末有空格",
  ctrlZ: "有 Ctrl-Z 字符",
  noNewline: "文件末尾没有换行",
};

export const errno: typeof english.errno = {
  ENOENT: "文件或目录不存在",
  EACCES: "没有权限",
  EBUSY: "文件正被其他程序占用",
  EISDIR: "这是一个目录",
  ENOTDIR: "路径中有一部分不是目录",
  EEXIST: "已有同名文件",
  ENOSPC: "磁盘已满",
  EDQUOT: "磁盘配额已用完",
  EFBIG: "文件会超过本机允许的大小（见 ulimit -f）",
  EROFS: "磁盘是只读的",
};
