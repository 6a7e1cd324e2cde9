import type { Finding } from "../../harness/model/report.ts";
import { describeFinding } from "../describe.ts";
import { isShort } from "../inputs.ts";
import { manyLines, oneLine } from "../plain-text.ts";
import type { Field, View } from "../view.ts";
import { field, indent, labelled, paintVerdict, paragraphs, type Style, wrap } from "./layout.ts";

/** The commands that a reader may want to run next. */
export interface Commands {
  readonly repeat?: string;
  readonly fix?: string;
}

export function renderField({ label, texts, verbatim }: Field, paint: Style["paint"]): string[] {
  return verbatim ? labelled(label, texts.map(manyLines), paint) : field(label, texts, paint);
}

export function renderFinding(
  solver: string,
  finding: Finding,
  { repeat, fix }: Commands,
  style: Style,
  view: View,
): string {
  const { words, paint, verbose } = style;
  const { report } = words;
  const { title, answers, fields, evidence, size } = describeFinding(finding, words, view);
  const asIs = (label: string, text: string | undefined): string[] => labelled(label, text ? [text] : [], paint);
  return paragraphs(
    [`${paintVerdict(finding.verdict, style, [finding])}  ${paint.bold(oneLine(solver))}`, ...indent(wrap(title))],
    ...(view.drawInTerminal?.(finding, style) ?? []),
    [
      ...[...answers, ...fields, ...(verbose ? evidence : [])].flatMap((one) => renderField(one, paint)),
      ...field(report.input, [size], paint),
      // At the left edge, so that what is copied is a valid input.
      ...(size && isShort(finding) ? [manyLines(finding.input.trimEnd())] : []),
    ],
    [...asIs(report.savedAs, finding.file), ...asIs(report.repeat, repeat)],
    fix ? indent([report.runFix, `  ${oneLine(fix)}`]) : [],
  );
}
