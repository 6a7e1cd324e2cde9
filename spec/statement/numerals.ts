// Numbers that are written in words, wholly or in part, such as "twenty", "2 million" and "10万".

const SMALL = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const FACTORS: Record<string, number> = { a: 1, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 };
const HAN_DIGITS = "零一二三四五六七八九";
const HAN_POWERS: Record<string, number> = { 十: 1, 百: 2, 千: 3, 万: 4, 亿: 8 };

/** One character alone is a number only before a measure word, and 千 may begin a unit such as 千米. */
const HAN_NUMBER =
  /(?:(?:\d+(?:\.\d+)? ?|[一二两三四五六七八九]|(?=十[一二三四五六七八九百千万亿]))(?:[十百万亿]|千(?![米克瓦卡]))+零?)+[一二三四五六七八九]?|[一二两三四五六七八九十](?=[个行列位条组棵颗到至])/g;

function hanValue(text: string): number {
  const at = [..."亿万千百十"].map((power) => text.lastIndexOf(power)).find((place) => place >= 0);
  if (at === undefined)
    return Number(text.replace("两", "2").replace(/[^\d. ]/g, (one) => `${HAN_DIGITS.indexOf(one)}`));
  const [times, rest] = [text.slice(0, at), text.slice(at + 1)];
  const power = 10 ** HAN_POWERS[text[at]];
  // In 一万五, the last digit is of the next power down.
  return (times ? hanValue(times) : 1) * power + hanValue(rest) * (rest.length === 1 && rest !== "十" ? power / 10 : 1);
}

function product(words: string): number {
  return words.split(" ").reduce((soFar, word) => soFar * (FACTORS[word] ?? Number(word)), 1);
}

export function withDigits(text: string): string {
  return text
    .replace(
      new RegExp(`\\b(${TENS.join("|")})(?:[- ](${SMALL.slice(1, 10).join("|")}))?\\b`, "g"),
      (_, tens: string, units = "zero") => `${TENS.indexOf(tens) + 2}${SMALL.indexOf(units)}`,
    )
    .replace(new RegExp(`\\b(?:${SMALL.join("|")})\\b`, "gi"), (word) => String(SMALL.indexOf(word.toLowerCase())))
    .replace(/\b(?:a|\d+(?:\.\d+)?)(?: (?:hundred|thousand|million|billion)\b)+|\bhundred\b/g, (words) =>
      String(Math.round(product(words))),
    )
    .replace(HAN_NUMBER, (number) => String(Math.round(hanValue(number))));
}
