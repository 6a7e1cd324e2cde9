// What the harness has to say is kept as a key and its facts, and is put into words when a report is written.
import { type Catalogue, en } from "./en/catalogue.ts";

/** An entry of the catalogues, such as `hint.size`, with its arguments. */
export interface Phrase {
  readonly phrase: string;
  readonly args: readonly unknown[];
}

/** A plain string is the same in every language: a name, a program's output, or a message from the system. */
export type Text = string | Phrase;

/** A value with each of its phrases put into words. */
export type Worded<T> = T extends Phrase ? string : T extends object ? { [K in keyof T]: Worded<T[K]> } : T;

type Argument<T> = string extends T ? T | Phrase : T extends readonly string[] ? readonly Argument<T[number]>[] : T;
type Maker<Entry> = Entry extends (...args: infer Args) => string
  ? (...args: { [At in keyof Args]: Argument<Args[At]> }) => Phrase
  : Phrase;
type Makers = { readonly [S in keyof Catalogue]: { readonly [K in keyof Catalogue[S]]: Maker<Catalogue[S][K]> } };
type Sections = Record<string, Record<string, string | ((...args: never[]) => string)>>;

function mapValues<T, U>(record: Record<string, T>, change: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

/** Has the shape of a catalogue: `phrase.hint.size(2, 32)` is the phrase for `en.hint.size(2, 32)`. */
export const phrase = mapValues(en as Sections, (section, name) =>
  mapValues(section, (entry, key) => {
    const make = (...args: unknown[]): Phrase => ({ phrase: `${name}.${key}`, args });
    return typeof entry === "string" ? make() : make;
  }),
) as Makers;

export function isPhrase(value: unknown): value is Phrase {
  return typeof value === "object" && value !== null && "phrase" in value && "args" in value;
}

/** `met` is told of each outermost phrase. */
export function worded<T>(value: T, words: Catalogue, met?: (found: Phrase) => void): Worded<T> {
  const walk = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(walk);
    if (typeof part !== "object" || part === null) return part;
    if (!isPhrase(part)) return mapValues(part as Record<string, unknown>, walk);
    met?.(part);
    const [section, key] = part.phrase.split(".");
    const entry = (words as Sections)[section][key];
    return typeof entry === "string" ? entry : entry(...(worded(part.args, words) as never[]));
  };
  return walk(value) as Worded<T>;
}

export function inEnglish<T>(value: T): Worded<T> {
  return worded(value, en);
}

/** The text with each plain string in it changed, such as a scratch path that the user should not see. */
export function rewritten<T extends Text>(text: T, change: (plain: string) => string): T {
  const walk = (part: unknown): unknown => {
    if (typeof part === "string") return change(part);
    if (Array.isArray(part)) return part.map(walk);
    return isPhrase(part) ? { ...part, args: part.args.map(walk) } : part;
  };
  return walk(text) as T;
}

/** Keeps each text once, in the order in which they came. */
export class TextSet implements Iterable<Text> {
  private readonly texts = new Map<string, Text>();

  constructor(texts: Iterable<Text> = []) {
    for (const text of texts) this.add(text);
  }

  add(text: Text): void {
    this.texts.set(inEnglish(text), text);
  }

  [Symbol.iterator](): Iterator<Text> {
    return this.texts.values();
  }
}
