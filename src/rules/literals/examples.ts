import { documentOf } from "../../markdown/document.js";
import { excerptOf } from "../../markdown/excerpt.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { isGeneral, type Order } from "../claims/claim.js";
import { claimsOf } from "../claims/claims.js";

/** A command that a file bans, and gives in one of its own shell blocks. */
interface BannedExample {
  ban: Order;
  command: string;
  line: number;
}

const SHELL = /^(?:sh|bash|shell|zsh|console)$/;
const SHOWS_WRONG_WAY =
  /\b(?:never|not|no|avoid|wrong|bad|incorrect|instead|forbidden|anti|before|old|dangerous|blocked)\b|n['’]t\b|[❌✗🚫⛔]/iu;
const MOST_BANS = 50;
const MOST_SPANS = 1000;

export const bannedExamplesOf = perBlob((file): BannedExample[] => {
  const spans = /(?:```|~~~) *(?:sh|bash|zsh|console)/.test(file.text) ? spansThatOpenLines(file.text) : [];
  if (!spans.length) return [];
  const blob = excerptOf(file, (text) => spans.some((span) => text.includes(span)));
  const bans = claimsOf(blob)
    .filter(
      (claim): claim is Order =>
        claim.kind === "order" && claim.negated && isGeneral(claim) && !claim.clause.isContrast,
    )
    .filter(({ span = "", scope }) => /^[a-z][\w-]* \S/.test(span) && !scope.subject.size)
    .slice(0, MOST_BANS);
  return documentOf(blob).blocks.flatMap(({ language, text, textLine = 1, leadIns, headings }) => {
    if (!bans.length || !SHELL.test(language ?? "")) return [];
    const comments = text.match(/(?:^|\s)#.*/g) ?? [];
    const around = [...comments, ...[...leadIns, ...headings.slice(-1)].map((title) => title.text)];
    if (around.some((words) => SHOWS_WRONG_WAY.test(words))) return [];
    return text.split("\n").flatMap((written, index) => {
      const command = written.replace(/^\s*(?:\$ )?|\s#.*/g, "").trim();
      const ban = bans.find(({ span = "" }) => command === span || (/ -/.test(span) && command.startsWith(`${span} `)));
      return ban ? { ban, command, line: textLine + index } : [];
    });
  });
});

/** The commands that stand both in a code span and at the start of a line. It spares most files their parse. */
function spansThatOpenLines(text: string): string[] {
  const quoted = new Set(text.match(/(?<=`)[a-z][\w-]* [^`\n]{1,200}(?=`)/g));
  const lines = quoted.size ? text.replace(/^[ \t>]*(?:\$ )?/gm, "") : "";
  return [...quoted].slice(0, MOST_SPANS).filter((span) => lines.includes(`\n${span}`));
}
