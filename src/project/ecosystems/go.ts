// https://go.dev/ref/mod#go-mod-file
import type { TextBlob } from "../../snapshot/text-blob.js";
import { folderOf, nameOf } from "../../text/paths.js";
import type { Declaration, Ecosystem } from "../ecosystem.js";
import { fromText, taskOn } from "../readers/manifest.js";
import { atLeast, pinFile, requirement, versionOnLine } from "../readers/version.js";
import { misePins } from "./mise.js";

/** The entries of one directive, written singly or as a block. Undefined for a file that is no module's. */
function entriesOf({ text, lines }: TextBlob, directive: string): Declaration[] | undefined {
  if (!/^module\b/m.test(text) || /^<{7} /m.test(text)) return undefined;
  let block: string | undefined;
  return lines.flatMap((written, index) => {
    const words = written.split("//")[0]?.match(/[^\s(]+|\(/g) ?? [];
    if (words[1] === "(" || words[0] === ")") {
      block = words[1] && words[0];
      return [];
    }
    const [verb, name, version] = block ? [block, ...words] : words;
    return verb === directive && name && !written.includes("// indirect") ? { name, version, line: index + 1 } : [];
  });
}

export const go: Ecosystem = {
  tasks: [
    {
      id: "go-tool",
      noun: "tool",
      files: ["go.mod"],
      parts: /(?:^|\/)[\w.-]*tools?\.mod$/,
      scope: "repository",
      // The toolchain has tools of its own.
      isOpen: true,
      runners: { go: { run: "tool", folder: "-C", opaque: "-modfile" } },
      read: fromText((blob) => {
        const tools = entriesOf(blob, "tool")?.flatMap(({ name, line }) => [
          taskOn(line, name),
          taskOn(line, nameOf(name.replace(/\/v\d+$/, ""))),
        ]);
        return tools && { tasks: tools };
      }),
    },
    {
      id: "go-command",
      noun: "command",
      files: ["main.go"],
      scope: "repository",
      // Its main function may be in a file of any name.
      isOpen: true,
      runners: { go: { run: "run", namesIn: /(?<=^\.\/)[\w/-]*\w(?=\/?$)/g, valued: "-tags -ldflags", opaque: "-C" } },
      read: (snapshot, path) => snapshot.entry(path) && { tasks: [taskOn(1, folderOf(path))] },
      // A folder that is gone is a stale path.
      hasOther: (_, folder, snapshot) =>
        !snapshot.isFolder(folder) || snapshot.children(folder).some((name) => name.endsWith(".go")),
    },
  ],
  dependencies: [{ paths: /(?:^|\/)go\.mod$/, read: (blob) => entriesOf(blob, "require") }],
  runtimes: [
    {
      name: "Go",
      spellings: ["golang"],
      sources: [
        pinFile(".go-version"),
        ...misePins("go", "golang"),
        requirement("go.mod", versionOnLine(/^go (\d[\d.]*)/), atLeast),
      ],
    },
  ],
};
