import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { run } from "../../src/cli/run.js";

/** Nothing of the machine's own git settings, colours or CI reaches a test. */
export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_AUTHOR_DATE: "2026-01-02T03:04:05Z",
  GIT_COMMITTER_NAME: "test",
  GIT_COMMITTER_EMAIL: "test@example.com",
  GIT_COMMITTER_DATE: "2026-01-02T03:04:05Z",
};

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "context-review-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the CLI in this process. */
export async function cli(args, { cwd = tmpdir(), env = {}, stdout = {}, stderr = {} } = {}) {
  const printed = { stdout: "", stderr: "" };
  const stream = (name, traits) => ({
    write(text) {
      printed[name] += text;
    },
    on() {},
    ...traits,
  });
  const status = await run({
    argv: ["node", "context-review", ...args],
    env: { ...GIT_ENV, ...env },
    cwd: () => cwd,
    stdout: stream("stdout", stdout),
    stderr: stream("stderr", stderr),
  });
  return { status, ...printed };
}

/** A real repository in a folder that goes when the test ends. */
export class Checkout {
  dir = temporaryFolder();
  env = GIT_ENV;

  /** With `files`, they are its first commit on main. */
  static of(files, ...initOptions) {
    const checkout = new Checkout();
    checkout.git("init", "--initial-branch=main", ...initOptions);
    if (files) checkout.commit(files);
    return checkout;
  }

  clone(...options) {
    const copy = new Checkout();
    copy.git("clone", ...options, `file://${this.dir}`, ".");
    return copy;
  }

  git(...args) {
    return execFileSync("git", args, { cwd: this.dir, env: this.env, encoding: "utf8", stdio: "pipe" }).trim();
  }

  /** A null file is deleted. */
  write(files) {
    for (const [path, content] of Object.entries(files)) {
      const file = join(this.dir, path);
      rmSync(file, { recursive: true, force: true });
      if (content === null) continue;
      mkdirSync(dirname(file), { recursive: true });
      if (content.symlink) symlinkSync(content.symlink, file);
      else writeFileSync(file, content);
    }
    return this;
  }

  read(path, encoding = "utf8") {
    return readFileSync(join(this.dir, path), encoding);
  }

  commit(files, subject = "Change") {
    this.write(files).git("add", "--all");
    this.git("commit", "--allow-empty", "--message", subject);
    return this.git("rev-parse", "HEAD");
  }

  branch(name, files) {
    this.git("checkout", "-b", name);
    if (files) this.commit(files);
    return this;
  }

  cli(args, options = {}) {
    return cli(args, { cwd: this.dir, ...options });
  }

  async json(args, options = {}) {
    const { stdout, stderr } = await this.cli([...args, "--format", "json"], options);
    if (!stdout) throw new Error(stderr);
    return JSON.parse(stdout);
  }
}

/** Each path of a tree with its text, `{ symlink }`, `{ size }` when over the limit, or "submodule". */
export async function contentsOf(tree) {
  const entries = await tree.list();
  const contents = await tree.blobs.read(entries.filter(({ kind }) => kind !== "submodule"));
  const shown = ({ id, kind }) => {
    const content = contents.get(id);
    if (!(content instanceof Uint8Array)) return content ?? kind;
    return kind === "symlink" ? { symlink: Buffer.from(content).toString() } : Buffer.from(content).toString();
  };
  return Object.fromEntries(entries.map((entry) => [entry.path, shown(entry)]));
}
