import { join } from "node:path";
import { ExpectedError } from "../expected-error.js";
import { code } from "../text/quote.js";
import { blobId } from "./blob-id.js";
import { inPathOrder } from "./git-listing.js";
import { Git } from "./git-process.js";
import { trackedFiles } from "./git-raw-diff.js";
import type { GitRepository } from "./git-repository.js";
import type { BlobContent, Tree, TreeEntry } from "./tree.js";
import { unwritablePaths } from "./unwritable-paths.js";
import { largeFileId, readWorkFile } from "./work-file.js";

/** A file whose content is on disk only. */
interface DiskFile extends TreeEntry {
  read(): BlobContent;
  /** Its id without carriage returns, if it has any. */
  lfId?: string;
}

/** What `git add --all` would stage: tracked files as they are on disk, and untracked ones that are not ignored. */
export async function workTree(repository: GitRepository): Promise<Tree> {
  if (!repository.root) throw new ExpectedError("A bare repository has no work tree. Run this in a checkout.");
  const [git, others] = await Promise.all([
    withoutFilters(repository.git),
    repository.git.run(["ls-files", "--others", "--exclude-standard", "-z"]),
  ]);
  const tracked = (await trackedFiles(git, repository.algorithm, [])).flatMap(({ after }) => after ?? []);
  const untracked = others.split("\0").filter(Boolean);
  // Git leaves the id open for a file that may differ from the index.
  const isKnown = ({ id, kind }: TreeEntry) => kind === "submodule" || !/^0+$/.test(id);
  const onDisk = await withGitLineEndings(git, [
    ...tracked.flatMap((entry) => (isKnown(entry) ? [] : diskFile(repository, entry.path, entry.kind))),
    ...untracked.flatMap((path) => (path.endsWith("/") ? [] : diskFile(repository, path))),
  ]);
  const modes = new Map(tracked.map(({ path, isExecutable }) => [path, isExecutable]));
  const nestedRepositories = untracked.filter((path) => path.endsWith("/"));
  const entries = inPathOrder([
    ...tracked.filter(isKnown),
    ...onDisk.map(({ path, kind, id, size }) => ({ path, kind, id, size, isExecutable: modes.get(path) })),
    ...nestedRepositories.map((path) => ({ path: path.slice(0, -1), kind: "submodule" as const, id: "" })),
  ]);
  const byId = new Map(onDisk.map((file) => [file.id, file]));
  const read = async (wanted: readonly TreeEntry[]) => {
    const contents = await repository.read(wanted.filter(({ id }) => !byId.has(id)));
    for (const file of wanted.flatMap(({ id }) => byId.get(id) ?? [])) contents.set(file.id, file.read());
    return contents;
  };
  const tree = { ...(await repository.checkedOut()), list: async () => entries, blobs: { read } };
  return { ...tree, unwritable: (paths) => unwritablePaths(paths, tree, repository.git) };
}

/** To compare or hash a file, git runs the filter that the repository names for it, unless that is set to nothing. */
async function withoutFilters(git: Git): Promise<Git> {
  const keys = await git.find(["config", "-z", "--name-only", "--get-regexp", "^filter\\."]);
  const env = { ...git.env };
  let count = Number(env.GIT_CONFIG_COUNT ?? 0);
  for (const key of keys.split("\0").filter(Boolean)) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count}`] = "";
    count += 1;
  }
  return new Git(git.directory, { ...env, GIT_CONFIG_COUNT: String(count) });
}

/** `trackedAs` is git's word on the kind: without symlink support, a link is a plain file that holds its target. */
function diskFile({ git, algorithm }: GitRepository, path: string, trackedAs?: TreeEntry["kind"]): DiskFile[] {
  const file = join(git.directory, path);
  const found = readOrExplain(file, path);
  if (!found) return [];
  const { content, isLink } = found;
  const kind = isLink || trackedAs === "symlink" ? "symlink" : "file";
  if (!(content instanceof Uint8Array)) {
    // An untracked data set can have gigabytes, and nothing reads it, so its path stands in for its content.
    const id = trackedAs ? largeFileId(file, content.size, algorithm) : blobId(Buffer.from(`\0${path}`), algorithm);
    return [{ path, kind, id, size: content.size, read: () => content }];
  }
  const id = blobId(content, algorithm);
  const lfId = kind === "file" && content.includes(13) ? blobId(withLineFeeds(content), algorithm) : undefined;
  // Read again on demand, since few of the files are ever asked for.
  const read = () => {
    const now = readOrExplain(file, path)?.content;
    if (now instanceof Uint8Array && blobId(now, algorithm) === id) return now;
    throw new ExpectedError(`${code(path)} changed during the review. Run it again.`);
  };
  return [{ path, kind, id, size: content.length, read, lfId }];
}

function readOrExplain(file: string, path: string): ReturnType<typeof readWorkFile> {
  try {
    return readWorkFile(file);
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code;
    throw new ExpectedError(`${code(path)} cannot be read (${reason}). Make it readable, or have git ignore it.`);
  }
}

/** Git alone knows from its settings and attributes which files it would store with LF. */
async function withGitLineEndings(git: Git, files: DiskFile[]): Promise<DiskFile[]> {
  const unsure = files.filter(({ lfId, path }) => lfId && !/^"|[\r\n]/.test(path));
  if (!unsure.length) return files;
  const paths = unsure.map(({ path }) => `${path}\n`).join("");
  const ids = (await git.run(["hash-object", "--stdin-paths"], paths)).split("\n");
  const converted = new Set(unsure.filter(({ lfId }, index) => lfId === ids[index]));
  return files.map((file) =>
    file.lfId && converted.has(file)
      ? { ...file, id: file.lfId, read: () => withLineFeeds(file.read() as Uint8Array) }
      : file,
  );
}

function withLineFeeds(bytes: Uint8Array): Uint8Array {
  return Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}
