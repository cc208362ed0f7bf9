import { perBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { findSecrets } from "../text/secrets.js";
import { listOf, plural } from "../text/wording.js";
import { type Check, inEachFile } from "./check.js";
import { boundedFaults, counterpartOf } from "./safety/file-faults.js";
import { withSkillFiles } from "./safety/skill-files.js";

const credentialsOf = perBlob((blob) => {
  const { text } = blob;
  let [line, position] = [1, 0];
  const credentials = findSecrets(text)
    .filter(({ certain }) => certain)
    .map(({ kind, start, end }) => {
      line += text.slice(position, start).split("\n").length - 1;
      position = start;
      return { kind, line, value: text.slice(start, end).replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "") };
    });
  return groupBy(credentials, ({ value }) => value);
});

export const secret: Check = {
  id: "secret",
  severity: "error",
  followsText: true,
  coversForeignFiles: true,
  find: withSkillFiles(
    inEachFile((file, repository, change) =>
      boundedFaults(credentialsOf, file, counterpartOf(file.path, repository, change)).map(
        ([subject, [{ kind, line }, ...repeats]]) => ({
          path: file.path,
          line,
          // Only a hash of the subject leaves the review.
          subject,
          agents: file.agents,
          // A skill's documents are often copies of a vendor's manual, whose example keys look real.
          severity: file.loads.length ? undefined : "warning",
          explain: (agents) => ({
            what: `This line holds ${withArticle(kind)}${repeats.length ? `, which is in ${plural(repeats.length, "other place")} of the file too` : ""}.`,
            consequence: `Everyone who can read the repository has it, and this file goes to the model of ${listOf(agents)}.`,
            fix: "Revoke it, since it stays in the git history, and name an environment variable in its place.",
          }),
        }),
      ),
    ),
  ),
};

function withArticle(kind: string): string {
  return `${/^(?:[aeiou]|npm|xAI)/i.test(kind) ? "an" : "a"} ${kind}`;
}
