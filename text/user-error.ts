import { inEnglish, type Phrase, phrase, type Text } from "../words/phrase.ts";

/** A problem that the user can mend. Its text, in their language, is all that they are shown. */
export class UserError extends Error {
  override readonly name: string = "UserError";

  constructor(readonly text: Phrase) {
    super(inEnglish(text));
  }
}

/** The cause of an error in plain words, without the system call. */
export function causeOf(error: unknown): Text {
  if (error instanceof UserError) return error.text;
  if (!(error instanceof Error)) return String(error);
  const known: Record<string, Phrase | undefined> = phrase.errno;
  return known[(error as NodeJS.ErrnoException).code ?? ""] ?? error.message;
}
