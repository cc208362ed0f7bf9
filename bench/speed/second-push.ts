import { Analyser } from "../../src/app/analyser.js";
import { blobId } from "../../src/tree/blob-id.js";
import { gitTree } from "../../src/tree/git-tree.js";
import { memoryTree } from "../../src/tree/memory-tree.js";
import type { Tree, TreeEntry } from "../../src/tree/tree.js";
import type { Change } from "./changes.js";
import { monorepo } from "./monorepo.js";
import { median, progress, type Row, spread } from "./timing.js";

/**
 * The analysis time that the App's own worker reports. Only a repository's first change is used, since a later one
 * would find its blobs cached. The first push is that change; the second adds a rule to a file that it touched.
 */
export async function secondPush(changes: readonly Change[]): Promise<Row[]> {
  let latest = 0;
  const onAnalysed = (milliseconds: number) => {
    latest = milliseconds;
  };
  const analyser = new Analyser({ workers: 1, heapMb: 1024, deadlineMs: 180_000, onAnalysed });
  const review = (base: Tree, head: Tree) => analyser.analyse(1, { base, head });
  const pushes: { first: number; second: number; unrelated: number }[] = [];
  const measured = new Set<string>();
  try {
    // A running App has loaded its libraries, so that cost must not pad the first push.
    await warmUp(review);
    for (const change of changes) {
      if (measured.has(change.dir)) continue;
      progress(`second push ${measured.size + 1}`);
      measured.add(change.dir);
      const [base, head] = await Promise.all([gitTree(change.dir, change.base), gitTree(change.dir, change.head)]);
      const { agents } = await review(base, head);
      const first = latest;
      const touched = agents.flatMap(({ files }) => files).find(({ load }) => load.head);
      if (!touched) continue;
      await review(base, await appended(head, touched.path, "\nKeep each commit to one subject.\n"));
      const second = latest;
      await review(base, await appended(head, "second-push.c", "int pushes = 2;\n"));
      pushes.push({ first, second, unrelated: latest });
    }
  } finally {
    await analyser.close();
  }
  const firsts = pushes.map(({ first }) => first);
  const row = (measure: string, push: "second" | "unrelated"): Row => ({
    measure,
    value: spread(pushes.map((each) => each[push])),
    result: { value: median(pushes.map((each) => each[push] / each.first)), most: 0.2, unit: "×" },
  });
  return [
    { measure: `first push in the App, median of ${pushes.length} pull requests`, value: spread(firsts) },
    row("second push, editing a context file", "second"),
    row("second push, editing only code", "unrelated"),
  ];
}

async function warmUp(review: (base: Tree, head: Tree) => Promise<unknown>): Promise<void> {
  for (let round = 1; round <= 5; round += 1) {
    const { base, head } = monorepo({ contextFiles: 8 * round, paths: 500 });
    await review(memoryTree(base), memoryTree({ ...base, ...head }));
  }
}

async function appended(tree: Tree, path: string, text: string): Promise<Tree> {
  const entries = await tree.list();
  const old = entries.find((entry) => entry.path === path);
  const before = old && (await tree.blobs.read([old])).get(old.id);
  const bytes = Buffer.concat([before instanceof Uint8Array ? before : Buffer.alloc(0), Buffer.from(text)]);
  const edited: TreeEntry = { path, kind: "file", id: blobId(bytes) };
  const read = async (wanted: readonly TreeEntry[]) =>
    (await tree.blobs.read(wanted.filter(({ id }) => id !== edited.id))).set(edited.id, bytes);
  return { list: async () => [...entries.filter((entry) => entry !== old), edited], blobs: { read } };
}
