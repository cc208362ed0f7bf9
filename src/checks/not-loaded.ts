import type { Check } from "./check.js";
import { hiddenFiles } from "./loading/hidden-files.js";
import { lostByRename } from "./loading/lost-by-rename.js";
import { strayFiles } from "./loading/stray-files.js";
import { brokenLinks, linksAsText, misencodedFiles } from "./loading/unreadable-files.js";

export const notLoaded: Check = {
  id: "not-loaded",
  severity: "warning",
  find(repository, change) {
    const hits = [
      ...brokenLinks(repository, change),
      ...linksAsText(repository),
      ...misencodedFiles(repository),
      ...strayFiles(repository),
      ...hiddenFiles(repository, change),
    ];
    return change && repository.side === "head" ? [...hits, ...lostByRename(change, hits)] : hits;
  },
};
