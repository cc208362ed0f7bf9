import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { deflateSync } from "node:zlib";
import { CatFile, GIT_ENV, type GitObject } from "./cat-file.js";

/** Paths and their new content. Null deletes. */
export type Changes = Record<string, string | Uint8Array | { symlink: string } | { submodule: string } | null>;

export interface Item {
  path: string;
  mode: string;
  type: "blob" | "tree" | "commit";
  sha: string;
  size?: number;
}

const SIGNATURE = "Local GitHub <local@example.com>";

/** A bare repository. Objects are written straight to disk and remembered, so that few calls need a process. */
export class GitStore {
  readonly #objects = new Map<string, GitObject>();
  readonly #levels = new Map<string, Item[]>();
  readonly #outputs = new Map<string, Promise<string>>();
  readonly #contents: CatFile;
  readonly #sizes: CatFile;
  #clock = 1_700_000_000;

  /** `borrowed` is a git directory whose objects this one can read. It is never written to. */
  constructor(
    readonly directory: string,
    borrowed?: string,
  ) {
    this.write("HEAD", "ref: refs/heads/main\n");
    this.write("config", "[core]\n\tbare = true\n");
    this.write("objects/info/alternates", borrowed ? `${join(borrowed, "objects")}\n` : "");
    mkdirSync(join(directory, "refs"));
    if (borrowed && existsSync(join(borrowed, "shallow"))) {
      copyFileSync(join(borrowed, "shallow"), join(directory, "shallow"));
    }
    this.#contents = new CatFile(directory, "--batch");
    this.#sizes = new CatFile(directory, "--batch-check");
  }

  write(path: string, content: string | Buffer): void {
    mkdirSync(dirname(join(this.directory, path)), { recursive: true });
    writeFileSync(join(this.directory, path), content);
  }

  /** The output of a command whose arguments are object ids, so that it never changes. */
  run(...args: string[]): Promise<string> {
    const options = { env: GIT_ENV, maxBuffer: 2 ** 29 };
    const output =
      this.#outputs.get(args.join()) ??
      promisify(execFile)("git", ["--git-dir", this.directory, ...args], options).then(({ stdout }) => stdout);
    this.#outputs.set(args.join(), output);
    return output;
  }

  async object(id: string): Promise<GitObject | undefined> {
    return this.#objects.get(id) ?? (/^[0-9a-f]{40}$/.test(id) ? this.#contents.read(id) : undefined);
  }

