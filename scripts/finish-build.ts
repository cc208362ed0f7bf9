// What `tsc` cannot do: the token table, and the CLI as one precompiled file. It runs after `tsc`.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix, relative, sep } from "node:path";
import { setFlagsFromString } from "node:v8";
import { build, type Plugin } from "esbuild";
import { BYTECODE, compileBundle, UNBUNDLED_COMMANDS } from "../dist/cli/launch.js";
import { buildTokenTable, TOKEN_TABLE } from "../dist/token-table.js";

writeFileSync(TOKEN_TABLE, buildTokenTable());

/** Each module keeps its own URL, so the files that it finds from there are found in the bundle too. */
const ownUrls: Plugin = {
  name: "own-urls",
  setup({ onLoad }) {
    onLoad({ filter: /\.js$/ }, ({ path }) => {
      const fromBundle = relative("dist/cli", path).replaceAll(sep, posix.sep);
      const url = `new URL(${JSON.stringify(fromBundle)}, bundleUrl).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", url) };
    });
  },
};

const { metafile, outputFiles } = await build({
  entryPoints: ["dist/cli/run.js"],
  outfile: "dist/cli/bundle.cjs",
  bundle: true,
  platform: "node",
  format: "cjs",
  target: "node20",
  mainFields: ["module", "main"],
  minifyWhitespace: true,
  supported: { "dynamic-import": false },
  external: ["openai", "zod", ...UNBUNDLED_COMMANDS.map((command) => `*/${command}.js`)],
  plugins: [ownUrls],
  metafile: true,
  write: false,
});

// ASCII loads faster, as a one-byte string. esbuild escapes all but the characters in regular expressions.
for (const { path, text } of outputFiles) {
  writeFileSync(
    path,
    text.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}

// V8 compiles a function when it first runs. With that off, the stored bytecode covers them all.
setFlagsFromString("--no-lazy");
const script = compileBundle();
setFlagsFromString("--lazy");
writeFileSync(BYTECODE, script.createCachedData());

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
);
const licences = [...packages].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${name}`, "utf8")}`),
);
const ranks = `gpt-tokenizer\n\n${readFileSync("node_modules/gpt-tokenizer/LICENSE", "utf8")}`;
writeFileSync("dist/THIRD-PARTY-LICENCES.txt", [...licences, ranks].join("\n\n"));
