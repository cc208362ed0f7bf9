import { resolve } from "node:path";
import { GitRepository } from "../tree/git-repository.js";
import type { Host } from "./host.js";
import type { LocalOptions } from "./program.js";

/** The repository that `-C` names, or the one around the working directory. */
export function openRepository(host: Host, { directory = "." }: LocalOptions): Promise<GitRepository> {
  return GitRepository.open(resolve(host.cwd(), directory), host.env);
}
