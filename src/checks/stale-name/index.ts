import { extname } from "node:path/posix";
import { isLog } from "../../context/applicability.js";
import { changesProse, citingFiles, reachableChange } from "../../context/reachable.js";
import type { Change, ContextFile, Repository } from "../../context/repository.js";
import {
  type LineAge,
  lineAgeInChange,
  lineAgeInHistory,
  type Step,
  stepBetween,
  stepsTo,
} from "../../context/steps.js";
import { rewriteAt } from "../../edits/rewrite.js";
import { NameIndex, nameMentionsOf, possibleNamesIn } from "../../project/name-mentions.js";
import { isTest } from "../../project/source-text.js";
import type { Snapshot } from "../../snapshot/snapshot.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import { groupBy } from "../../text/group.js";
import { folderOf, isWithin, nameOf } from "../../text/paths.js";
import { code } from "../../text/quote.js";
import type { Check } from "../check.js";
import { type DeadReference, findingsByCause } from "../dead-references.js";
import { type Citation, meansGoneName, takesForGranted } from "./citations.js";
import { codeNamesRemovedBy, namesInRemovedLines, withSuccessor } from "./code-names.js";
import { dependenciesRemovedBy, dependenciesRemovedFrom, undeclared } from "./dependencies.js";
import { fileNamesRemovedBy, listingsRemovedBy } from "./file-names.js";
import { type GoneName, isInCode } from "./gone-name.js";
import { deadLinksIn, linksBrokenBy } from "./headings.js";
import { codeNamesRemovedFrom, versionsSince } from "./past-names.js";
import { isDead, survivorsIn } from "./traces.js";

const KIND = { id: "stale-name", noun: "name" };
const NOUNS = {
  definition: "",
  term: "",
  dependency: "the dependency ",
  module: "the module ",
  skill: "the skill ",
  subagent: "the sub-agent ",
  command: "the command ",
};

export const staleName: Check = {
  id: KIND.id,
  severity: "warning",
  followsText: true,

  inCommit(repository) {
    const files = citingFiles(repository);
    const lineAgeOf = ({ file, mention: { line, name }, gone }: Citation) =>
      lineAgeInHistory(gone.step, file, line, name);
    const citations = files.length ? citationsOf(goneInHistory(repository, files), files, lineAgeOf) : [];
    return [
      ...findingsByCause(referencesOf(citations, repository.snapshot), repository, KIND),
      ...files.flatMap((file) => deadLinksIn(file, repository.snapshot)),
    ];
  },

  inChange(change) {
    const step = stepBetween(change.base.snapshot, change.head.snapshot);
    const lineAgeOf = ({ file, mention }: Citation) => lineAgeInChange(change, file, mention.line);
    const citations = change.memo(citationsOf, () => {
      const gone = change.head.surveys.length ? goneInChange(step, change) : [];
      return gone.length ? citationsOf(gone, citingFiles(change.head), lineAgeOf) : [];
    });
    const references = referencesOf(citations, step.after);
    if (!changesProse(change)) return { before: [], after: findingsByCause(references, change.head, KIND, change) };

    const { base, head } = reachableChange(change);
    const broken = citingFiles(change.head).flatMap((file) => linksBrokenBy(step, file, change.edited));
    const deadLinks = ({ affected, snapshot }: Repository, except?: DeadReference[]) =>
      affected.flatMap((file) => (isLog(file) ? [] : deadLinksIn(file, snapshot, except)));
    return {
      before: deadLinks(base),
      after: [...findingsByCause([...references, ...broken], head, KIND, change), ...deadLinks(head, broken)],
    };
  },
};

/** Each stage reads more than the last, and runs only for what that has left. */
function goneInChange(step: Step, change: Change): GoneName[] {
  const { head } = change;
  const cited = (names: string[]) =>
    names.length ? change.memo(`cited:${names}`, () => citedIn(citingFiles(head), names)) : [];
  const removed = dependenciesRemovedBy(step);
  const words = new Set(cited(removed.flatMap(({ spellings }) => spellings)));
  const dependencies = removed.filter(({ spellings }) => spellings.some((spelling) => words.has(spelling)));
  return [
    ...listingsRemovedBy(step, change),
    ...fileNamesRemovedBy([step], head),
    ...codeNamesRemovedBy(step, cited(change.memo(namesInRemovedLines, () => namesInRemovedLines(step)))),
    ...undeclared(dependencies, head.snapshot),
  ];
}

