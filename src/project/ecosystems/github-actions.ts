// https://docs.github.com/actions/reference/workflows-and-actions/workflow-syntax#jobsjob_idstepsuses
import { yamlOf } from "../../snapshot/settings-file.js";
import type { Ecosystem } from "../ecosystem.js";
import { declarationsMatching } from "../readers/manifest.js";

export const githubActions: Ecosystem = {
  dependencies: [
    {
      paths: /^\.github\/workflows\/[^/]+\.ya?ml$|(?:^|\/)action\.ya?ml$/,
      read: (blob) => yamlOf(blob) && declarationsMatching(blob, /^[\s-]*uses: *["']?([\w-]+\/[\w./-]+)@([\w.-]+)/g),
      // A commit's id is no version.
      asRange: (version) => (/^v\d/.test(version) ? version : "*"),
    },
  ],
};
