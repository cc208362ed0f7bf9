import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** The folders of src. Each imports only from those before it. */
const LAYERS =
  "text tree snapshot markdown agents rules project policy context edits slim checks judge review report fix github app cli".split(
    " ",
  );
/** These touch no disk, network or process. */
const PURE = "text snapshot markdown agents rules project policy context edits slim checks report".split(" ");
const IMPURE_MODULE =
  /^(?:node:(?:fs|child_process|https?|net|os|process|vm|worker_threads)|probot|@octokit|pino|openai)\b/;

const source = new URL("../src/", import.meta.url);
const imports = readdirSync(source, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts") && file.includes("/"))
  .flatMap((file) =>
    [...readFileSync(new URL(file, source), "utf8").matchAll(/(?:\bfrom |\bimport\()"([^"]+)"/g)].map(([, name]) => ({
      file,
      target: name.startsWith(".") ? posix.join(posix.dirname(file), name) : undefined,
      name,
    })),
  );
const layerOf = (path = "") => path.split("/")[0];

test("data flows one way", () => {
  expect(imports.filter(({ file }) => !LAYERS.includes(layerOf(file)))).toEqual([]);
  const upward = ({ file, target }) => LAYERS.indexOf(layerOf(target)) > LAYERS.indexOf(layerOf(file));
  expect(imports.filter(upward)).toEqual([]);
});

test("the core is pure", () => {
  expect(imports.filter(({ file, name }) => PURE.includes(layerOf(file)) && IMPURE_MODULE.test(name))).toEqual([]);
});

test("no check imports another", async () => {
  const { CHECKS } = await import("../src/checks/index.js");
  const checkOf = (path = "") => CHECKS.find(({ id }) => new RegExp(`^checks/${id}[/.]`).test(path));
  const crosses = ({ file, target }) => checkOf(file) && checkOf(target) && checkOf(file) !== checkOf(target);
  expect(imports.filter(crosses)).toEqual([]);
});
