import { sourceName, textOf } from "../../harness/store/text-files.ts";
import { describeDeparture, validate } from "../../puzzle/text/validate.ts";
import { UserError } from "../../puzzle/user-error.ts";
import { count, countOfQueries } from "../../puzzle/wording.ts";
import { renderJson } from "../../reports/json.ts";
import { oneLine } from "../../reports/plain-text.ts";
import { EXIT } from "../exit-status.ts";
import type { Options } from "../options.ts";
import { rulesOf } from "../settings.ts";
import { ifOutputCloses, print } from "../streams.ts";

export async function run(paths: string[], options: Options): Promise<number> {
  const files = paths.flatMap((path) => {
    try {
      const found = validate(textOf(path), rulesOf(options).maxTile);
      return { file: sourceName(path), valid: found.departures.length === 0, ...found };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      process.stderr.write(`linkdiff: ${oneLine(error.message)}\n`);
      return [];
    }
  });
  const status =
    files.length < paths.length ? EXIT.notJudged : files.every(({ valid }) => valid) ? EXIT.clean : EXIT.found;
  const lines = files.flatMap(({ file, valid, departures, boards, queries }) =>
    valid
      ? `${file}: valid, ${count(boards, "board")} and ${countOfQueries(queries)}`
      : departures.map((departure) => describeDeparture(departure, `${file}:`)),
  );
  ifOutputCloses(status);
  await print(options.json ? renderJson({ format: 1, files }) : lines.map((line) => `${oneLine(line)}\n`).join(""));
  return status;
}
