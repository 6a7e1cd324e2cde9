// Every command's words and options. A command's code loads only when it runs, which keeps --help quick.

import { Command, type Option, type OptionValues } from "commander";
import { packageVersion } from "../harness/package-files.ts";
import { BOUNDS } from "../problems/lianliankan/puzzle/rules.ts";
import { manyLines } from "../reports/plain-text.ts";
import { FILE_FORMATS } from "../reports/registry.ts";
import { UserError } from "../text/user-error.ts";
import * as shared from "./options.ts";
import { option, problemPathOf, wholeNumber } from "./options.ts";

interface Definition {
  /** The name, then the arguments as commander writes them. */
  readonly usage: string;
  readonly summary: string;
  readonly example: string;
  readonly options: Option[];
  /** Set if it has no meaning for a declared problem. */
  readonly puzzleOnly?: true;
  /** Set if it sees for itself that its output replaces nothing. */
  readonly guardsOutput?: true;
  /** Each command knows its own options. It gives the exit status. */
  load(): Promise<{ run(words: string[], options: never): Promise<number> }>;
}

const judging = (): Option[] => [...shared.rules(), ...shared.programs(), ...shared.reports()];

const checking = (): Option[] => [
  shared.duration(),
  shared.noLarge(),
  shared.against(),
  option("--sanitize", "also build C and C++ with sanitizers"),
  ...shared.corpus(),
  shared.shard(),
  shared.watch(),
  ...judging(),
  ...shared.domain(),
];

const regressing = (): Option[] => [
  option("--baseline <FILE>", "fail only on what got worse since this baseline"),
  option("--update-baseline", "write the baseline (default: linkdiff-baseline.json)"),
  shared.noLarge(),
  shared.against(),
  shared.shard(),
  shared.watch(),
  ...judging(),
];

const definitions = (): Definition[] => [
  {
    usage: "check [SOLVER...]",
    summary: "hunt for faults, and shrink and explain each",
    example: "check my.cpp",
    options: [...checking(), shared.generator(), ...shared.jury()],
    load: () => import("./commands/check.ts"),
  },
  {
    usage: "fix <SOURCE>",
    summary: "name the faulty line, and print a patch that is tested",
    example: "fix my.cpp --output mended.cpp",
    options: [
      option("--output <FILE>", "write a mended copy, if a patch is complete and not slow"),
      ...checking(),
      shared.generator(),
      ...shared.jury(),
    ],
    load: () => import("./commands/fix.ts"),
  },
  {
    usage: "shrink [SOLVER] [INPUT]",
    summary: "minimise an input on which a solver fails",
    example: "shrink my.cpp big.in",
    options: [
      shared.against(),
      shared.noLarge(),
      ...shared.corpus(),
      ...judging(),
      ...shared.domain(),
      ...shared.jury(),
    ],
    load: () => import("./commands/shrink.ts"),
  },
  {
    usage: "prove [SOLVER]",
    summary: "try every board up to a size, smallest first",
    example: "prove blog1-mark-late --max-cells 18 --max-tiles 4",
    options: [
      option("--max-cells <N>", "the most cells on a board (required)", wholeNumber(2, 10_000)).makeOptionMandatory(),
      option("--max-tiles <K>", "the most tiles on a board (default: any number)", wholeNumber(2)),
      option("--kinds <K>", "how many kinds of tile (default: 1)", wholeNumber(1, BOUNDS.kind)),
      ...[shared.against(), ...shared.corpus(), shared.shard(), ...judging(), ...shared.domain()],
    ],
    puzzleOnly: true,
    load: () => import("./commands/prove.ts"),
  },
  {
    usage: "regress [SOLVER...]",
    summary: "run the fixed suite and the corpus, and compare with a baseline",
    example: "regress class/ --baseline baseline.json --html report.html",
    options: [...shared.corpus(), ...regressing(), shared.generator(), ...shared.jury()],
    load: () => import("./commands/regress.ts"),
  },
  {
    usage: "grade <CLASS>",
    summary: "mark a folder or a zip that has one entry for each student",
    example: "grade class.zip --out grades",
    options: [
      option("--out <DIR>", "where the marks and the pages go (default: linkdiff-grades)"),
      option("--corpus <DIR>", "also run these cases, which carry no points"),
      option("--no-corpus", "use no corpus, as it does by default"),
      option("--points <FILE>", "the groups of tests and their points (default: the problem's points.yaml)"),
      option("--show-tests", "let students see the problem's own tests on their pages"),
      ...regressing().filter(({ long }) => long !== "--run"),
      shared.generator(),
      ...shared.jury(),
    ],
    load: () => import("./commands/grade.ts"),
  },
  {
    usage: "solve [INPUT]",
    summary: "answer an input, as a judge solution does",
    example: "solve sample.in --explain",
    options: [
      option("--solver <SOLVER>", "who answers (default: reference)"),
      shared.against(),
      option("--explain", "draw each path"),
      ...shared.rules(),
      ...shared.programs(),
    ],
    load: () => import("./commands/solve.ts"),
  },
  {
    usage: "spec [PATH]",
    summary: "print the spec that is read from a statement or from samples",
    example: "spec statement.txt --output problem.linkdiff",
    options: [
      option("--output <FILE>", "save it"),
      option("--force", "replace that file if it is there"),
      shared.against(),
    ],
    guardsOutput: true,
    load: () => import("./commands/spec.ts"),
  },
  {
    usage: "validate <INPUT...>",
    summary: "say whether files, or the tests in a folder or zip, keep the format and bounds",
    example: "validate tests/*.in",
    options: [shared.maxTile(), shared.validator(), ...shared.building(), shared.json()],
    load: () => import("./commands/validate.ts"),
  },
  {
    usage: "generate",
    summary: "print a valid input",
    example: "generate --generator detour --boards 3 --rows 6 --cols 8",
    options: [
      option(
        "--generator <NAME>",
        'one of those that "list" shows (default: random), or with --problem your own program',
      ),
      shared.validator(),
      ...shared.building(),
      option("--large", "with --problem: one case of full size"),
      option("--boards <N>", "how many boards (default: 1)", wholeNumber(1)),
      option("--rows <R>", "rows of each board", wholeNumber(1, BOUNDS.rows)),
      option("--cols <C>", "columns of each board", wholeNumber(1, BOUNDS.cols)),
      ...[shared.ask(), ...shared.rules()],
    ],
    load: () => import("./commands/generate.ts"),
  },
  {
    usage: "export <DIR|FILE.zip>",
    summary: "write the suite and the corpus as judge test data",
    example: "export tests.zip --format flat",
    options: [
      option("--format <LAYOUT>", "the layout (default: icpc)").choices(["icpc", "oj", "flat"]),
      option("--force", "overwrite files that are there"),
      shared.noLarge(),
      shared.against(),
      ...shared.corpus(),
      ...shared.rules(),
      ...shared.building(),
      shared.generator(),
      ...shared.jury(),
    ],
    load: () => import("./commands/export.ts"),
  },
  {
    usage: "audit <TESTS> [SOLVER...]",
    summary: "show which wrong programs a package, or a folder or zip of tests, lets through",
    example: "audit data/ --save more-data/",
    options: [
      option("--save <DIR>", "write the cases to add"),
      shared.noLarge(),
      ...shared.corpus(),
      shared.json(),
      ...shared.rules(),
      ...shared.programs(),
      option("--mutants", "make wrong programs from the reference, even if there are some").helpGroup(
        "With --problem:",
      ),
      shared.against(),
      shared.generator(),
      ...shared.jury(),
    ],
    load: () => import("./commands/audit.ts"),
  },
  {
    usage: "merge <REPORT.json...>",
    summary: "join the JSON reports of shards",
    example: "merge shard-*.json --html report.html",
    options: shared.reports(),
    load: () => import("./commands/merge.ts"),
  },
  {
    usage: "list",
    summary: "list built-in solvers, generators and languages",
    example: "list",
    options: [shared.json()],
    load: () => import("./commands/list.ts"),
  },
];

