import { type Agent, type LoadedFile, type Survey, tokensOf, totalTokens } from "../agents/agent.js";
import { isForeign } from "../agents/ownership.js";
import type { Change, Repository, Sides } from "../context/repository.js";
import { surveysOf } from "../context/sides.js";
import { keyedLinesOf } from "../rules/keyed-lines.js";
import { wordsOf } from "../rules/prose/words.js";
import { perBlob, type TextBlob } from "../snapshot/text-blob.js";
import { folderOf, joinPath, nameOf } from "../text/paths.js";
import { code } from "../text/quote.js";
import { sumBy } from "../text/sum.js";
import { agentsDo, formatNumber } from "../text/wording.js";
import type { Check, DraftFinding } from "./check.js";

const LEAST_TOKENS = 300;
const LEAST_SHARE = 0.6;
/** A line has moved to a document that holds this share of its words, so that rewording on the way is no loss. */
const SHARE_OF_WORDS = 0.7;
const MOST_DOCUMENTS = 50;
const PROSE = /\.(?:md|mdc|mdx|markdown|txt|rst)$/i;

/** What every request holds, and then all rules, for an agent that has most of them in scoped files. */
const MEASURES = [
  { name: "that every request held", counts: ({ load }: LoadedFile) => load === "always" },
  { name: "of instructions", counts: ({ load }: LoadedFile) => load === "always" || load === "scoped" },
];

export const lostInstructions: Check = {
  id: "lost-instructions",
  severity: "warning",
  inChange: (change) => ({
    before: [],
    after: surveysOf(change)
      .filter(({ after: { agent } }) => change.base.affected.some(({ agents }) => agents.includes(agent.id)))
      .filter(({ after: { agent } }) => isInUse(agent, change.head))
      .flatMap((surveys) => MEASURES.flatMap((measure) => lossOf(surveys, measure, change)).slice(0, 1)),
  }),
};

function isInUse(agent: Agent, { policy, snapshot }: Repository): boolean {
  return policy.agents[agent.id] ?? agent.markers(snapshot).some((path) => !isForeign(path, snapshot));
}

function lossOf(surveys: Sides<Survey>, { name, counts }: (typeof MEASURES)[number], change: Change): DraftFinding[] {
  const { agent } = surveys.after;
  const measured = ({ root }: Survey, { files }: Repository) =>
    root.files.filter(
      // A folder that is gone needs no instructions.
      (file) => counts(file) && !file.listing && files.has(file.path) && change.head.snapshot.has(file.scope.folder),
    );
  const [before, after] = [measured(surveys.before, change.base), measured(surveys.after, change.head)];
  const [had, has] = [totalTokens(before), totalTokens(after)];
  const isLarge = (tokens: number) => tokens >= Math.max(LEAST_TOKENS, LEAST_SHARE * had);
  if (!isLarge(had - has)) return [];

  const vocabularies = documentsReadBy(agent, after, change).map(vocabularyOf);
  const losses = before
    .filter((file) => !hasOtherCause(file, surveys.after, change))
    .map((file) => ({ file, tokens: tokensOf(file) * shareLost(file.blob, after, vocabularies) }))
    .sort((a, b) => b.tokens - a.tokens);
  const lost = sumBy(losses, ({ tokens }) => tokens);
  if (!losses[0] || !isLarge(lost)) return [];

  const { path, arrival } = losses[0].file;
  const isLoaded = after.some((file) => file.path === path);
  const verb = isLoaded ? "removes most of" : change.head.snapshot.entry(path) ? "stops loading" : "removes";
  const carrier = "from" in arrival ? { path: arrival.from, line: arrival.line } : undefined;
  return [
    {
      path,
      line: 1,
      subject: "lost",
      agents: [agent.id],
      amount: had - has,
      cause: isLoaded ? undefined : { path, ...(verb === "stops loading" && carrier), side: "base" },
      explain: (agents) => ({
        what: `This change ${verb} ${code(path)}.`,
        consequence: `${agentsDo(agents, "are", "is")} still in use, and most of that text is now in no file that ${agents.length > 1 ? "they load or are" : "it loads or is"} pointed to. ${agent.name} keeps ${formatNumber(has)} of the ${formatNumber(had)} tokens ${name}.`,
        fix: "Put back the rules that still hold, or move them to a skill, a scoped rule or a document that the instructions name.",
      }),
    },
  ];
}

/** A file that is hidden, misread, cut, renamed away or imported in vain is another check's to report. */
function hasOtherCause({ path }: LoadedFile, { root }: Survey, { head, renames }: Change): boolean {
  if (head.snapshot.unread.has(path)) return true;
  const renamed = renames.get(path);
  if (renamed && (head.files.has(renamed) || !root.files.some(({ load }) => load === "always"))) return true;
  return (
    [...root.misreadings, ...root.cuts].some((loss) => loss.path === path) ||
    root.omissions.some(
      (omitted) =>
        omitted.why !== "excluded" && (omitted.path === path || ("target" in omitted && omitted.target === path)),
    ) ||
    root.imports.some(({ target, status }) => target === path && status !== "loaded" && status !== "unknown")
  );
}

/** Where text may have gone: the agent's other changed files, and what any of its instructions point to. */
function documentsReadBy(agent: Agent, measured: LoadedFile[], { head, added, edited }: Change): TextBlob[] {
  const { snapshot } = head;
  const changed = head.affected.filter(({ agents }) => agents.includes(agent.id));
  const places = [...measured, ...changed].flatMap(({ path, blob }) => [
    ...(nameOf(path) === "SKILL.md" ? [folderOf(path)] : []),
    ...pathsNamedIn(blob).flatMap((name) => [name, joinPath(folderOf(path), name)]),
  ]);
  const named = new Set(places.map((place) => snapshot.resolve(place).path).filter(Boolean));
  const isNew = (path: string) => Number(added.has(path) || edited.has(path));
  const documents = [...named]
    .flatMap((path) => (snapshot.isFolder(path) ? snapshot.filesUnder(path).filter((file) => PROSE.test(file)) : path))
    .filter((path) => snapshot.entry(path) && (PROSE.test(path) || (isNew(path) && /\.(?:ya?ml|toml)$/.test(path))))
    .sort((a, b) => isNew(b) - isNew(a) || Number(named.has(b)) - Number(named.has(a)));
  return [...new Set([...changed.map(({ path }) => path), ...documents])]
    .filter((path) => !measured.some((file) => file.path === path))
    .slice(0, MOST_DOCUMENTS)
    .flatMap((path) => snapshot.read(path) ?? []);
}

const pathsNamedIn = perBlob(({ text }) => [
  ...new Set(
    text
      .split(/[^\p{L}\p{N}_./-]+/u)
      .filter((word) => word.length < 300 && /\/|\.\w/.test(word))
      .map((word) => word.replace(/^\/|\.+$/g, "")),
  ),
]);

const vocabularyOf = perBlob(({ text }) => new Set(wordsOf(text)));

function shareLost(blob: TextBlob, remaining: LoadedFile[], vocabularies: Set<string>[]): number {
  const hasMoved = (words: string[]) =>
    vocabularies.some((known) => words.filter((word) => known.has(word)).length >= SHARE_OF_WORDS * words.length);
  const lines = [...keyedLinesOf(blob).keys()];
  const lost = lines.filter(
    (key) => !remaining.some((file) => keyedLinesOf(file.blob).has(key)) && !hasMoved(wordsOf(key)),
  );
  return lost.join("").length / Math.max(lines.join("").length, 1);
}
