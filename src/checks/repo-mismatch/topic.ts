import type { Change, ContextFile } from "../../context/repository.js";
import { changedPaths } from "../../context/sides.js";
import type { Rewrite } from "../../edits/rewrite.js";
import type { TextTest } from "../../markdown/excerpt.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { folderOf } from "../../text/paths.js";
import type { Location } from "../check.js";

/** One place of a text, held against the repository's settings. A text that no setting speaks to gets none. */
export interface Verdict {
  line: number;
  /** What the text says, to follow "The text": "says to use `npm`". It is the finding's subject. */
  says: string;
  /** What the deciding setting says, to follow its path: "pins `22`". */
  sets: string;
  setting: Location;
  agrees: boolean;
  /** The text is about that very setting, even if the two never agreed. */
  isCertain: boolean;
  rewrite?: Rewrite;
}

/** Something that both a text and a settings file can lay down. */
export interface Topic {
  /** Whether raw text can say anything on the topic. */
  mayConcern: TextTest;
  /** The same for what the change alters in the settings. Undefined when it alters nothing. */
  alteredBy(change: Change): TextTest | undefined;
  /** `change` is given when it alters something that the file may speak of. */
  verdictsOn(file: ContextFile, snapshot: Snapshot, change?: Change): Verdict[];
  consequence: string;
}

/** Whether the settings differ in any folder where the change touches a settings file. */
export function altersFolders(
  change: Change,
  isSettingsFile: (path: string) => boolean,
  settingsFor: (snapshot: Snapshot, folder: string) => string[],
): boolean {
  const folders = new Set(changedPaths(change).filter(isSettingsFile).map(folderOf));
  const differs = (folder: string) =>
    settingsFor(change.base.snapshot, folder).join() !== settingsFor(change.head.snapshot, folder).join();
  // Not `some`, so that all the files are asked for in one batch.
  return [...folders].filter(differs).length > 0;
}
