import { alwaysLoadedBy } from "../../agents/sessions.js";
import type { Block } from "../../markdown/blocks.js";
import { documentOf } from "../../markdown/document.js";
import { treeEntriesOf } from "../../project/tree-diagram.js";
import { listsLayout, prescribesLayout } from "../../rules/listings.js";
import { isLabel } from "../../rules/prose/paragraphs.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { groupBy } from "../../text/group.js";
import { lineCounter } from "../../text/lines.js";
import { nameOf } from "../../text/paths.js";
import { formatNumber, listOf } from "../../text/wording.js";
import type { Piece, Topic } from "../advice.js";

interface Entry extends Piece {
  name: string;
  note: string;
}

const LEAST_ENTRIES = 5;
const LABEL_WORDS = 4;

export const directoryTree: Topic = {
  subject: "directory tree",
  least: LEAST_ENTRIES,
  agentsOf: alwaysLoadedBy,
  piecesOf({ blob }, { snapshot }) {
    const blocks = documentOf(blob).blocks.filter((block) => !prescribesLayout(block));
    const lists = groupBy(
      blocks.filter((block) => block.item && listsLayout(block)),
      ({ headings }) => headings.at(-1),
    );
    return [...blocks.map(drawnEntries), ...[...lists.values()].map((items) => items.flatMap(listedEntry))]
      .flatMap((entries) => plainListing(entries, snapshot))
      .sort((a, b) => a.line - b.line);
  },
  explain: ({ pieces, tokens, agents }) => ({
    what: `This listing names ${formatNumber(pieces.length)} files and folders that an agent can list for itself.`,
    consequence: `It takes ${formatNumber(tokens)} tokens in every request of ${listOf(agents)}, and goes out of date as files move.`,
    fix: "Keep only the entries whose purpose the name does not tell.",
  }),
};

function drawnEntries({ kind, text, line, textLine = line }: Block): Entry[] {
  if (kind !== "code" && !(kind === "paragraph" && /[├└]/.test(text))) return [];
  const lineOf = lineCounter(text, textLine);
  return treeEntriesOf(text).map(({ name, start }) => {
    const at = lineOf(start);
    const [note = ""] = text.slice(start + name.length, start + 500).split("\n", 1);
    return { line: at, endLine: at, name, note };
  });
}

function listedEntry({ text, line, endLine }: Block): Entry[] {
  const [, name, note = ""] = /^`?([\w@.-]*[./][\w@./-]*)`?(.*)$/s.exec(text.slice(0, 500)) ?? [];
  return name ? [{ line, endLine, name, note }] : [];
}

/** The entries that only repeat the file system, if most do. A map with real notes, or of other files, says more. */
function plainListing(entries: Entry[], snapshot: Snapshot): Entry[] {
  if (entries.length < LEAST_ENTRIES) return [];
  const plain = entries.filter(
    ({ name, note }) => isLabel(note, LABEL_WORDS) && snapshot.named(nameOf(name.replace(/\/$/, ""))).length > 0,
  );
  return plain.length >= Math.max(LEAST_ENTRIES, entries.length * 0.6) ? plain : [];
}
