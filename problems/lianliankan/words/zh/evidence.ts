import { withCommas } from "../../../../words/wording.ts";
import type * as english from "../en/evidence.ts";

const result = (passes: boolean): string => (passes ? "结果正确" : "仍然出错");
const named = (variant: string): string => (variant ? `（变体：${variant}）` : "");

export const evidence: typeof english.evidence = {
  alone: (passes) => `只保留这一个询问时，${result(passes)}。`,
  again: (passes) => `把这组数据连续输入两遍时，第二遍的答案${passes ? "正确" : "仍然错误"}。`,
  swapped: (passes) => `交换起点和终点后，${result(passes)}。`,
  transposed: (passes) => `把棋盘的行和列互换后，${result(passes)}。`,
  squared: (passes) => `把棋盘补成正方形后，${result(passes)}。`,
  renumbered: (passes) => `把棋子重新编号为 1、2、3……后，${result(passes)}。`,
  search: (cause, variant, agreed, asked, wrong) =>
    `我们用一个“${cause}”的程序${named(variant)}与它对拍：${withCommas(asked)} 个询问中，两者有 ${withCommas(agreed)} 个答案相同，它答错了 ${withCommas(wrong)} 个。`,
  twin: (cause) => `“${cause}”的程序也会给出同样的答案，所以也可能是这个原因。`,
  pattern: (cause, variant, inputs) =>
    `我们用一个“${cause}”的程序${named(variant)}与它比较：在 ${inputs} 份测试输入中，两者出错的完全是同样几份。`,
};
