import type { Change, Repository } from "../../context/repository.js";
import type { Check, DraftFinding } from "../check.js";
import { hiddenByChange, hiddenFiles } from "./hidden-files.js";
import { lostByRename } from "./lost-by-rename.js";
import { strayFiles } from "./stray-files.js";
import { brokenLinks, linksAsText, misencodedFiles } from "./unreadable-files.js";

export const notLoaded: Check = {
  id: "not-loaded",
  severity: "warning",
  inCommit: (repository) => [...misplacedOrUnreadable(repository), ...hiddenFiles(repository)],
  inChange(change) {
    const hidden = hiddenByChange(change);
    const after = [...misplacedOrUnreadable(change.head, change), ...hidden.after];
    return {
      before: [...misplacedOrUnreadable(change.base), ...hidden.before],
      after: [...after, ...lostByRename(change, after)],
    };
  },
};

/** `change` is the one that leads to this commit, and can tell where a link's target went. */
function misplacedOrUnreadable(repository: Repository, change?: Change): DraftFinding[] {
  return [
    ...brokenLinks(repository, change),
    ...linksAsText(repository),
    ...misencodedFiles(repository),
    ...strayFiles(repository),
  ];
}
