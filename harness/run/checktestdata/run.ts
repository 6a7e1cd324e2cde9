// Runs a checktestdata script on an input. Its real numbers are doubles here, and its patterns are JavaScript's.

import { type Phrase, phrase } from "../../../words/phrase.ts";
import type { Reply, Tool } from "../../model/solver.ts";
import { type Command, parseChecktestdata, type Term } from "./parse.ts";

type Value = bigint | number | string | boolean;

/** A loop that reads nothing for so many rounds is taken never to end. */
const MOST_IDLE_ROUNDS = 20_000_000;
const MOST_EXPONENT = 1_000_000;
const INTEGER = /0(?!\d)|-?[1-9]\d*/y;
const REAL = /-?(?:0|[1-9]\d*)(?:\.(\d+))?([eE][-+]?\d+)?(?!\d)/y;

class InvalidInput extends Error {
  constructor(readonly reason: Phrase) {
    super(reason.phrase);
  }
}

function arithmetic(operator: string, a: Value, b: Value): Value {
  // JavaScript's operators work on two bigints as on two numbers, so the cast only satisfies the compiler.
  const [x, y] = (typeof a === "bigint" && typeof b === "bigint" ? [a, b] : [Number(a), Number(b)]) as [number, number];
  if ((/[/%]/.test(operator) && Number(y) === 0) || (operator === "^" && (y < 0 || y > MOST_EXPONENT)))
    throw new InvalidInput(phrase.runError.noValue(`${a} ${operator} ${b}`));
  switch (operator) {
    case "+":
      return x + y;
    case "-":
      return x - y;
    case "*":
      return x * y;
    case "/":
      return x / y;
    case "%":
      return x % y;
    default:
      return x ** y;
  }
}

class Interpreter {
  position = 0;
  private idleRounds = 0;
  /** Keyed by a variable's name, and then by its indexes. */
  private readonly variables = new Map<string, Map<string, Value>>();
  private readonly patterns = new Map<string, RegExp>();

  constructor(private readonly input: string) {}

  run(commands: readonly Command[]): void {
    for (const command of commands) this.command(command);
  }

  private command({ name, operands, body, otherwise }: Command): void {
    const [first, second] = operands;
    switch (name) {
      case "SPACE":
      case "NEWLINE":
      case "STRING": {
        const wanted = name === "SPACE" ? " " : name === "NEWLINE" ? "\n" : String(this.value(first));
        if (!this.input.startsWith(wanted, this.position)) throw new InvalidInput(phrase.runError.expected(name));
        this.advance(wanted.length);
        break;
      }
      case "EOF":
        this.require(this.position === this.input.length, phrase.runError.expectedEnd);
        break;
      case "INT":
        this.bounded(BigInt(this.match(INTEGER, phrase.runError.expectedInteger)[0]), operands, operands[2]);
        break;
      case "FLOAT":
      case "FLOATP":
        this.real(operands, name === "FLOATP");
        break;
      case "REGEX": {
        const source = String(this.value(first));
        const pattern = this.patterns.get(source) ?? new RegExp(source, "sy");
        this.patterns.set(source, pattern);
        this.set(second, this.match(pattern, phrase.runError.expected(source))[0]);
        break;
      }
      case "ASSERT":
        this.require(this.value(first) === true, phrase.runError.assertionFails);
        break;
      case "SET":
        for (const one of operands) if (one.kind === "call") this.set(one.operands[0], this.value(one.operands[1]));
        break;
      case "UNSET":
        for (const one of operands) this.itemsOf(one).clear();
        break;
      case "IF":
        this.run(this.value(first) ? body : otherwise);
        break;
      case "REP":
      case "WHILE":
        this.loop(name === "REP", undefined, operands, body);
        break;
      case "REPI":
      case "WHILEI":
        this.loop(name === "REPI", first, operands.slice(1), body);
        break;
      default:
        throw new InvalidInput(phrase.runError.unknownCommand(name));
    }
  }

  private loop(
    isCounted: boolean,
    counter: Term | undefined,
    [test, between]: readonly Term[],
    body: readonly Command[],
  ): void {
    const count = isCounted ? Number(this.value(test)) : 0;
    const separator = between?.kind === "call" ? { ...between, body: [], otherwise: [] } : undefined;
    for (let round = 0; ; round++) {
      this.set(counter, BigInt(round));
      if (isCounted ? round >= count : !this.value(test)) return;
      this.require(++this.idleRounds < MOST_IDLE_ROUNDS, phrase.runError.endlessLoop);
      if (round > 0 && separator) this.command(separator);
      this.run(body);
    }
  }