  async commitAt(id: string): Promise<{ sha: string; tree: string; parents: string[]; time: number } | undefined> {
    const object = await this.object(id);
    if (object?.type !== "commit") return undefined;
    const [header = ""] = object.body.toString().split("\n\n");
    const parents = [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent = ""]) => parent);
    const time = Number(/^committer .* (\d+) \S+$/m.exec(header)?.[1]) * 1000;
    return { sha: id, tree: header.slice(5, 45), parents, time };
  }

  /** The commits from `head` back to `base` along first parents, newest first and at most `limit`. */
  async firstParents(head: string, base: string | undefined, limit: number): Promise<string[]> {
    const commits: string[] = [];
    for (let id: string | undefined = head; id && id !== base && commits.length < limit; ) {
      commits.push(id);
      id = (await this.commitAt(id))?.parents[0];
    }
    return commits;
  }

  async mergeBase(a: string, b: string): Promise<string | undefined> {
    if ((await this.firstParents(b, undefined, 8)).includes(a)) return a;
    return this.run("merge-base", a, b).then(
      (output) => output.trim(),
      (error) => (error.code === 1 ? undefined : Promise.reject(error)),
    );
  }

  async level(tree: string): Promise<Item[]> {
    const known = this.#levels.get(tree);
    if (known) return known;
    const body = (await this.object(tree))?.body ?? Buffer.alloc(0);
    const items: Item[] = [];
    for (let at = 0; at < body.length; at = body.indexOf(0, at) + 21) {
      const [space, end] = [body.indexOf(32, at), body.indexOf(0, at)];
      const mode = body.toString("latin1", at, space).padStart(6, "0");
      const type = mode === "040000" ? "tree" : mode === "160000" ? "commit" : "blob";
      items.push({
        path: body.toString("utf8", space + 1, end),
        mode,
        type,
        sha: body.toString("hex", end + 1, end + 21),
      });
    }
    await Promise.all(
      items.map(async (item) => {
        if (item.type === "blob") item.size = (this.#objects.get(item.sha) ?? (await this.#sizes.read(item.sha)))?.size;
      }),
    );
    this.#levels.set(tree, items);
    return items;
  }

  async walk(tree: string, prefix = ""): Promise<Item[]> {
    const parts = (await this.level(tree)).map(async (item) => {
      const self = { ...item, path: prefix + item.path };
      return item.type === "tree" ? [self, ...(await this.walk(item.sha, `${self.path}/`))] : [self];
    });
    return (await Promise.all(parts)).flat();
  }

  /** With `merged`, a second parent, it is a merge whose tree is still the first parent's with `changes`. */
  async commit(parent: string | undefined, changes: Changes, merged?: string): Promise<string> {
    const before = parent && (await this.commitAt(parent))?.tree;
    const tree = (await this.#edit(before, Object.entries(changes))) ?? this.#add("tree", Buffer.alloc(0));
    const stamp = `${SIGNATURE} ${this.#clock++} +0000`;
    const parents = [parent, merged].flatMap((id) => (id ? `parent ${id}\n` : [])).join("");
    const text = `tree ${tree}\n${parents}author ${stamp}\ncommitter ${stamp}\n\nChange\n`;
    return this.#add("commit", Buffer.from(text));
  }

  close(): void {
    this.#contents.close();
    this.#sizes.close();
  }

  async #edit(tree: string | undefined, changes: [string, Changes[string]][]): Promise<string | undefined> {
    const items = new Map((tree ? await this.level(tree) : []).map(({ path, mode, sha }) => [path, { mode, sha }]));
    const deeper = new Map<string, typeof changes>();
    for (const [path, content] of changes) {
      const [name = "", ...rest] = path.split("/");
      if (rest.length) {
        if (!deeper.has(name)) deeper.set(name, []);
        deeper.get(name)?.push([rest.join("/"), content]);
      } else if (content === null) items.delete(name);
      else items.set(name, this.#leaf(content));
    }
    for (const [name, inner] of deeper) {
      const old = items.get(name);
      const sha = await this.#edit(old?.mode === "040000" ? old.sha : undefined, inner);
      if (sha) items.set(name, { mode: "040000", sha });
      else if (old?.mode === "040000") items.delete(name);
    }
    const rows = [...items]
      .map(([name, item]) => ({ name, ...item, key: Buffer.from(item.mode === "040000" ? `${name}/` : name) }))
      .sort((a, b) => Buffer.compare(a.key, b.key))
      .flatMap(({ name, mode, sha }) => [Buffer.from(`${Number(mode)} ${name}\0`), Buffer.from(sha, "hex")]);
    return rows.length ? this.#add("tree", Buffer.concat(rows)) : undefined;
  }

  #leaf(content: NonNullable<Changes[string]>): { mode: string; sha: string } {
    if (typeof content === "string" || content instanceof Uint8Array) {
      return { mode: "100644", sha: this.#add("blob", Buffer.from(content)) };
    }
    if ("submodule" in content) return { mode: "160000", sha: content.submodule };
    return { mode: "120000", sha: this.#add("blob", Buffer.from(content.symlink)) };
  }

  #add(type: string, body: Buffer): string {
    const raw = Buffer.concat([Buffer.from(`${type} ${body.length}\0`), body]);
    const id = createHash("sha1").update(raw).digest("hex");
    if (!this.#objects.has(id)) this.write(`objects/${id.slice(0, 2)}/${id.slice(2)}`, deflateSync(raw, { level: 1 }));
    this.#objects.set(id, { type, size: body.length, body });
    return id;
  }
}
