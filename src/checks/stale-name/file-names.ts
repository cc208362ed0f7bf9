// Names that a file gives by its path: modules, skills, sub-agents and commands.
import { isForeign } from "../../agents/ownership.js";
import type { Change, ContextFile, Repository } from "../../context/repository.js";
import type { Step } from "../../context/steps.js";
import { chainTo, folderOf, nameOf } from "../../text/paths.js";
import type { GoneName } from "./gone-name.js";

type FileName = Pick<GoneName, "name" | "kind" | "spellings">;

const LISTED: [GoneName["kind"], RegExp][] = [
  ["skill", /(?:^|\/)([\w-]+)\/SKILL\.md$/],
  ["subagent", /(?:^|\/)(?:\.[\w-]+|plugins\/[\w-]+)\/agents?\/(?:.*\/)?([a-z][\w-]*)(?:\.agent)?\.(?:md|toml)$/],
  [
    "command",
    /(?:^|\/)(?:\.[\w-]+|plugins\/[\w-]+)\/(?:commands?|prompts)\/(?:.*\/)?([a-z][\w-]*)(?:\.prompt)?\.(?:md|toml)$/,
  ],
];
const MODULE = /^(.*?)(?:\/(?:__init__|mod))?\.(py|rs|java|kt|scala)$/;
const JVM_PACKAGE = /\/(?:java|kotlin|scala)\/(.+)\/[^/]+\.(?:java|kt|scala)$/;

export function fileNamesRemovedBy(steps: readonly Step[], head: Repository): GoneName[] {
  const gone = steps.flatMap((step) =>
    step.changes.flatMap((change) =>
      change.after || isForeign(change.path) ? [] : namesOf(change.path).map((named) => ({ ...named, step, change })),
    ),
  );
  const taken = gone.length ? takenNames(head) : new Set();
  return gone
    .filter(({ kind, name }) => kind === "module" || !taken.has(name))
    .map((one) => ({ ...one, spellings: one.spellings.filter((spelling) => !taken.has(spelling)) }));
}

/** A skill or sub-agent whose file stays, and whose front matter names it otherwise or is gone with it. */
export function listingsRemovedBy(step: Step, { base, head, renames }: Change): GoneName[] {
  return base.affected.flatMap((file): GoneName[] => {
    const { path, kind } = file;
    const [name] = listedNamesOf(file);
    const change = step.changes.find((one) => one.path === path);
    if (!name || !change || kind === "instructions" || kind === "rule") return [];
    const now = head.files.get(renames.get(path) ?? path);
    const successor = now && listedNamesOf(now)[0];
    // A file that no longer loads has a fault of its own. Agents differ on whether a skill goes by its folder.
    const isTaken = kind === "subagent" ? listedNames(head).includes(name) : takenNames(head).has(name);
    if (isTaken || (change.after && !successor)) return [];
    return [{ name, kind, spellings: [name], step, change, successor }];
  });
}

function namesOf(path: string): FileName[] {
  const [, stem, language] = MODULE.exec(path) ?? [];
  if (stem) {
    const parts = stem.split("/");
    const tails = parts.slice(0, -1).map((_, skipped) => parts.slice(skipped));
    const inCrate = parts.slice(parts.lastIndexOf("src") + 1);
    const spellings = language === "rs" ? [["crate", ...inCrate].join("::")] : tails.map((tail) => tail.join("."));
    return [
      ...(spellings.length ? [{ name: nameOf(stem), kind: "module" as const, spellings }] : []),
      ...packagesOf(path),
    ];
  }
  return LISTED.flatMap(([kind, pattern]) => {
    const name = pattern.exec(path)?.[1];
    // Claude Code calls on a sub-agent with `@agent-NAME`.
    return name ? { name, kind, spellings: kind === "subagent" ? [name, `agent-${name}`] : [name] } : [];
  });
}

/** The packages that hold a JVM source file. One of two parts, such as "com.acme", is shared with other projects. */
function packagesOf(path: string): FileName[] {
  const names = chainTo(JVM_PACKAGE.exec(path)?.[1] ?? "")
    .slice(3)
    .map((folder) => folder.replaceAll("/", "."));
  return names.map((name) => ({ name, kind: "module", spellings: [name] }));
}

function listedNames({ files }: Repository): string[] {
  return [...files.values()].flatMap(listedNamesOf);
}

function listedNamesOf({ loads }: ContextFile): string[] {
  return loads.flatMap(({ file }) => file.listing?.name ?? []);
}

function takenNames(repository: Repository): Set<string> {
  const { snapshot } = repository;
  return snapshot.memo(takenNames, () => {
    const spellingsOf = (path: string) => namesOf(path).flatMap(({ spellings }) => spellings);
    const paths = snapshot.entries.map(({ path }) => path);
    // A Python package needs no file of its own, and a skill may be a link to a folder.
    const packages = new Set(paths.filter((path) => path.endsWith(".py")).map(folderOf));
    const links = snapshot.entries.filter(({ kind }) => kind !== "file").map(({ path }) => nameOf(path));
    const given = [...paths, ...[...packages].map((folder) => `${folder}.py`)].flatMap(spellingsOf);
    return new Set([...given, ...links, ...listedNames(repository)]);
  });
}
