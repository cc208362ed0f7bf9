// Writes the CLI as a few files, since finding some 400 modules takes longer than a review, and the token table.
// It is plain JavaScript and reads the sources, so that the Action can run it with no compiler.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

// esbuild writes a chunk for each set of lazy imports that share code, which makes over 40 files for a review. So every
// lazy import is made to share all of it.
const REVIEW = ["src/cli/diff.ts", "src/report/terminal.ts"].map((path) => `import ${JSON.stringify(resolve(path))};`);
const oneChunk = {
  name: "one-chunk",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { namespace: "lazy", path: relative(".", resolve(resolveDir, path)) } : undefined,
    );
    onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `${REVIEW.join("")} export * from ${JSON.stringify(resolve(path))};`,
      resolveDir: ".",
    }));
  },
};

// A chunk holds whole modules, so a review would load all of zod's core that any command uses. It gets its own copy.
const ownZodMini = {
  name: "own-zod-mini",
  setup({ onResolve, onLoad }) {
    const copyOf = (path) => ({ path, suffix: "?mini", sideEffects: false });
    onResolve({ filter: /^zod\/mini$/ }, ({ path }) => copyOf(fileURLToPath(import.meta.resolve(path))));
    onResolve({ filter: /^\./ }, ({ path, resolveDir, pluginData }) =>
      pluginData === "?mini" ? copyOf(resolve(resolveDir, path)) : undefined,
    );
    onLoad({ filter: /zod/ }, ({ path, suffix }) =>
      suffix ? { contents: readFileSync(path), pluginData: suffix } : undefined,
    );
  },
};

// Compiling these takes longer than many a review that has no use for them. The core cannot await an import, so each
// becomes a file of its own, which is required when one of its names is first used.
const SELDOM_USED = ["@lezer/python", "@rgrove/parse-xml", "minimatch", "smol-toml", "unbash", "yaml"];
const requiredOnUse = {
  name: "required-on-use",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^(${SELDOM_USED.join("|")})$`) }, ({ path }) => ({ namespace: "on-use", path }));
    onResolve({ filter: /./, namespace: "on-use" }, () => ({ external: true }));
    onLoad({ filter: /./, namespace: "on-use" }, ({ path }) => ({
      contents: `let loaded; module.exports = Object.create(new Proxy({}, {
        get: (_, name) => (loaded ??= require("./packages/${path}.cjs"))[name] }));`,
    }));
  },
};

const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  minifyWhitespace: true,
  metafile: true,
};
rmSync("dist/chunks", { recursive: true, force: true });
const builds = await Promise.all([
  build({
    ...common,
    entryPoints: ["src/cli/bin.ts", "src/token-table.ts"],
    outdir: "dist",
    outbase: "src",
    chunkNames: "chunks/[name]-[hash]",
    splitting: true,
    format: "esm",
    external: JSON.parse(readFileSync("scripts/server-packages.json", "utf8")),
    // Bundled CommonJS packages require Node's own modules.
    banner: {
      js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
    },
    plugins: [ownZodMini, requiredOnUse, oneChunk],
  }),
  build({
    ...common,
    entryPoints: SELDOM_USED.map((name) => ({ in: name, out: name })),
    outdir: "dist/chunks/packages",
    outExtension: { ".js": ".cjs" },
    format: "cjs",
  }),
]);

const { buildTokenTable, TOKEN_TABLE } = await import("../dist/token-table.js");
writeFileSync(TOKEN_TABLE, buildTokenTable());

const bundled = builds
  .flatMap(({ metafile }) => Object.keys(metafile.inputs))
  .flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
const licences = [...new Set([...bundled, "node_modules/gpt-tokenizer"])].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${name}`, "utf8")}`),
);
writeFileSync("dist/THIRD-PARTY-LICENCES.txt", licences.join("\n\n"));