const SOLVER_HELP = "\nA SOLVER is a built-in's name, a source file, an executable or a folder of submissions.";

/** Options may also come before the command. Commander's optsWithGlobals would let those beat the ones after it. */
function optionsOf(command: Command): OptionValues {
  const before = command.parent?.opts() ?? {};
  const stray = Object.keys(before).find((name) => !command.options.some((own) => own.attributeName() === name));
  if (stray) throw new UserError(`${command.name()} takes no --${stray}`);
  return { ...before, ...command.opts() };
}

const WRITING = [...FILE_FORMATS.map(({ name }) => name), "output"];

function define(command: Command, { usage, options, example, puzzleOnly, guardsOutput, load }: Definition): void {
  for (const member of [...shared.common(), ...options]) command.addOption(member);
  command
    .addHelpText("after", `${usage.includes("SOLVER") ? SOLVER_HELP : ""}\nExample:\n  linkdiff ${example}`)
    .action(async () => {
      const given = optionsOf(command);
      const path = puzzleOnly && problemPathOf(given);
      if (path) throw new UserError(`${command.name()} works only on HDU 1175, and the problem here is ${path}`);
      const { run } = await load();
      if (!guardsOutput && WRITING.some((name) => name in given)) {
        const { outputsOf, requireNoLoss } = await import("./outputs.ts");
        requireNoLoss(
          outputsOf(given),
          [
            command.args,
            given.against ?? [],
            given.generator ?? [],
            given.validator ?? [],
            given.checker ?? [],
            problemPathOf(given) ?? [],
          ].flat(),
        );
      }
      process.exitCode = await run(command.args, given as never);
    });
}

export function buildProgram(): Command {
  const program = new Command("linkdiff")
    .description(
      "Finds the smallest input that breaks a program, for a problem that a statement or a spec describes, or for HDU 1175 (Lianliankan).\nWith no command, it compares four solvers from two blog posts.",
    )
    .version(packageVersion())
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(manyLines(text).replace(/^error:/, "linkdiff:")) });
  for (const definition of definitions())
    define(program.command(definition.usage).description(definition.summary), definition);

  const commands = program.commands.map((command) => command.name());
  const load: Definition["load"] = async () => {
    const [word] = program.args;
    if (word === undefined) return import("./commands/compare.ts");
    const { closest, distance } = await import("fastest-levenshtein");
    const near = closest(word, commands);
    throw new UserError(
      `there is no command "${word}". Did you mean "linkdiff ${distance(word, near) <= 2 ? near : `check ${word}`}"?`,
    );
  };
  define(program.allowExcessArguments().helpCommand(true), {
    usage: "",
    summary: "",
    example: "check my.cpp",
    options: shared.reports().map((member) => member.helpGroup("Reports, with no command or one that judges:")),
    load,
  });
  return program;
}
