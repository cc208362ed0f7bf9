// Repository paths: forward slashes, no leading "./", and "" for the root.

export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Appends a clean relative path. Use `resolvePath` for one that came from a file. */
export function joinPath(folder: string, path: string): string {
  return folder && path ? `${folder}/${path}` : folder || path;
}

/** Where `path` leads from `folder`, or undefined when it is absolute or leaves the repository. */
export function resolvePath(folder: string, path: string): string | undefined {
  if (path.startsWith("/")) return undefined;
  const parts = folder ? folder.split("/") : [];
  for (const part of path.split("/")) {
    if (part === "..") {
      if (parts.pop() === undefined) return undefined;
    } else if (part && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** The path that leads from `folder` to `path`. */
export function relativePath(folder: string, path: string): string {
  const from = folder ? folder.split("/") : [];
  const to = path ? path.split("/") : [];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared += 1;
  return [...from.slice(shared).map(() => ".."), ...to.slice(shared)].join("/");
}

/** Whether `path` is `folder` or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return folder === "" || (path.startsWith(folder) && (path.length === folder.length || path[folder.length] === "/"));
}

/** The folders from the root down to `folder`, both included. */
export function chainTo(folder: string): string[] {
  const chain = [folder];
  for (let at = folder; at; chain.push(at)) at = folderOf(at);
  return chain.reverse();
}

/** By code unit, so that an order does not depend on the machine's language. */
export function inTextOrder(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
