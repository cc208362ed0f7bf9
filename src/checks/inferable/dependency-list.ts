import { alwaysLoadedBy } from "../../agents/sessions.js";
import type { Block } from "../../markdown/blocks.js";
import { documentOf } from "../../markdown/document.js";
import { dependenciesIn } from "../../project/dependencies.js";
import { listsDependencies, speaksOfDependencies } from "../../rules/listings.js";
import { isLabel } from "../../rules/prose/paragraphs.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import { groupBy } from "../../text/group.js";
import { code } from "../../text/quote.js";
import { formatNumber, listOf } from "../../text/wording.js";
import type { Piece, Topic } from "../advice.js";

interface Entry extends Piece {
  manifest: string;
}

const LEAST_ENTRIES = 5;
const LABEL_WORDS = 7;
const MOST_MANIFESTS = 8;
const MANIFESTS = [
  "package.json",
  "pyproject.toml",
  "requirements.txt",
  "Cargo.toml",
  "go.mod",
  "Gemfile",
  "composer.json",
];

export const dependencyList: Topic<Entry> = {
  subject: "dependency list",
  least: LEAST_ENTRIES,
  agentsOf: alwaysLoadedBy,
  mayBeIn: speaksOfDependencies,
  piecesOf({ blob }, { snapshot }) {
    if (!speaksOfDependencies(blob.text)) return [];
    const blocks = documentOf(blob).blocks.filter(listsDependencies);
    const sectionOf = ({ headings }: Block) =>
      headings.find(({ text }) => speaksOfDependencies(text)) ?? headings.at(-1);
    return [...groupBy(blocks, sectionOf).values()].flatMap((section) => {
      const lines = section.flatMap(linesOf);
      if (lines.length < LEAST_ENTRIES) return [];
      const manifests = manifestsNearRoot(snapshot);
      const entries = lines.flatMap(({ text, ...piece }) => {
        const words = isLabel(text, LABEL_WORDS) ? (text.match(NAME) ?? []).map(plainName) : [];
        const manifest = manifests.find(({ names }) => words.some((word) => names.has(word)));
        return manifest ? { ...piece, manifest: manifest.path } : [];
      });
      return entries.length >= Math.max(LEAST_ENTRIES, lines.length / 2) ? entries : [];
    });
  },
  explain: ({ pieces, tokens, agents }) => ({
    what: `This list repeats ${formatNumber(pieces.length)} dependencies from ${listOf([...new Set(pieces.map(({ manifest }) => code(manifest)))])}.`,
    consequence: `It takes ${formatNumber(tokens)} tokens in every request of ${listOf(agents)}, and goes out of date with upgrades.`,
    fix: "Keep only those that come with a rule, such as which of two to use.",
  }),
};

function manifestsNearRoot(snapshot: Snapshot): { path: string; names: Set<string> }[] {
  return MANIFESTS.flatMap((name) => snapshot.named(name))
    .filter((path) => path.split("/").length <= 2)
    .sort((a, b) => a.length - b.length)
    .slice(0, MOST_MANIFESTS)
    .map((path) => ({ path, names: new Set(dependenciesIn(snapshot, path)?.map(({ name }) => plainName(name))) }));
}

function linesOf({ kind, item, text, line, endLine, textLine = line }: Block): (Piece & { text: string })[] {
  // "React, Zod, Express, Prisma and Lodash" is a list too.
  const names = kind === "paragraph" && !item && isLabel(text, 40) ? text.split(/,| and /) : [];
  if (names.length >= LEAST_ENTRIES) return names.map((name) => ({ line, endLine, text: name }));
  if (kind !== "code") return item || kind === "row" ? [{ line, endLine, text }] : [];
  return text
    .split("\n")
    .map((content, index) => ({ line: textLine + index, endLine: textLine + index, text: content }))
    .filter((entry) => /\d/.test(entry.text));
}

const NAME = /@?[a-z][\w./-]*/gi;

// People write "Next.js" for next, and "cobra" for github.com/spf13/cobra.
function plainName(name: string): string {
  return name
    .toLowerCase()
    .replace(/\.js$|\/v\d+$|\.$/, "")
    .replace(/^[a-z]+\.[a-z]+\/(?:.*\/)?/, "")
    .replaceAll("_", "-");
}
