// Commander speaks only English, so its headings and its own errors are put into the user's language here.

import { Command, type ErrorOptions, type HelpConfiguration } from "commander";
import stringWidth from "string-width";
import { wrap } from "../reports/terminal/layout.ts";
import { UserError } from "../text/user-error.ts";
import { type Phrase, phrase } from "../words/phrase.ts";
import { words } from "./language.ts";

const { help, commandHelp } = words;
const { usage } = phrase;

const TITLES: Record<string, string> = { "Usage:": help.usage, "Options:": help.options, "Commands:": help.commands };

const withPlaceholders = (term: string): string =>
  term.replace("[options]", help.optionsWord).replace("[command]", help.commandWord);

const HELP: HelpConfiguration = {
  styleTitle: (title) => TITLES[title] ?? title,
  styleUsage: withPlaceholders,
  styleSubcommandTerm: withPlaceholders,
  optionDescription: ({ description, argChoices }) =>
    argChoices ? help.choices(description, argChoices) : description,
  // Chinese has wide characters, and no spaces to break a line at.
  displayWidth: (text) => stringWidth(text),
  boxWrap: (text, width) =>
    text
      .split("\n")
      .flatMap((line) => wrap(line, width))
      .join("\n"),
};

export class LocalisedCommand extends Command {
  constructor(name?: string) {
    super(name);
    this.configureHelp(HELP).helpOption("-h, --help", commandHelp.help).exitOverride();
  }

  override createCommand(name?: string): Command {
    return new LocalisedCommand(name);
  }

  override error(message: string, { code }: ErrorOptions = {}): never {
    // The message is the only place where commander gives the name, and the options that it suggests.
    const [, name = "", suggestions = ""] = /'(.*)'(.*)/s.exec(message) ?? [];
    const known: Record<string, Phrase | undefined> = {
      "commander.missingArgument": usage.missingArgument(name),
      "commander.optionMissingArgument": usage.missingValue(name),
      "commander.missingMandatoryOptionValue": usage.missingOption(name),
      "commander.unknownOption": usage.unknownOption(name, suggestions.match(/--[\w-]+/g) ?? []),
      "commander.excessArguments": usage.tooManyArguments(name, this.registeredArguments.length, this.args.length),
    };
    throw new UserError(known[code ?? ""] ?? usage.other(message));
  }
}
