import { alwaysLoadedBy } from "../../agents/sessions.js";
import { lineKeysOf } from "../../context/known-lines.js";
import { isLabel, paragraphsOf } from "../../rules/prose/paragraphs.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { textOfLines } from "../../text/lines.js";
import { code } from "../../text/quote.js";
import { formatNumber, listOf } from "../../text/wording.js";
import type { Piece, Topic } from "../advice.js";

const MOST_README_LETTERS = 50_000;
const LEAST_LETTERS = 30;
const LEAST_COPIED_LETTERS = 200;

// Joined, so that a copy is found however its lines are wrapped.
const joinedKeysOf = perBlob((blob) => lineKeysOf(blob).join("").slice(0, MOST_README_LETTERS));

export const readmeCopy: Topic<Piece & { readme: string }> = {
  subject: "README copy",
  least: 1,
  isEnough: (pieces, { blob }) => textOfLines(pieces, blob.lines).length >= LEAST_COPIED_LETTERS,
  agentsOf: alwaysLoadedBy,
  piecesOf({ path: own, blob }, { snapshot, files }) {
    const path = snapshot.children("").find((name) => /^readme\.md$/i.test(name));
    const readme = path && snapshot.read(path);
    // The README may be a link to this file, of which `blob` can be an excerpt.
    if (!readme || readme === files.get(own)?.blob) return [];
    return paragraphsOf(blob).flatMap(({ line, endLine, text, spans }) => {
      const words = lineKeysOf(blob)
        .slice(line - 1, endLine)
        .join("");
      // Commands and rules are what the file is for, even where the README has them too.
      const describes =
        isLabel(text, Infinity) && !spans.some(({ kind, value }) => kind === "code" && value.includes(" "));
      const isCopy = words.length >= LEAST_LETTERS && describes && joinedKeysOf(readme).includes(words);
      return isCopy ? { line, endLine, readme: path } : [];
    });
  },
  explain: ({ pieces, tokens, agents }) => ({
    what: `This text repeats ${code(pieces[0].readme)}, which an agent can read when it needs to.`,
    consequence: `The copy takes ${formatNumber(tokens)} tokens in every request of ${listOf(agents)}.`,
    fix: "Replace it with one line that names the README.",
  }),
};
