import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Environment } from "../environment.js";
import { ExpectedError } from "../expected-error.js";
import { code } from "../text/quote.js";
import { gitHistory } from "./git-history.js";
import { GitListing } from "./git-listing.js";
import { GitObjects } from "./git-objects.js";
import { Git, gitFailure } from "./git-process.js";
import { blobsWithout } from "./git-search.js";
import type { BlobContent, BlobSource, History, Tree, TreeEntry } from "./tree.js";

const MANY_BLOBS = 100;

/** A repository on disk. All its trees read their blobs through one git process. */
export class GitRepository implements BlobSource {
  readonly #objects: GitObjects;
  readonly #listing: GitListing;
  readonly #isPartial: boolean;
  #atHand?: Promise<(id: string) => boolean>;

  private constructor(
    readonly git: Git,
    readonly algorithm: "sha1" | "sha256",
    readonly isShallow: boolean,
    packFolder: string,
    /** The top of the work tree. A bare repository has none. */
    readonly root?: string,
  ) {
    this.#objects = new GitObjects(git);
    this.#listing = new GitListing(git);
    this.#isPartial = existsSync(packFolder) && readdirSync(packFolder).some((name) => name.endsWith(".promisor"));
  }

  static async open(directory: string, env: Environment): Promise<GitRepository> {
    const questions = ["--show-object-format", "--is-shallow-repository", "--is-inside-work-tree"];
    const args = ["rev-parse", ...questions, "--path-format=absolute", "--git-path", "objects", "--show-toplevel"];
    // Without a work tree git fails at the last question, having answered the others.
    const { stdout, stderr } = await new Git(directory, env).attempt(args);
    const [algorithm, shallow, inWorkTree, ...rest] = stdout.toString().split("\n");
    if (algorithm !== "sha1" && algorithm !== "sha256") throw notOpened(directory, stderr);
    const [objects = "", top] = rest;
    // An older git repeats an option that it does not know.
    if (objects.startsWith("--")) throw new ExpectedError("This git is too old. Install git 2.31 or later.");
    const root = inWorkTree === "true" && top ? resolve(top) : undefined;
    const git = new Git(root ?? resolve(directory), env);
    return new GitRepository(git, algorithm, shallow === "true", join(objects, "pack"), root);
  }

  /** The commit that each revision names, where it names one. */
  async findCommits(revisions: readonly string[]): Promise<(string | undefined)[]> {
    const objects = await this.#objects.read(revisions.map((revision) => this.#peeled(revision, "commit")));
    return objects.map((object) => object?.id);
  }

  async commit(revision: string): Promise<string> {
    const [id] = await this.findCommits([revision]);
    if (!id) throw this.#unknown(revision);
    return id;
  }

  async tree(revision: string): Promise<Tree> {
    const [root] = await this.#objects.read([this.#peeled(revision, "tree")]);
    if (!root) throw this.#unknown(revision);
    const list = () => this.#listing.list(root.id);
    const [commit] = await this.findCommits([revision]);
    let history: Promise<History> | undefined;
    const readHistory = async (tip: string) =>
      gitHistory(this.git, tip, {
        entries: await list(),
        isShallow: this.isShallow,
        isAtHand: await this.#objectsAtHand(),
      });
    return {
      list,
      blobs: this,
      // In a partial clone git would fetch each missing file on its own.
      ruleOut: this.#isPartial ? undefined : (words) => blobsWithout(words, this.git, root.id, list),
      history: commit ? () => (history ??= readHistory(commit)) : undefined,
    };
  }

  /** The search and the history of the commit that is checked out, for a tree that is made from it. */
  async checkedOut(): Promise<Pick<Tree, "ruleOut" | "history">> {
    const [commit] = await this.findCommits(["HEAD"]);
    return commit ? this.tree(commit) : {};
  }

  async read(entries: readonly TreeEntry[]): Promise<Map<string, BlobContent>> {
    const ids = entries.map(({ id }) => id);
    // Reading would fetch each missing blob on its own. Packing fetches them all in one request.
    const isAtHand = ids.length > MANY_BLOBS ? await this.#objectsAtHand() : undefined;
    const unsure = this.#isPartial ? ids.filter((id) => !isAtHand?.(id)) : [];
    if (unsure.length > 1) {
      const args = ["pack-objects", "--stdout", "--quiet", "--window=0", "--compression=0"];
      // What this cannot fetch, the read below names.
      await this.git.attempt(args, `${unsure.join("\n")}\n`, { keepOutput: false });
    }
    const objects = await this.#objects.read(ids);
    return new Map(
      entries.map(({ id, path }, index) => {
        const object = objects[index];
        if (object) return [id, object.bytes ?? { size: object.size }];
        const failure = new ExpectedError(`The repository lacks the content of ${code(path)}. Fetch it again.`);
        if (!this.#isPartial) throw failure;
        return [id, { size: 0, failure }];
      }),
    );
  }

  /** Undefined unless the clone is partial. */
  #objectsAtHand(): Promise<(id: string) => boolean> | undefined {
    const args = ["cat-file", "--batch-all-objects", "--batch-check=%(objectname)"];
    if (this.#isPartial) this.#atHand ??= this.git.run(args).then((ids) => (id) => hasRow(ids, id));
    return this.#atHand;
  }

  // Revisions go to git on its input, where none can pass for an option.
  #peeled(revision: string, type: "commit" | "tree"): string {
    if (!/^\P{Cc}+$/u.test(revision)) throw this.#unknown(revision);
    return `${revision}^{${type}}`;
  }

  #unknown(revision: string): ExpectedError {
    const remedy = this.isShallow
      ? "This clone is shallow: fetch it with `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`."
      : "Check the name with `git branch --all`, or fetch it with `git fetch`.";
    return new ExpectedError(`Unknown ref ${code(revision)}: it names no commit in this repository. ${remedy}`);
  }
}

/** A binary search among sorted rows of one length. A set of a large clone's ids takes longer to build than a review. */
function hasRow(rows: string, id: string): boolean {
  const width = id.length + 1;
  for (let [low, high] = [0, rows.length / width]; low < high; ) {
    const middle = Math.floor((low + high) / 2);
    const row = rows.slice(middle * width, middle * width + id.length);
    if (row === id) return true;
    [low, high] = row < id ? [middle + 1, high] : [low, middle];
  }
  return false;
}

function notOpened(directory: string, stderr: string): ExpectedError {
  const folder = code(resolve(directory));
  if (/cannot change to/.test(stderr)) return new ExpectedError(`${folder} is not a folder. Name a git repository.`);
  if (!/not a git repository/.test(stderr)) return gitFailure(stderr);
  return new ExpectedError(`${folder} is not in a git repository. Run this inside one, or name one with \`-C DIR\`.`);
}
