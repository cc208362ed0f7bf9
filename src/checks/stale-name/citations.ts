// Whether a place that writes a name means the thing that is gone, and takes it to be there.

import { isGeneric } from "../../context/applicability.js";
import type { ContextFile } from "../../context/repository.js";
import type { LineAge } from "../../context/steps.js";
import { isCompound, isHyphenated, type NameMention } from "../../project/name-mentions.js";
import { isTest } from "../../project/source-text.js";
import type { Caveat } from "../../rules/caveat-cues.js";
import {
  hasCaveat,
  hasCaveatAbove,
  hasCaveatInOrAbove,
  isHistory,
  isNearRemoval,
  isPlaceholder,
  isRejected,
  showsSpelling,
  wordsBefore,
} from "../../rules/caveats.js";
import { isSpokenOfAsTool } from "../../rules/reference-wording.js";
import { escapeRegExp } from "../../text/matches.js";
import { type GoneName, isInCode } from "./gone-name.js";

export interface Citation {
  file: ContextFile;
  mention: NameMention;
  gone: GoneName;
}

/** The words on either side of a name. */
interface Surroundings {
  before: string;
  after: string;
}

// Elixir writes the number of arguments after a slash.
const REST_OF_PATH = /^(?:\/(?!\d`)|(?:\.\w+)*\.(?:[cm]?[jt]sx?|py|r[bs]|go|java|kt|cs|[ch]|sh|md|json|ya?ml|toml)\b)/;
const CAPITALISED_WORD = /^[A-Z][a-z]+$/;
const PRODUCT_OR_ACRONYM = /^(?:[A-Z][a-z]+[A-Z][A-Za-z]?[a-z]*|[A-Z\d]+)$/;
const VARIABLE = /^[A-Z\d_]+$/;
const WITHIN_SENTENCE = /(?:[a-z,:(+] ?|\/)$/;
const RUNS_A_PROGRAM = /\b(?:npx|bunx|exec|dlx|uvx|run|install|add|i) +(?:-\S+ +)*$/;
const STARTS_SLASH_COMMAND = /(?<!\b[A-Z]{3,6} \/)(?<=(?:^|[\s`("])\/)$/;
const IN_A_COMMAND = /(?:^|`)\s*(?:\$ )?[\w./-]+ [^`]*$/;
const OTHER_PROGRAM =
  /(?:^|[`|;&($])\s*(?:git|gh|docker|kubectl|curl|pip|npm|pnpm|yarn|bun|npx|uv|cargo|go|dotnet|pytest|brew|aws|jq|rg|grep|claude|codex)\b(?![^`]* (?:run|--) )[^`|;&]*$/;

export function meansGoneName(citation: Citation): boolean {
  const { block, start, end, form } = citation.mention;
  const lead = block.text.slice(Math.max(start - 200, 0), start);
  const sides = { before: lead.slice(lead.lastIndexOf("\n") + 1), after: block.text.slice(end, end + 40) };
  switch (citation.gone.kind) {
    case "definition":
    case "term":
      return meansCode(citation, sides);
    case "dependency":
      return meansDependency(citation.mention, sides);
    case "module":
      return form !== "prose" && !/[\w.]$/.test(sides.before) && !REST_OF_PATH.test(sides.after);
    default:
      return meansListed(citation, sides);
  }
}

export function takesForGranted({ file, mention, gone }: Citation, lineAge: LineAge): boolean {
  const { kind, step } = gone;
  if (isHistory(mention) || isRejected(mention) || showsSpelling(mention) || hasCaveat(mention, ["absent"]))
    return false;
  const isUsedByCode = isInCode(gone) || kind === "dependency";
  // History holds so many names that a plain word, or a text about any project, may match one.
  if (step.commit && kind === "definition" && CAPITALISED_WORD.test(mention.name)) return false;
  if (isUsedByCode && (step.commit || mention.form === "fence") && isGeneric(file, step.before)) return false;
  if (lineAge === "older") return true;
  if (!step.commit) return !hasCaveatAbove(mention, ["absent"]);
  // Whoever wrote the line after the removal may be telling of it, or of something else of that name.
  const doubts: Caveat[] = ["absent", "negated", "example", "optional", "elsewhere"];
  const isInDoubt = isNearRemoval(mention) || hasCaveatInOrAbove(mention, doubts);
  return isUsedByCode && !isInDoubt && lineAge === "reworded";
}

function meansCode(citation: Citation, { before, after }: Surroundings): boolean {
  const { name, form } = citation.mention;
  if (/[/\\]$/.test(before) || REST_OF_PATH.test(after) || isScriptVariable(citation)) return false;
  if (name.startsWith("--")) return meansFlag(citation, before);
  const opensSpan = form === "span" && before.endsWith("`");
  if (isHyphenated(name)) return opensSpan && after.startsWith("`");
  // A single word counts as a type or as a call.
  if (!isCompound(name)) return opensSpan && (/^[A-Z]/.test(name) ? /^[`.:<(]/ : /^\(/).test(after);
  if (form === "span") return true;
  if (citation.gone.kind !== "definition") return false;
  return form === "prose" ? !PRODUCT_OR_ACRONYM.test(name) : !isSamplesOwn(citation, before);
}

/** Many programs have a `--force`, so a flag of one word needs its program beside it. */
function meansFlag({ mention: { name, form }, gone }: Citation, before: string): boolean {
  const namesOwnProgram = (before.match(/[\w.-]{2,}/g) ?? []).some((word) => gone.change.path.includes(word));
  const isInOwnCommand = form !== "prose" && IN_A_COMMAND.test(before) && namesOwnProgram;
  return !OTHER_PROGRAM.test(before) && (name.lastIndexOf("-") > 1 || isInOwnCommand);
}

/** A script in the text both sets and reads it. */
function isScriptVariable({ mention: { name }, file: { blob } }: Citation): boolean {
  const has = (words: string) => blob.text.includes(words);
  return [`${name}=`, `into \`${name}\``].some(has) && [`$${name}`, `\${${name}`].some(has);
}

/** A sample of code brings names of its own. */
function isSamplesOwn({ mention: { name }, gone, file: { blob } }: Citation, before: string): boolean {
  if (isPlaceholder(name)) return true;
  if (VARIABLE.test(name)) return /\$\{?$/.test(before);
  const word = escapeRegExp(name);
  const defines = `\\b(?:const|let|var|val|fn|fun|func|function|def|class) (?:\\w+\\.)?${word}\\b|^[ \\t]*${word} = `;
  return isTest(gone.change.path) || blob.memo(defines, () => new RegExp(defines, "m").test(blob.text));
}

function meansDependency(mention: NameMention, { before, after }: Surroundings): boolean {
  const { name, form, block } = mention;
  const isPartOfName = /[\w./@-]$/.test(before) || /^\.\w/.test(after);
  // A command that runs it is stale-command's to report.
  if (isPartOfName || RUNS_A_PROGRAM.test(before)) return false;
  if (form === "fence") return /\b(?:import|from|require)\b/.test(before);
  if (form === "span") return before.endsWith("`") && /^[`/@]/.test(after);
  if (/[-/\d]/.test(name)) return true;
  // Many packages are named after an everyday word, which only its capital or its neighbours set apart.
  if (!/^[A-Z]/.test(name)) return isSpokenOfAsTool(mention);
  return WITHIN_SENTENCE.test(wordsBefore(mention)) && block.kind !== "heading" && !/^ [A-Z]/.test(after);
}

function meansListed({ mention: { name, form }, gone: { kind } }: Citation, { before, after }: Surroundings): boolean {
  if (/^(?:\/|\.\w)/.test(after)) return false;
  if (STARTS_SLASH_COMMAND.test(before)) return kind !== "subagent" && (name.includes("-") || form === "span");
  // After a colon it belongs to a plugin, which may come from anywhere.
  if (/[/.]$|\w:$/.test(before)) return false;
  const noun = kind === "subagent" ? "(?:sub-?)?agent" : kind;
  const isCalledOne =
    new RegExp(`^[\`"]? ${noun}\\b`, "i").test(after) ||
    new RegExp(`\\b${noun}(?:_type)?s?[:=(]? ?[\`"']?$`, "i").test(before);
  const standsAlone = /[`@]$/.test(before) && /^[`\s]/.test(after);
  return name.includes("-") ? isCalledOne || standsAlone : isCalledOne && form !== "prose";
}
