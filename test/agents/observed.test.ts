import { describe, expect, test } from "vitest";
import { AGENTS } from "../../src/agents/index.js";
import { Reader } from "../../src/snapshot/reader.js";
import { expandFiles, readCases } from "../support/cases.js";
import { treeOf } from "../support/review.js";

describe.each(readCases("loading.json"))("$id", ({ files, cwd, touch, observed }) => {
  const contents = expandFiles(files);
  const tree = treeOf(contents);

  test.each(Object.entries(observed))("%s loads what the real program sent", async (id, seen) => {
    const reader = new Reader();
    const snapshot = await reader.open(tree);
    const agent = AGENTS.find((candidate) => candidate.id === id);
    const { files: all } = await reader.settle(() => agent.load(snapshot, cwd === "." ? "" : cwd, touch ?? undefined));
    const sent = all.filter(({ load }) => load !== "manual" && (touch || load !== "scoped"));
    const pathsOf = (load) => sent.flatMap((file) => (file.load === load ? file.path : [])).sort();

    expect(pathsOf("always")).toEqual(seen.startup.toSorted());
    expect(pathsOf("listed")).toEqual(seen.listed.toSorted());
    expect(pathsOf("scoped")).toEqual([...(seen.afterTouch ?? []), ...(seen.listedAfterTouch ?? [])].sort());
    const repeated = sent.filter(({ copies }) => copies > 1).map(({ path, copies }) => [path, copies]);
    expect(Object.fromEntries(repeated)).toEqual(seen.copies ?? {});

    const text = sent.map((file) => file.text).join("\n");
    expect(seen.absentMarkers.filter((marker) => text.includes(marker))).toEqual([]);
    // A listed file sends its description and not its body.
    const markersOf = ({ blob, body, load }) =>
      blob.text.match(body === undefined && load !== "listed" ? /BODY_\w+/g : /DESC_\w+/g) ?? [];
    const due = sent.flatMap(markersOf).filter((marker) => !seen.absentMarkers.includes(marker));
    expect(due.filter((marker) => !text.includes(marker))).toEqual([]);
  });
});
