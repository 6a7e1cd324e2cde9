import type { Text } from "../../words/phrase.ts";
import type { Finding, Suspect } from "./report.ts";

/** Told of a command's work as it goes. */
export interface Observer {
  /** A solver's first failure is small enough to show, and the search for a smaller one may take seconds. */
  shrinking?(solver: string, example: Text): void;
  /** A solver's first wrong answer is shrunk and confirmed. Its diagnosis may take as long again. */
  shrunk?(solver: string, finding: Finding): void;
  finding?(solver: string, finding: Finding): void | Promise<void>;
  /** `fix` has a patch that mends all its small inputs. The check of it takes far longer than finding it did. */
  promising?(suspect: Suspect, diff: string): void;
  progress?(solver: string, title: Text, queries: number): void;
  /** One more solver is finished. */
  done?(): void;
}