  private real(operands: readonly Term[], hasDecimals: boolean): void {
    const [text, decimals = "", exponent] = this.match(REAL, phrase.runError.expectedReal);
    const [variable, notation] = operands.slice(hasDecimals ? 4 : 2);
    if (hasDecimals) this.bounded(decimals.length, operands.slice(2));
    if (notation?.kind === "call")
      this.require((notation.name === "SCIENTIFIC") === Boolean(exponent), phrase.runError.expected(notation.name));
    this.bounded(Number(text), operands, variable);
  }

  private bounded(value: bigint | number, [lower, upper]: readonly Term[], variable?: Term): void {
    const [least, most] = [this.value(lower), this.value(upper)];
    if (value < (least as number) || value > (most as number))
      throw new InvalidInput(phrase.runError.outOfRange(String(value), String(least), String(most)));
    this.set(variable, value);
  }

  private value(term: Term | undefined): Value {
    if (term === undefined) throw new InvalidInput(phrase.runError.missingOperand);
    if (term.kind === "value") return term.value;
    const { name, operands } = term;
    if (term.kind === "variable") return this.itemsOf(term).get(this.indexOf(term)) ?? this.unset(name);
    if (name === "ISEOF") return this.position === this.input.length;
    if (name === "UNIQUE") {
      const lists = operands.map((one) => this.itemsOf(one));
      return (
        new Set([...lists[0].keys()].map((index) => lists.map((list) => list.get(index)).join(" "))).size ===
        lists[0].size
      );
    }
    const a = this.value(operands[0]);
    if (name === "INARRAY") return [...this.itemsOf(operands[1]).values()].includes(a);
    if (name === "MATCH") return this.position < this.input.length && String(a).includes(this.input[this.position]);
    if (name === "STRLEN") return BigInt(String(a).length);
    if (operands.length === 1) return name === "!" ? !a : arithmetic("-", 0n, a);
    if (name === "&&" || name === "||") return Boolean(a) === (name === "||") ? a : this.value(operands[1]);
    const b = this.value(operands[1]);
    if (!/[<>=]/.test(name)) return arithmetic(name, a, b);
    return a < b
      ? name.startsWith("<") || name === "!="
      : a > b
        ? name.startsWith(">") || name === "!="
        : /^[<>=]=$/.test(name);
  }

  private unset(name: string): never {
    throw new InvalidInput(phrase.runError.noValue(name));
  }

  private itemsOf(variable: Term): Map<string, Value> {
    const name = variable.kind === "variable" ? variable.name : "";
    const items = this.variables.get(name) ?? new Map<string, Value>();
    this.variables.set(name, items);
    return items;
  }

  private indexOf(variable: Term): string {
    return variable.kind === "variable" ? variable.operands.map((index) => this.value(index)).join() : "";
  }

  private set(variable: Term | undefined, value: Value): void {
    if (variable) this.itemsOf(variable).set(this.indexOf(variable), value);
  }

  private match(pattern: RegExp, otherwise: Phrase): RegExpExecArray {
    pattern.lastIndex = this.position;
    const found = pattern.exec(this.input);
    if (!found) throw new InvalidInput(otherwise);
    this.advance(found[0].length);
    return found;
  }

  private advance(length: number): void {
    this.position += length;
    if (length > 0) this.idleRounds = 0;
  }

  private require(holds: boolean, otherwise: Phrase): void {
    if (!holds) throw new InvalidInput(otherwise);
  }
}

/** The tool exits as an ICPC validator does: with 42 for a valid input, and 43 for an invalid one. */
export function checktestdataTool(name: string, script: string): Tool {
  const commands = [...parseChecktestdata(script, name), { name: "EOF", operands: [], body: [], otherwise: [] }];
  const run = async (bytes: Uint8Array): Promise<Reply> => {
    const [input, reply] = [Buffer.from(bytes).toString("latin1"), { output: new Uint8Array(), cpuSeconds: 0 }];
    const interpreter = new Interpreter(input);
    try {
      interpreter.run(commands);
      return { ...reply, code: 42, words: "" };
    } catch (error) {
      // A pattern that JavaScript cannot read is a SyntaxError.
      if (!(error instanceof InvalidInput || error instanceof SyntaxError)) throw error;
      const line = input.slice(0, interpreter.position).split("\n").length;
      const cause = error instanceof InvalidInput ? error.reason : error.message;
      return { ...reply, code: 43, words: phrase.reading.onLine(line, cause) };
    }
  };
  return { name, call: () => ({ run, release: async () => {} }) };
}
