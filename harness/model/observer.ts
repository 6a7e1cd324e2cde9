import type { Text } from "../../words/phrase.ts";
import type { Finding, Suspect } from "./report.ts";

/** Callbacks for a command's progress. */
export interface Observer {
  /** A solver's first failure is small enough to show, and the search for a smaller one may take seconds. */
  shrinking?(solver: string, example: Text): void;
  /**
   * A solver's first wrong answer is shrunk and confirmed. The diagnosis, which may take as long again, is still to
   * come.
   */
  shrunk?(solver: string, finding: Finding): void;
  finding?(solver: string, finding: Finding): void | Promise<void>;
  /** `fix` has a patch that passes all the small inputs. The full check, which takes far longer, is still to come. */
  promising?(suspect: Suspect, diff: string): void;
  progress?(solver: string, title: Text, queries: number): void;
  /** One more solver is finished. */
  done?(): void;
}
