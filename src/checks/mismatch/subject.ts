import type { Snapshot } from "../../snapshot/snapshot.js";
import type { Location } from "../check.js";
import type { ContextFile } from "../repository.js";
import type { Rewrite } from "../rewrite.js";

/** One place of a text, held against the repository's settings. A text that no setting speaks to gets none. */
export interface Verdict {
  line: number;
  /** What the text says, to follow "The text": "says to use `npm`". Equal words make one finding. */
  says: string;
  /** What the deciding setting says, to follow its path: "pins Node `22`". */
  sets: string;
  setting: Location;
  agrees: boolean;
  /** The text is about that very setting, even if the two never agreed. */
  isCertain: boolean;
  rewrite?: Rewrite;
}

/** Something that both a rule and a settings file can lay down. */
export interface Subject {
  /** Tests raw text for whether it can say anything on the subject. */
  words: RegExp;
  isSettingsFile(path: string): boolean;
  /** Equal for two commits whose settings for this folder say the same. */
  digest(snapshot: Snapshot, folder: string): string;
  verdictsOn(file: ContextFile, snapshot: Snapshot): Verdict[];
  consequence: string;
}
