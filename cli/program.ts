// Every command's arguments and options. A command's code loads only when it runs, which keeps --help quick.

import type { Command, Option, OptionValues } from "commander";
import { packageVersion } from "../harness/package-files.ts";
import { BOUNDS } from "../problems/lianliankan/puzzle/rules.ts";
import { FILE_FORMATS } from "../reports/registry.ts";
import { UserError } from "../text/user-error.ts";
import { phrase } from "../words/phrase.ts";
import { suggested, words } from "./language.ts";
import { LocalisedCommand } from "./localised-command.ts";
import * as shared from "./options.ts";
import { choice, option, problemPathOf, wholeNumber } from "./options.ts";

const { help, commandHelp, optionHelp } = words;

interface Definition {
  /** The arguments, in commander's syntax. */
  readonly args?: string;
  readonly example: string;
  readonly options: Option[];
  /** Set if the command works only on HDU 1175. */
  readonly puzzleOnly?: true;
  /** Set if the command itself checks that its output replaces nothing. */
  readonly guardsOutput?: true;
  /** `run` gives the exit status. Its options are `never` here, as each command has a type of its own for them. */
  load(): Promise<{ run(words: string[], options: never): Promise<number> }>;
}

const judging = (): Option[] => [...shared.rules(), ...shared.programs(), ...shared.reports()];

const checking = (): Option[] => [
  shared.duration(),
  shared.noLarge(),
  shared.against(),
  option("--sanitize", optionHelp.sanitize),
  ...shared.corpus(),
  shared.shard(),
  shared.watch(),
  ...judging(),
  ...shared.domain(),
];

const regressing = (): Option[] => [
  option("--baseline <FILE>", optionHelp.baseline),
  option("--update-baseline", optionHelp.updateBaseline),
  shared.noLarge(),
  shared.against(),
  shared.shard(),
  shared.watch(),
  ...judging(),
];

type Name = Exclude<keyof typeof commandHelp, "help">;

