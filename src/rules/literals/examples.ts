import { documentOf } from "../../markdown/document.js";
import { perBlob } from "../../snapshot/text-blob.js";
import { isGeneral, type Order } from "../claims/claim.js";
import { claimsOf } from "../claims/claims.js";

/** A command that a file bans, and gives in one of its own shell blocks. */
export interface BannedExample {
  ban: Order;
  command: string;
  line: number;
}

const SHELL = /^(?:sh|bash|shell|zsh|console)$/;
const SHOWS_WRONG_WAY =
  /\b(?:never|not|no|avoid|wrong|bad|incorrect|instead|forbidden|anti|before|old|dangerous|blocked)\b|n['’]t\b|[❌✗🚫⛔]/iu;
const MOST_BANS = 50;

export const bannedExamplesOf = perBlob((blob): BannedExample[] => {
  if (!/```(?:sh|bash|zsh|console)/.test(blob.text)) return [];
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
