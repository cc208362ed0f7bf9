// Whether a place that writes a name means the thing that is gone, and takes it to be there.
import { isCompound, isHyphenated, type NameMention } from "../../project/name-mentions.js";
import { isTest } from "../../project/source-text.js";
import type { Caveat } from "../../rules/caveat-cues.js";
import {
  hasCaveat,
  hasCaveatAbove,
  isHistory,
  isNearRemoval,
  isPlaceholder,
  isRejected,
  wordsAfter,
  wordsBefore,
} from "../../rules/caveats.js";
import { isGeneric } from "../homes.js";
import type { Vintage } from "../removals.js";
import type { ContextFile } from "../repository.js";
import { escapeRegExp } from "../rewrite.js";
import type { GoneName } from "./gone-name.js";

export interface Citation {
  file: ContextFile;
  mention: NameMention;
  gone: GoneName;
}

const NAMES_A_TOOL = /\b(?:via|with|using|uses?|by|on)\s+$/i;
const RUNS_A_PROGRAM = /\b(?:npx|bunx|exec|dlx|uvx|run|install|add|i) +(?:-\S+ +)*$/;
const OTHER_PROGRAM =
  /(?:^|[`|;&($])\s*(?:git|gh|docker|kubectl|curl|pip|npm|pnpm|yarn|bun|npx|uv|cargo|go|dotnet|pytest|brew|aws|jq|rg|grep|claude|codex)\b(?![^`]* (?:run|--) )[^`|;&]*$/;

export function means(mention: NameMention, gone: GoneName, file: ContextFile): boolean {
  const { block, start, end } = mention;
  const line =
    block.text
      .slice(Math.max(start - 200, 0), start)
      .split("\n")
      .at(-1) ?? "";
  const sides = { before: line, after: block.text.slice(end, end + 40) };
  if (gone.kind === "dependency") return meansDependency(mention, sides);
  if (gone.kind === "module")
    return !/[\w.]$/.test(sides.before) && !/^\.(?:py|rs|java|kt)\b/.test(sides.after) && mention.form !== "prose";
  if (gone.kind === "definition" || gone.kind === "term") return meansCode(mention, gone, file, sides);
  return meansListed(mention, gone, sides);
}

export function takesForGranted({ file, mention, gone }: Citation, vintage: Vintage): boolean {
  const { kind, step } = gone;
  if (isHistory(mention) || isRejected(mention) || hasCaveat(mention, ["absent"])) return false;
  const isInCode = kind === "definition" || kind === "term" || kind === "dependency";
  // History holds so many names that a text about any project may match one.
  if (isInCode && (step.commit || mention.form === "fence") && isGeneric(file, step.before)) return false;
  if (isInCode && step.commit && /^[A-Z][a-z]+$/.test(mention.name) && kind !== "dependency") return false;
  if (vintage === "older") return true;
  if (!step.commit) return !hasCaveatAbove(mention, ["absent"]);
  // Whoever wrote the line after the removal may be telling of it, or of something else of that name.
  const doubts: Caveat[] = ["absent", "negated", "example", "optional", "elsewhere"];
  if (!isInCode || isNearRemoval(mention) || hasCaveat(mention, doubts) || hasCaveatAbove(mention, doubts))
    return false;
  return vintage === "reworded" || (mention.form === "span" && kind !== "term" && /.[A-Z_-]/.test(mention.name));
}

interface Sides {
  before: string;
  after: string;
}

function isPartOfPath({ before, after }: Sides): boolean {
  return (
    /[/\\]$/.test(before) ||
    /^(?:\/|(?:\.\w+)*\.(?:[cm]?[jt]sx?|py|r[bs]|go|java|kt|cs|[ch]|sh|md|json|ya?ml|toml)\b)/.test(after)
  );
}

function meansCode({ name, form }: NameMention, { kind, change }: GoneName, file: ContextFile, sides: Sides): boolean {
  const { before, after } = sides;
  const { text } = file.blob;
  // A script in the text has variables of its own.
  if (isPartOfPath(sides) || (text.includes(`${name}=`) && (text.includes(`$${name}`) || text.includes(`\${${name}`))))
    return false;
  if (name.startsWith("--")) {
    const program = form === "prose" ? undefined : /(?:^|`)\s*(?:\$ )?([\w./-]+) [^`]*$/.exec(before)?.[1];
    const isOwnProgram = (before.match(/[\w.-]{2,}/g) ?? []).some((word) => change.path.includes(word));
    return !OTHER_PROGRAM.test(before) && (name.lastIndexOf("-") > 1 || (!!program && isOwnProgram));
  }
  if (isHyphenated(name)) return form === "span" && before.endsWith("`") && after.startsWith("`");
  if (!isCompound(name))
    return (
      form === "span" && before.endsWith("`") && (/^[A-Z]/.test(name) ? /^[`.:<(]/.test(after) : after.startsWith("("))
    );
  if (form === "span") return true;
  // Samples bring names of their own, and prose has products such as OpenRouter.
  if (form === "prose") return kind === "definition" && !/^[A-Z][a-z]+[A-Z][A-Za-z]?[a-z]*$/.test(name);
  if (kind !== "definition" || isPlaceholder(name)) return false;
  const defines = `\\b(?:const|let|var|val|function|def|class) ${escapeRegExp(name)}\\b|^[ \\t]*${escapeRegExp(name)} = `;
  return /^[A-Z\d_]+$/.test(name)
    ? !/\$\{?$/.test(before)
    : !isTest(change.path) && !file.blob.memo(defines, () => new RegExp(defines, "m").test(file.blob.text));
}

function meansDependency(mention: NameMention, { before, after }: Sides): boolean {
  const { name, form } = mention;
  // A command that runs it is stale-command's to report.
  if (RUNS_A_PROGRAM.test(before) || /[\w./@-]$/.test(before) || /^\.\w/.test(after)) return false;
  if (form === "fence") return /\b(?:import|from|require)\b/.test(before);
  if (form === "span") return before.endsWith("`") && /^[`/@]/.test(after);
  if (/[-/\d]/.test(name)) return true;
  // Many packages are named after an everyday word.
  if (!/^[A-Z]/.test(name))
    return NAMES_A_TOOL.test(wordsBefore(mention)) && /^(?:[.,;:)]|\s*$| (?:for|and|to)\b)/.test(wordsAfter(mention));
  return /(?:[a-z,:(+] ?|\/)$/.test(wordsBefore(mention)) && mention.block.kind !== "heading" && !/^ [A-Z]/.test(after);
}

function meansListed({ name, form }: NameMention, { kind }: GoneName, { before, after }: Sides): boolean {
  if (/^(?:\/|\.\w)/.test(after)) return false;
  if (/(?:^|[\s`("])\/$/.test(before))
    return kind !== "subagent" && (name.includes("-") || form === "span") && !/\b[A-Z]{3,6} \/$/.test(before);
  // After a colon it belongs to a plugin, which may come from anywhere.
  if (/[/.]$|\w:$/.test(before)) return false;
  const noun = kind === "subagent" ? "(?:sub-?)?agent" : kind;
  const isCalledOne =
    new RegExp(`^[\`"]? ${noun}\\b`, "i").test(after) ||
    new RegExp(`\\b${noun}(?:_type)?s?[:=(]? ?[\`"']?$`, "i").test(before);
  const isMarked = form !== "prose" || name.includes("-");
  return (isCalledOne && isMarked) || (name.includes("-") && /[`@]$/.test(before) && /^[`\s]/.test(after));
}
