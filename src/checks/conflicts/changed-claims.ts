import type { Block } from "../../markdown/blocks.js";
import { documentOf } from "../../markdown/document.js";
import type { Claim } from "../../rules/claim.js";
import { claimsIn } from "../../rules/claims.js";
import { readingKeyOf } from "../../rules/moved-claims.js";
import { perBlob } from "../../snapshot/text-blob.js";
import type { Change, ContextFile, Repository } from "../repository.js";

const blocksByKey = perBlob((blob) => new Map(documentOf(blob).blocks.map((block) => [readingKeyOf(block), block])));

interface ChangedBlocks {
  side: Repository["side"];
  file: ContextFile;
  blocks: Block[];
}

/** A change that adds, drops and moves no claim can neither bring nor resolve a conflict. */
export function changesClaims(change: Change): boolean {
  return changedBlocks(change).some(holdClaims);
}

export function dropsClaims(change: Change): boolean {
  return changedBlocks(change).some((changed) => changed.side === "base" && holdClaims(changed));
}

function holdClaims({ blocks }: ChangedBlocks): boolean {
  return blocks.some((block) => claimsIn(block).length);
}

/** The claims that only one side of the change has, in the files that pass `test`. */
export function changedClaims(change: Change, test: (file: ContextFile) => boolean): Claim[] {
  return changedBlocks(change).flatMap(({ file, blocks }) => (test(file) ? blocks.flatMap(claimsIn) : []));
}

function changedBlocks(change: Change): ChangedBlocks[] {
  const onlyIn = ({ affected, side }: Repository, other: Repository) =>
    affected.map((file) => {
      const twin = other.files.get(file.path);
      const kept = twin && waysOf(twin) === waysOf(file) ? blocksByKey(twin.blob) : undefined;
      return {
        side,
        file,
        blocks: [...blocksByKey(file.blob)].flatMap(([key, block]) => (kept?.has(key) ? [] : block)),
      };
    });
  return change.memo("changed-blocks", () => [
    ...onlyIn(change.head, change.base),
    ...onlyIn(change.base, change.head),
  ]);
}

function waysOf({ loads }: ContextFile): string {
  return loads.flatMap(({ agent, file: { load, scope } }) => [agent, load, scope.folder, ...scope.globs]).join("\0");
}
