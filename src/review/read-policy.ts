import { AGENTS } from "../agents/index.js";
import { CHECKS } from "../checks/index.js";
import { type Layered, layered } from "../policy/layers.js";
import { declaredLinks } from "../policy/links.js";
import type { DefaultLevels } from "../policy/loosening.js";
import {
  POLICY_PATH,
  POLICY_PATHS,
  type Policy,
  type PolicyFile,
  type PolicyProblem,
  pathMatcher,
} from "../policy/policy.js";
import type { Reader } from "../snapshot/reader.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { joinPath } from "../text/paths.js";
import { code } from "../text/quote.js";

export const KNOWN_IDS = { agents: AGENTS.map(({ id }) => id), checks: CHECKS.map(({ id }) => id) };

export const DEFAULT_LEVELS: DefaultLevels = Object.fromEntries(
  CHECKS.map(({ id, severity, canBlock }) => [id, { usual: severity, highest: canBlock ? "error" : severity }]),
);

/** The policy of the repository's owner. */
export interface OrgPolicy {
  /** What reports call it. */
  name: string;
  content: string | Uint8Array;
}

export interface ReadPolicy extends Layered {
  /** Of the repository's own file, or where that would be. */
  path: string;
  problems: PolicyProblem[];
  /** It says `_extends`, and there is no owner's policy. */
  extendsNothing: boolean;
}

const NEAR_MISS =
  /^(?:\.github\/\.?context[-_.]?review(?:\.[\w.]+)?(?<!\.md|\.schema\.json)|\.?context[-_]?review\.ya?ml)$/i;

/** The repository's policy file, or else a file that is meant to be. */
export function policyPathIn(snapshot: Snapshot): string | undefined {
  const beside = ["", ".github"].flatMap((folder) => snapshot.children(folder).map((name) => joinPath(folder, name)));
  return [...POLICY_PATHS, ...beside.filter((path) => NEAR_MISS.test(path))].find((path) => snapshot.entry(path));
}

export async function readPolicy(reader: Reader, snapshot: Snapshot, org?: OrgPolicy): Promise<ReadPolicy> {
  const path = policyPathIn(snapshot);
  const isMisnamed = path !== undefined && !POLICY_PATHS.includes(path);
  const own = path && !isMisnamed ? await readFile(reader, snapshot, path) : undefined;
  const owner = org && (await readOwners(org));
  const misnamed = isMisnamed ? [{ line: 1, what: `This file is not read. The policy is ${code(POLICY_PATH)}.` }] : [];
  return {
    ...layered(own?.settings, owner?.settings, DEFAULT_LEVELS),
    path: path ?? POLICY_PATH,
    problems: [...(own?.problems ?? misnamed), ...(owner?.problems ?? [])],
    extendsNothing: !owner && Boolean(own?.settings.has("_extends")),
  };
}

/** The commit with the links and the own folders that the policy declares. */
export function withDeclarations(reader: Reader, snapshot: Snapshot, policy: Policy): Snapshot {
  return reader.declare(
    snapshot,
    declaredLinks(policy, snapshot),
    policy.own.length ? pathMatcher(policy.own) : undefined,
  );
}

async function readFile(reader: Reader, snapshot: Snapshot, path: string): Promise<PolicyFile> {
  const blob = await reader.settle(() => snapshot.read(path));
  if (blob && !blob.unread) return parse(blob.bytes);
  const what = `The policy cannot be read: ${blob?.unread ?? "it links to no file"}.`;
  return { settings: new Map(), problems: [{ line: 1, what }] };
}

async function readOwners({ name, content }: OrgPolicy): Promise<PolicyFile> {
  const { settings, problems } = await parse(Buffer.from(content));
  return {
    settings: new Map([...settings].map(([key, setting]) => [key, { ...setting, owner: name }])),
    problems: problems.map(({ line, what }) => ({ line: 1, what: `In ${code(name)}, line ${line}: ${what}` })),
  };
}

async function parse(bytes: Uint8Array): Promise<PolicyFile> {
  // Most repositories have no policy, and the validator takes longer to load than their review.
  const { parsePolicy } = await import("../policy/parse-policy.js");
  return parsePolicy(bytes, KNOWN_IDS);
}
