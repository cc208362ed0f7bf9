import { startupTokens } from "../agents/agent.js";
import { surveyOf } from "../agents/index.js";
import { canApply, pathsOf } from "../edits/can-apply.js";
import type { Edit } from "../edits/edit.js";
import { editsOf } from "../slim/cut.js";
import { type Move, movesIn } from "../slim/moves.js";
import { type SectionWeight, sectionWeights } from "../slim/section-weights.js";
import { BlobCache } from "../snapshot/text-blob.js";
import { code } from "../text/quote.js";
import type { Tree } from "../tree/tree.js";
import { agentWithId } from "./agents-in-use.js";
import { analyseCommit } from "./open-commit.js";
import type { OrgPolicy } from "./read-policy.js";
import { isSerious } from "./result.js";
import { review } from "./review.js";

export interface SlimPlan {
  /** Tokens at start-up now, and after the moves that can be applied. */
  agents: { id: string; name: string; before: number; after: number }[];
  sections: SectionWeight[];
  /** Those without an `obstacle` can be applied. */
  moves: Move[];
  edits: Edit[];
}

interface SlimOptions {
  agent?: string;
  orgPolicy?: OrgPolicy;
  /** The tree as it would be with these edits. */
  edited(edits: Edit[]): Promise<Tree>;
}

/** What makes each agent's requests heavy, and the moves that lighten them. Each move is tried in a review first. */
export async function slim(tree: Tree, { agent, orgPolicy, edited }: SlimOptions): Promise<SlimPlan> {
  const chosen = agent === undefined ? undefined : agentWithId(agent);
  const cache = new BlobCache();
  const { reader, snapshot, surveys, moves, sections } = await analyseCommit(tree, { cache, orgPolicy }, (commit) => {
    const { snapshot } = commit;
    const agents = new Set([...commit.agents, ...(chosen ? [chosen] : [])]);
    return commit.reader.settle(() => {
      const all = [...agents].map((one) => surveyOf(one, snapshot));
      const surveys = all.filter((survey) => !chosen || survey.agent === chosen);
      const moves = movesIn({ snapshot, surveys: all }, agent);
      return { ...commit, surveys, sections: sectionWeights(surveys), moves };
    });
  });

  const editsFor = (group: Move[]) =>
    editsOf(
      group.flatMap(({ cut }) => cut ?? []),
      snapshot,
    );
  const obstacles = new Map(moves.flatMap((move) => (move.obstacle ? [[move, move.obstacle] as const] : [])));
  for (const move of moves.filter(({ cut }) => cut)) {
    const edits = await reader.settle(() => editsFor([move]));
    const isPossible =
      (await reader.settle(() => canApply(edits, snapshot))) &&
      !(await reader.unwritable(snapshot, pathsOf(edits))).size;
    if (!isPossible) obstacles.set(move, "one of its files is generated, git-ignored, unmerged or not UTF-8");
  }

  const accepted: Move[] = [];
  const totals = new Map<string, number>();
  const accept = async (group: Move[]): Promise<void> => {
    if (!group.length) return;
    const result = await review(tree, await edited(editsFor([...accepted, ...group])), { cache, orgPolicy });
    const brought = result.findings.filter(isSerious);
    if (!brought.length) {
      accepted.push(...group);
      for (const { id, alwaysLoaded } of result.agents) totals.set(id, alwaysLoaded.head);
      return;
    }
    // A warning in a move's destination is that move's. For any other, halving finds the move.
    const rest = group.filter((move) => {
      const found = brought.find(({ path }) => group.length === 1 || path === move.to);
      if (found) obstacles.set(move, `it would bring a ${code(found.check)} ${found.severity} in ${code(found.path)}`);
      return !found;
    });
    const middle = rest.length < group.length ? rest.length : Math.ceil(rest.length / 2);
    await accept(rest.slice(0, middle));
    await accept(rest.slice(middle));
  };
  await accept(moves.filter((move) => !obstacles.has(move)));

  return {
    agents: surveys.map(({ agent: { id, name }, root }) => {
      const before = startupTokens(root);
      return { id, name, before, after: totals.get(id) ?? before };
    }),
    sections,
    moves: moves.map((move) => ({ ...move, obstacle: obstacles.get(move) })),
    edits: editsFor(accepted.sort((a, b) => a.line - b.line)),
  };
}