function goneInHistory(repository: Repository, files: ContextFile[]): GoneName[] {
  const { snapshot } = repository;
  const versions = snapshot.memo(versionsSince, () => versionsSince(files, snapshot));
  const allOf = (read: (blob: TextBlob) => string[]) =>
    snapshot.memo(read, () => new Set(files.flatMap(({ blob }) => read(blob))));
  const names = versions.length ? [...allOf(possibleNamesIn)] : [];
  const survivors = survivorsIn(snapshot, names);
  if (!survivors) return [];
  return [
    ...fileNamesRemovedBy(stepsTo(snapshot), repository),
    ...codeNamesRemovedFrom(
      versions,
      names.filter((name) => survivors.get(name) !== "in-code"),
      snapshot,
    ),
    ...undeclared(
      dependenciesRemovedFrom(versions, snapshot, (word) => allOf(packageWordsIn).has(word)),
      snapshot,
    ),
  ];
}

function packageWordsIn({ text }: TextBlob): string[] {
  return [...new Set(text.match(/[\w@/-]+/g))];
}

/** A test of the raw text, which spares the files their parse. */
function citedIn(files: ContextFile[], names: string[]): string[] {
  const index = new NameIndex(names);
  return [...new Set(files.flatMap(({ blob }) => Array.from(index.in(blob.text), ({ name }) => name)))];
}

function citationsOf(names: GoneName[], files: ContextFile[], lineAgeOf: (citation: Citation) => LineAge): Citation[] {
  const spelled = names.flatMap((gone) => gone.spellings.map((spelling) => ({ spelling, gone })));
  const bySpelling = groupBy(spelled, ({ spelling }) => spelling);
  const index = new NameIndex(bySpelling.keys());
  return files.flatMap((file) =>
    nameMentionsOf(file.blob, index).flatMap((mention) => {
      const gone = bySpelling.get(mention.name)?.find((one) => meansGoneName({ file, mention, gone: one.gone }))?.gone;
      if (!gone) return [];
      const citation = { file, mention, gone };
      return takesForGranted(citation, lineAgeOf(citation)) ? citation : [];
    }),
  );
}

/** Keeps what a search of the whole tree shows to be gone. */
function referencesOf(citations: Citation[], snapshot: Snapshot): DeadReference[] {
  const searchedFor = (gone: GoneName) => (isInCode(gone) || gone.kind === "dependency" ? gone.spellings : []);
  const survivors = survivorsIn(snapshot, [...new Set(citations.flatMap(({ gone }) => searchedFor(gone)))]);
  return [...groupBy(citations, ({ gone }) => gone)].flatMap(([found, group]) => {
    if (!searchedFor(found).every((name) => survivors && isDead(found, survivors.get(name)))) return [];
    if (isInCode(found) && (namesAnotherFile(found, snapshot) || mayBeInUnsearchedFile(found, snapshot))) return [];
    const gone = isInCode(found) ? withSuccessor(found) : found;
    // Instructions for the tests are true of what the tests still do.
    const untrue = group.filter(({ file }) => !isTest(file.path) || !survivors?.has(gone.name));
    return untrue.flatMap(({ file, mention }) => referenceOf({ file, mention, gone }) ?? []);
  });
}

/** A module or a test target goes by the name of its file. */
function namesAnotherFile({ name, change }: GoneName, snapshot: Snapshot): boolean {
  return [name, name + extname(change.path)].some((own) =>
    snapshot.named(own).some((path) => path !== change.path && nameOf(path) === own),
  );
}

/** Most files that are too large are generated, so only one beside the name's own stands in the way. */
function mayBeInUnsearchedFile({ change: { path } }: GoneName, { codebase }: Snapshot): boolean {
  return [...codebase.unsearched].some((other) => extname(other) === extname(path) && isWithin(other, folderOf(path)));
}

function referenceOf({ file, mention, gone }: Citation): DeadReference | undefined {
  const { kind, step, change, line, successor } = gone;
  // A line that has both names describes the rename.
  if (successor && new NameIndex([successor]).in(file.blob.lines[mention.line - 1] ?? "").next().value)
    return undefined;
  const name = kind === "module" ? mention.name : gone.name;
  const [thing, place] = [NOUNS[kind] + code(name), code(change.path)];
  const removal = line ? `removes ${thing} from ${place}` : `removes ${thing} (${place})`;
  return {
    file,
    line: mention.line,
    step,
    cause: line && kind !== "dependency" ? change.path : name,
    origin: { path: change.path, line, side: "base" },
    fate: successor ? `renames ${thing} to ${code(successor)}` : removal,
    replacement: successor,
    rewrite: successor ? rewriteAt(file, mention, mention.name, successor) : undefined,
  };
}
