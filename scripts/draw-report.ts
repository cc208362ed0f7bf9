// Draws the README's picture: the summary comment that the App posts in the demo, in headless Chromium.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { micromark } from "micromark";
import { gfmTable, gfmTableHtml } from "micromark-extension-gfm-table";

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
  p, table, details { margin: 14px 0; }`;

const demo = execFileSync("npm", ["run", "-s", "demo", "--", "--json"], { encoding: "utf8" });
const comment = micromark(JSON.parse(demo).issueComments[0].body, {
  allowDangerousHtml: true,
  extensions: [gfmTable()],
  htmlExtensions: [gfmTableHtml()],
});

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
  chromium(
    `--window-size=${WIDTH},${height}`,
    "--force-device-scale-factor=2",
    `--screenshot=${resolve("docs/report.png")}`,
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