const definitions = (): Record<Name, Definition> => ({
  check: {
    args: "[SOLVER...]",
    example: "check my.cpp --problem statement.txt --against friend.cpp",
    options: [...checking(), shared.generator(), ...shared.jury()],
    load: () => import("./commands/check.ts"),
  },
  fix: {
    args: "<SOURCE>",
    example: "fix my.cpp --output mended.cpp",
    options: [option("--output <FILE>", optionHelp.mendedCopy), ...checking(), shared.generator(), ...shared.jury()],
    load: () => import("./commands/fix.ts"),
  },
  shrink: {
    args: "[SOLVER] [INPUT]",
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
  prove: {
    args: "[SOLVER]",
    example: "prove blog1-mark-late --max-cells 18 --max-tiles 4",
    options: [
      option("--max-cells <N>", optionHelp.maxCells, wholeNumber(2, 10_000)).makeOptionMandatory(),
      option("--max-tiles <K>", optionHelp.maxTiles, wholeNumber(2)),
      option("--kinds <K>", optionHelp.kinds, wholeNumber(1, BOUNDS.kind)),
      ...[shared.against(), ...shared.corpus(), shared.shard(), ...judging(), ...shared.domain()],
    ],
    puzzleOnly: true,
    load: () => import("./commands/prove.ts"),
  },
  regress: {
    args: "[SOLVER...]",
    example: "regress class/ --baseline baseline.json --html report.html",
    options: [...shared.corpus(), ...regressing(), shared.generator(), ...shared.jury()],
    load: () => import("./commands/regress.ts"),
  },
  grade: {
    args: "<CLASS>",
    example: "grade class.zip --out grades",
    options: [
      option("--out <DIR>", optionHelp.out),
      option("--corpus <DIR>", optionHelp.gradeCorpus),
      option("--no-corpus", optionHelp.gradeNoCorpus),
      option("--points <FILE>", optionHelp.points),
      option("--show-tests", optionHelp.showTests),
      ...regressing().filter(({ long }) => long !== "--run"),
      shared.generator(),
      ...shared.jury(),
    ],
    load: () => import("./commands/grade.ts"),
  },
  solve: {
    args: "[INPUT]",
    example: "solve sample.in --explain",
    options: [
      option("--solver <SOLVER>", optionHelp.solver),
      shared.against(),
      option("--explain", optionHelp.explain),
      ...shared.rules(),
      ...shared.programs(),
    ],
    load: () => import("./commands/solve.ts"),
  },
  spec: {
    args: "[PATH]",
    example: "spec statement.txt --output problem.linkdiff",
    options: [
      option("--output <FILE>", optionHelp.saveSpec),
      option("--force", optionHelp.replaceSpec),
      shared.against(),
    ],
    guardsOutput: true,
    load: () => import("./commands/spec.ts"),
  },
  validate: {
    args: "<INPUT...>",
    example: "validate tests/*.in",
    options: [shared.maxTile(), shared.validator(), ...shared.building(), shared.json()],
    load: () => import("./commands/validate.ts"),
  },
  generate: {
    example: "generate --generator detour --boards 3 --rows 6 --cols 8",
    options: [
      option("--generator <NAME>", optionHelp.namedGenerator),
      shared.validator(),
      ...shared.building(),
      option("--large", optionHelp.large),
      option("--boards <N>", optionHelp.boards, wholeNumber(1)),
      option("--rows <R>", optionHelp.boardRows, wholeNumber(1, BOUNDS.rows)),
      option("--cols <C>", optionHelp.boardCols, wholeNumber(1, BOUNDS.cols)),
      ...[shared.ask(), ...shared.rules()],
    ],
    load: () => import("./commands/generate.ts"),
  },
  export: {
    args: "<DIR|FILE.zip>",
    example: "export tests.zip --format flat",
    options: [
      choice("--format <LAYOUT>", optionHelp.format, ["icpc", "oj", "flat"]),
      option("--force", optionHelp.overwrite),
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
  audit: {
    args: "<TESTS> [SOLVER...]",
    example: "audit data/ --save more-data/",
    options: [
      option("--save <DIR>", optionHelp.save),
      shared.noLarge(),
      ...shared.corpus(),
      shared.json(),
      ...shared.rules(),
      ...shared.programs(),
      option("--mutants", optionHelp.mutants).helpGroup(help.withProblem),
      shared.against(),
      shared.generator(),
      ...shared.jury(),
    ],
    load: () => import("./commands/audit.ts"),
  },
  merge: {
    args: "<REPORT.json...>",
    example: "merge shard-*.json --html report.html",
    options: shared.reports(),
    load: () => import("./commands/merge.ts"),
  },
  list: {
    example: "list",
    options: [shared.json()],
    load: () => import("./commands/list.ts"),
  },
  completion: {
    args: "<SHELL>",
    example: "completion bash",
    options: [],
    load: () => import("./completion.ts"),
  },
});

/** Options may also come before the command. Commander's optsWithGlobals would let those beat the ones after it. */
function optionsOf(command: Command): OptionValues {
  const before = command.parent?.opts() ?? {};
  const stray = Object.keys(before).find((name) => !command.options.some((own) => own.attributeName() === name));
  if (stray) throw new UserError(phrase.usage.takesNo(command.name(), `--${stray}`));
  return { ...before, ...command.opts() };
}

const WRITING = [...FILE_FORMATS.map(({ name }) => name), "output"];

function define(command: Command, { args = "", options, example, puzzleOnly, guardsOutput, load }: Definition): void {
  for (const member of [...shared.common(), ...options]) command.addOption(member);
  command
    .addHelpText(
      "after",
      `${args.includes("SOLVER") ? `\n${help.solver}` : ""}\n${help.example}\n  ${suggested(`linkdiff ${example}`)}`,
    )
    .action(async () => {
      const given = optionsOf(command);
      const path = puzzleOnly && problemPathOf(given);
      if (path) throw new UserError(phrase.usage.commandForPuzzle(command.name(), path));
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
  const program = new LocalisedCommand("linkdiff")
    .description(help.about)
    .version(packageVersion(), "-V, --version", optionHelp.version)
    .enablePositionalOptions();
  for (const [name, definition] of Object.entries(definitions()))
    define(
      program.command(`${name} ${definition.args ?? ""}`.trim()).description(commandHelp[name as Name]),
      definition,
    );

  const commands = program.commands.map((command) => command.name());
  const load: Definition["load"] = async () => {
    const [word] = program.args;
    if (word === undefined) return import("./commands/compare.ts");
    const { closest, distance } = await import("fastest-levenshtein");
    const near = closest(word, commands);
    const likely = `linkdiff ${distance(word, near) <= 2 ? near : `check ${word}`}`;
    throw new UserError(phrase.usage.noCommand(word, suggested(likely)));
  };
  define(program.allowExcessArguments().helpCommand("help [command]", commandHelp.help), {
    example: "check my.cpp --problem statement.txt --against friend.cpp",
    options: shared.reports().map((member) => member.helpGroup(help.reportsAtTop)),
    load,
  });
  return program;
}
