// Draws a summary comment as GitHub shows it, in headless Chromium: the sample's into docs/report.png, or with the
// arguments REPORT.md PICTURE.png any other.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { micromark } from "micromark";
import { gfmTable, gfmTableHtml } from "micromark-extension-gfm-table";
import { SAMPLE } from "../demo/sample.js";
import { memoryTree, review } from "../src/index.js";
import { markdownReport } from "../src/report/markdown.js";

const WIDTH = 860;
const STYLE = `
  body { margin: 0; padding: 10px; background: #fff; color: #1f2328; font: 14px/1.5 system-ui, "Noto Sans", sans-serif, "Noto Color Emoji"; }
  article { border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden; }
  header { padding: 8px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0; color: #59636e; }
  header b { color: #1f2328; }
  main { padding: 0 16px; }
  a { color: #0969da; text-decoration: none; }
  code { padding: 2px 5px; border-radius: 6px; background: #818b981f; font: 12px ui-monospace, monospace; }
  table { border-collapse: collapse; }
  th, td { padding: 6px 13px; border: 1px solid #d1d9e0; }
  p, table, details, pre, ul { margin: 12px 0; }
  h3 { margin: 16px 0; font-size: 17.5px; font-weight: 600; }
  h4 { margin: 20px 0 12px; font-weight: 600; }
  pre { padding: 12px 16px; border-radius: 6px; background: #f6f8fa; overflow: hidden; line-height: 1.3; }
  pre code { padding: 0; background: none; }
  pre [data-sign="+"] { color: #116329; background: #dafbe1; }
  pre [data-sign="-"] { color: #82071e; background: #ffebe9; }
  pre [data-sign="!"] { color: #953800; background: #ffd8b5; }
  pre [data-sign="#"] { color: #59636e; }`;

async function sampleReport(): Promise<string> {
  const settings = (permissions: object) => ({ ".claude/settings.json": JSON.stringify({ permissions }, null, 2) });
  const base = { ...SAMPLE.base, ...settings({ deny: ["Read(.env)"] }) };
  const head = {
    ...base,
    ...settings({ deny: ["Read(.env)"], allow: ["Bash(git push:*)"] }),
    ...SAMPLE.firstPush,
    "AGENTS.md": `${base["AGENTS.md"]}- Do not reply to review bots.\n`,
  };
  const result = await review(memoryTree(base), memoryTree(head));
  return markdownReport(result, { headUrl: "https://github.example/acme/shop/blob/main" });
}

const [report, picture = "docs/report.png"] = process.argv.slice(2);
const comment = micromark(report ? readFileSync(report, "utf8") : await sampleReport(), {
  allowDangerousHtml: true,
  extensions: [gfmTable()],
  htmlExtensions: [gfmTableHtml()],
}).replace(/(?<=class="language-diff">)[^<]*/g, (diff) =>
  diff.replace(/^([-+!#]).*/gm, '<span data-sign="$1">$&</span>'),
);

const folder = mkdtempSync(join(tmpdir(), "context-review-picture-"));
const page = join(folder, "report.html");
writeFileSync(
  page,
  `<!doctype html><meta charset="utf-8"><style>${STYLE}</style>
  <article><header><b>context-review</b> commented</header><main>${comment}</main></article>
  <script>document.title = Math.ceil(document.body.getBoundingClientRect().height)</script>`,
);

function chromium(...flags: string[]): string {
  const offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const common = ["--headless", "--disable-gpu", "--no-first-run", "--hide-scrollbars", `--user-data-dir=${folder}`];
  return execFileSync(
    process.env.CHROMIUM ?? "chromium",
    [...common, ...offline, ...asRoot, ...flags, pathToFileURL(page).href],
    {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
}

try {
  const height = /<title>(\d+)/.exec(chromium(`--window-size=${WIDTH},600`, "--dump-dom"))?.[1];
  chromium(`--window-size=${WIDTH},${height}`, "--force-device-scale-factor=2", `--screenshot=${resolve(picture)}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
