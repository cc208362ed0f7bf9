import type { Snapshot } from "../../snapshot/snapshot.js";
import { groupBy } from "../../text/group.js";
import { chainTo, inTextOrder, isWithin } from "../../text/paths.js";
import type { Agent, Loadout } from "../agent.js";
import { markedBy } from "../ownership.js";
import type { Plan, Source } from "../source.js";
import { foldersHolding } from "./find.js";
import { gather, type Stop } from "./gather.js";

interface Description
  extends Pick<Agent, "id" | "name" | "basis" | "tokenizer">,
    Partial<Pick<Agent, "personalFiles" | "setup">> {
  /** Its own files and folders, in any folder of the repository. */
  marks: readonly string[];
  /** What its editor, or another of its maker's products, keeps in its folder. That alone puts it in no use. */
  unrelated?: readonly string[];
  /** A function where settings in the repository change what loads. */
  plan: Plan | ((snapshot: Snapshot, cwd: string) => Plan);
}

export function defineAgent({
  marks,
  unrelated = [],
  plan,
  personalFiles = [],
  setup = () => [],
  ...identity
}: Description): Agent {
  const planFor = (snapshot: Snapshot, cwd: string) => (typeof plan === "function" ? plan(snapshot, cwd) : plan);
  const agent: Agent = {
    ...identity,
    personalFiles,
    setup,
    owns: (path) => marks.some((mark) => path.includes(mark) && `/${path}/`.includes(`/${mark}/`)),
    markers: (snapshot) =>
      marks
        .flatMap((mark) => markedBy(snapshot, mark))
        .filter(
          (path) => !snapshot.isFolder(path) || snapshot.children(path).some((name) => !unrelated.includes(name)),
        ),
    sources: (snapshot, cwd) => planFor(snapshot, cwd).sources,
    load(snapshot, cwd, touch) {
      const inForce = planFor(snapshot, cwd);
      const stops = [...startupStops(snapshot, inForce, cwd), ...onDemandStops(snapshot, inForce, cwd, touch)];
      const loadout = gather(inForce, stops, touch);
      if (!inForce.ignoresOutside || isWithin(touch ?? cwd, cwd)) return loadout;
      return { ...loadout, files: loadout.files.filter(({ load }) => load !== "scoped") };
    },
    survey(snapshot) {
      const folders = launchFolders(snapshot, planFor(snapshot, ""), agent.markers(snapshot));
      return { agent, root: agent.load(snapshot, ""), folders: startupIn(folders, snapshot, planFor) };
    },
  };
  return agent;
}

function startupStops(snapshot: Snapshot, { sources, nearestFirst }: Plan, cwd: string): Stop[] {
  const chain = nearestFirst ? chainTo(cwd).reverse() : chainTo(cwd);
  return chain.flatMap((folder) =>
    sources
      .filter(({ reach }) => (reach === "root" ? folder === "" : reach !== "launch" || folder === cwd))
      .map((source) => ({ snapshot, cwd, folder, onDemand: false, source })),
  );
}

function onDemandStops(snapshot: Snapshot, { sources }: Plan, cwd: string, touch?: string): Stop[] {
  const stops = sources
    .filter(({ reach }) => reach === "below" || reach === "anywhere")
    .flatMap((source) =>
      [...new Set(foldersHolding(snapshot, source))]
        .filter((folder) => !isWithin(cwd, folder) && (source.reach === "anywhere" || isWithin(folder, cwd)))
        .filter((folder) => (touch === undefined ? isWorkFolder(folder) : isWithin(touch, folder)))
        .map((folder) => ({ snapshot, cwd, folder, onDemand: true, source })),
    );
  return stops.sort((a, b) => inTextOrder(a.folder, b.folder));
}

// `.claude/CLAUDE.md` belongs to the folder above. Nobody works in `.claude`, so it is no nested file of its own.
function isWorkFolder(folder: string): boolean {
  return !/(^|\/)\.(claude|codex|gemini|qwen|junie|factory|agent)$/.test(folder);
}

function launchFolders(snapshot: Snapshot, { sources }: Plan, markers: readonly string[]): string[] {
  const holding = sources
    .filter(({ reach, setting }) => reach !== "root" && !setting?.expands)
    .flatMap((source) => foldersHolding(snapshot, source));
  // A folder with settings of its own may name files that no source in the root does.
  const configured = markers.flatMap((path) => /^(.+)\/[^/]+$/.exec(path)?.[1] ?? []);
  // Nobody starts an agent inside an agent's own folder, such as a skill's.
  return [...new Set([...holding, ...configured])].filter((folder) => folder && !/(^|\/)\./.test(folder)).sort();
}

/** Rules and skills can be many, so the folders below theirs share one loadout of them instead of repeating it. */
function startupIn(folders: string[], snapshot: Snapshot, planFor: (snapshot: Snapshot, cwd: string) => Plan) {
  const isShared = ({ holds, setting }: Source) => holds !== undefined || setting?.expands !== undefined;
  const shared = new Map<string, Loadout>();
  const loadouts = new Map<string, Loadout>();
  for (const cwd of folders) {
    const plan = planFor(snapshot, cwd);
    const ownerOf = ({ source, folder }: Stop) => (folder !== cwd && isShared(source) ? folder : cwd);
    const stopsByOwner = groupBy(startupStops(snapshot, plan, cwd), ownerOf);
    const inherited = [...stopsByOwner]
      .filter(([owner]) => owner !== cwd)
      .map(([owner, stops]) => {
        const loadout = shared.get(owner) ?? gather(plan, stops);
        shared.set(owner, loadout);
        return loadout;
      });
    const own = gather(plan, stopsByOwner.get(cwd) ?? []);
    loadouts.set(cwd, { ...own, inherited });
  }
  return loadouts;
}
