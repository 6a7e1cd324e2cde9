import type { Finding } from "../../harness/model/report.ts";
import { describeFinding, type Field } from "../describe.ts";
import { isShort } from "../inputs.ts";
import type { Picture } from "../pictures.ts";
import { manyLines, oneLine } from "../plain-text.ts";
import { drawPicture } from "./drawing.ts";
import { field, indent, labelled, paintVerdict, paragraphs, type Style, sideBySide, wrap } from "./layout.ts";

/** The commands that a reader may want to run next. */
export interface Commands {
  readonly repeat?: string;
  readonly fix?: string;
}

export function renderFinding(solver: string, finding: Finding, { repeat, fix }: Commands, style: Style): string {
  const { words, paint, verbose } = style;
  const { report } = words;
  const { title, pictures, legend, fields, evidence, size } = describeFinding(finding, words);
  const captioned = (picture: Picture): string[] => [
    (picture.isMarked ? paint.bold.red : paint.dim)(oneLine(picture.caption)),
    ...drawPicture(picture, paint),
  ];
  const lines = ({ label, texts, verbatim }: Field): string[] =>
    verbatim ? labelled(label, texts.map(manyLines), paint) : field(label, texts, paint);
  const asIs = (label: string, text: string | undefined): string[] => labelled(label, text ? [text] : [], paint);
  return paragraphs(
    [`${paintVerdict(finding.verdict, paint)}  ${paint.bold(oneLine(solver))}`, ...indent(wrap(title))],
    indent(sideBySide(pictures?.all.map(captioned) ?? [])),
    pictures ? indent(wrap(report.sentences([report.key, ...legend]))) : [],
    [
      ...[...fields, ...(verbose ? evidence : [])].flatMap(lines),
      ...field(report.input, [size], paint),
      // At the left edge, so that what is copied is a valid input.
      ...(size && isShort(finding) ? [manyLines(finding.input.trimEnd())] : []),
    ],
    [...asIs(report.savedAs, finding.file), ...asIs(report.repeat, repeat)],
    fix ? indent([report.runFix, `  ${oneLine(fix)}`]) : [],
  );
}
