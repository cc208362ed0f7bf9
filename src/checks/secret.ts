import { perBlob } from "../snapshot/text-blob.js";
import { groupBy } from "../text/group.js";
import { findSecrets } from "../text/secrets.js";
import { listOf, plural } from "../text/wording.js";
import { type Check, inEachFile } from "./check.js";
import { boundedFaults, counterpartOf } from "./safety/file-faults.js";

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
  find: inEachFile((file, repository, change) =>
    boundedFaults(credentialsOf, file, counterpartOf(file.path, repository, change)).map(
      ([subject, [{ kind, line }, ...repeats]]) => ({
        path: file.path,
        line,
        // Only a hash of the subject leaves the review.
        subject,
        agents: file.agents,
        explain: (agents) => ({
          what: `This line holds ${/^(?:[aeiouAEIOU]|npm|xAI)/.test(kind) ? "an" : "a"} ${kind}${repeats.length ? `, which the file repeats ${plural(repeats.length, "time")}` : ""}.`,
          consequence: `Everyone who can read the repository has it, and this file goes to the model of ${listOf(agents)}.`,
          fix: "Revoke it, since it stays in the git history, and name an environment variable in its place.",
        }),
      }),
    ),
  ),
};
