// Breaks references in real repositories and counts how many of the breaks a review reports.
//
//     tsx bench/seeded-faults.ts CORPUS_DIR [SEEDS_PER_KIND_AND_REPOSITORY]
//
// Seeds are picked by the plain text search below, which shares no code with the checks. It leaves out what it cannot
// tell from other text: paths outside code spans and links, paths written from any folder but the root or the file's
// own, plain words without "/" or ".", and commands that filter packages or follow a `cd`.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { CHECKS } from "../src/checks/index.js";
import { explain, gitTree, memoryTree, review, type Tree } from "../src/index.js";

interface Seed {
  kind: "deleted path" | "renamed path" | "renamed script";
  /** The context file that names it. */
  file: string;
  name: string;
  apply(): Promise<Tree>;
}

const COUNTED = ["stale-path", "stale-command", "broken-import"];
const COMMAND = /(?:`|^\s*)(npm run|pnpm run|pnpm|yarn run|yarn|bun run|make|just) ([\w:-]+)/gm;
const MANIFESTS: Record<string, string[]> = { make: ["Makefile"], just: ["justfile", "Justfile"] };
// A script called "install" is not what `pnpm install` runs.
const BUILT_IN = /^(?:pnpm|yarn) (?:install|add|audit|publish|pack|version|update|setup|deploy|link)$/;

const [corpus, perRepository = "10"] = process.argv.slice(2);
if (!corpus) throw new Error("Name the folder that the corpus is unpacked in.");

const others = CHECKS.filter(({ id }) => !COUNTED.includes(id)).map(({ id }) => `${id}: off`);
const policyFrom = memoryTree({ ".github/context-review.yml": `checks: { ${others.join(", ")} }` });
const cases: { repo: string; dir: string; head: string }[] = JSON.parse(
  readFileSync(join(corpus, "cases.json"), "utf8"),
);
const tally = new Map<string, { seeded: number; found: number; fixed: number }>();

for (const { repo, dir, head } of new Map(cases.map((one) => [one.repo, one])).values()) {
  const tree = await gitTree(dir, head);
  for (const seed of sample(await seedsIn(tree))) {
    const { findings } = await review(tree, await seed.apply(), { policyFrom });
    const found = findings.filter(({ path }) => path === seed.file);
    if (found.length === 0) console.log(`missed: ${repo} ${seed.file}: ${seed.kind} ${seed.name}`);
    for (const key of [seed.kind, "all"]) {
      const counts = tally.get(key) ?? { seeded: 0, found: 0, fixed: 0 };
      counts.seeded += 1;
      counts.found += Number(found.length > 0);
      counts.fixed += Number(found.some(({ edits }) => edits));
      tally.set(key, counts);
    }
  }
}
for (const [kind, { seeded, found, fixed }] of [...tally].sort())
  console.log(`${kind}: ${found} of ${seeded} found (${((100 * found) / seeded).toFixed(1)}%), ${fixed} with a fix`);

/** The same seeds on every run, spread evenly over the candidates by their hash. */
function sample(seeds: Seed[]): Seed[] {
  const hashOf = ({ kind, file, name }: Seed) => createHash("sha1").update(`${kind} ${file} ${name}`).digest("hex");
  const shuffled = [...new Map(seeds.map((seed) => [hashOf(seed), seed]))].sort(([a], [b]) => (a < b ? -1 : 1));
  return [...new Set(seeds.map(({ kind }) => kind))].flatMap((kind) =>
    shuffled.flatMap(([, seed]) => (seed.kind === kind ? seed : [])).slice(0, Number(perRepository)),
  );
}

async function seedsIn(tree: Tree): Promise<Seed[]> {
  const paths = new Set((await tree.list()).flatMap(({ path }) => ancestry(path)));
  const { agents } = await explain(tree);
  const loaded = agents.flatMap(({ files }) => files.map(({ path }) => path));
  const nested = (await tree.list()).filter(
    ({ path, kind }) => kind === "file" && /\/(?:AGENTS|CLAUDE)\.md$/.test(path),
  );
  const seeds: Seed[] = [];
  for (const file of new Set([...loaded, ...nested.map(({ path }) => path)])) {
    if (!/\.mdc?$|rules$/.test(file) || /(?:fixture|template|example)s?\/|MEMORY\.md$/.test(file)) continue;
    const text = await textOf(tree, file);
    seeds.push(...pathSeeds(tree, paths, file, text), ...(await scriptSeeds(tree, paths, file, text)));
  }
  return seeds;
}

function pathSeeds(tree: Tree, paths: Set<string>, file: string, text: string): Seed[] {
  return [...text.matchAll(/`([^`\s]+)`|\]\(([^)\s#]+)/g)].flatMap(([, quoted, linked]): Seed[] => {
    const written = quoted ?? linked ?? "";
    const path = [posix.dirname(file), "."]
      .map((folder) => posix.join(folder, written).replace(/\/$/, ""))
      .find((candidate) => paths.has(candidate));
    // Taking away the file that holds the reference leaves nothing to report.
    if (!path || !/[./]/.test(written) || written.startsWith("/") || ancestry(file).includes(path)) return [];
    const renamed = path.replace(/(?<=[^/])(\.[^./]+)?$/, "-moved$1");
    return [
      { kind: "deleted path", file, name: path, apply: () => moved(tree, path) },
      { kind: "renamed path", file, name: path, apply: () => moved(tree, path, renamed) },
    ];
  });
}

async function scriptSeeds(tree: Tree, paths: Set<string>, file: string, text: string): Promise<Seed[]> {
  const seeds: Seed[] = [];
  for (const { 1: runner = "", 2: name = "", index } of text.matchAll(COMMAND)) {
    const manifest = [...ancestry(posix.dirname(file)).reverse(), "."]
      .flatMap((folder) => (MANIFESTS[runner] ?? ["package.json"]).map((one) => posix.join(folder, one)))
      .find((path) => paths.has(path));
    const fence = text.slice(text.lastIndexOf("```", index), index + 100);
    if (!manifest || BUILT_IN.test(`${runner} ${name}`) || /\bcd |--filter|--workspace/.test(fence)) continue;
    const before = await textOf(tree, manifest);
    const definition = MANIFESTS[runner]
      ? `(?<=^@?)${name}(?=[^=\\n]*:)(?![\\w-])`
      : `(?<="scripts"[^]*")${name}(?=":)`;
    const after = before.replace(new RegExp(definition, MANIFESTS[runner] ? "gm" : ""), `${name}-renamed`);
    if (after !== before)
      seeds.push({ kind: "renamed script", file, name, apply: () => edited(tree, manifest, after) });
  }
  return seeds;
}

async function moved(tree: Tree, from: string, to?: string): Promise<Tree> {
  const entries = (await tree.list()).flatMap((entry) => {
    if (!ancestry(entry.path).includes(from)) return entry;
    return to ? { ...entry, path: to + entry.path.slice(from.length) } : [];
  });
  return { list: async () => entries, blobs: tree.blobs };
}

async function edited(tree: Tree, path: string, text: string): Promise<Tree> {
  const overlay = memoryTree({ [path]: text });
  const entries = [...(await tree.list()).filter((entry) => entry.path !== path), ...(await overlay.list())];
  const read: Tree["blobs"]["read"] = async (wanted) =>
    new Map([
      ...(await tree.blobs.read(wanted.filter((entry) => entry.path !== path))),
      ...(await overlay.blobs.read(await overlay.list())),
    ]);
  return { list: async () => entries, blobs: { read } };
}

async function textOf(tree: Tree, path: string): Promise<string> {
  const [content] = (await tree.blobs.read((await tree.list()).filter((entry) => entry.path === path))).values();
  return content instanceof Uint8Array ? new TextDecoder().decode(content) : "";
}

function ancestry(path: string): string[] {
  return path.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
}
