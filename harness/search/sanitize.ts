import { writeAnswers } from "../../puzzle/answer.ts";
import { readInput } from "../../puzzle/text/read.ts";
import type { Finding } from "../model/report.ts";
import type { Solver } from "../model/solver.ts";
import { FULL_EFFORT } from "./effort.ts";
import { Hunt } from "./search.ts";
import { smallStages, widerStages } from "./stages.ts";

/** The plain build's hunt has judged the answers, so here only the sanitizers can fail a run. */
function onlyUndefinedBehaviour(solver: Solver): Solver {
  return {
    ...solver,
    async run(batch, limits) {
      const run = await solver.run(batch, limits);
      const passes = run.ending === "finished" || run.ending === "crash" || run.ending === "flood";
      return passes ? { ...run, ending: "finished", output: Buffer.from(writeAnswers(batch.expected)) } : run;
    },
  };
}

function placeOf(detail: string | undefined): string | undefined {
  return detail?.split(": ")[0];
}

/** Adds the source line to the findings that have one, and gives the findings that only the sanitizers can see. */
export async function huntUndefinedBehaviour(main: Hunt, sanitized: Solver): Promise<Finding[]> {
  const places = new Set<string | undefined>();
  const found: Finding[] = [];
  const hunt = new Hunt(
    main.session,
    onlyUndefinedBehaviour(sanitized),
    { ...FULL_EFFORT, probes: 0, chargesResources: false },
    {
      progress: (title) => main.listener.progress(`with sanitizers, ${title}`, main.queries),
      async finding(finding) {
        if (places.has(placeOf(finding.detail))) return;
        places.add(placeOf(finding.detail));
        Object.assign(finding, { signature: `sanitizer:${finding.signature}`, actual: [] });
        found.push(finding);
        await main.listener.finding(finding);
      },
    },
  );
  try {
    for (const finding of main.casebook.findings().filter(({ verdict }) => verdict === "WA" || verdict === "RE")) {
      const { run } = await hunt.examiner.try(readInput(finding.input));
      if (run.ending !== "undefined-behaviour") continue;
      finding.facts.push(`On this input the sanitizers report ${run.detail}.`);
      main.notes.add(`On the input of its ${finding.verdict} finding, the sanitizers report ${run.detail}.`);
      places.add(placeOf(run.detail));
    }
    const stages = [...smallStages(hunt, 1), ...widerStages(hunt)];
    for (const stage of stages) await hunt.search(stage);
    main.notes.add(`With the sanitizers it ran ${hunt.queries.toLocaleString("en")} more queries.`);
    return found;
  } finally {
    await sanitized.rest?.();
  }
}
