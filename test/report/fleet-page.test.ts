import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { Checkout, cli, GIT_ENV, temporaryFolder } from "../support/checkout.js";
import { rules } from "../support/fleet.js";

const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((path) => existsSync(path));
const MARKUP = "</script><img src=x onerror=alert(1)>";

test.runIf(executablePath || process.env.CI)(
  "the page draws, sorts, asks for nothing and keeps text as text",
  async () => {
    const heavy = Checkout.of({ "CLAUDE.md": rules(5) });
    heavy.env = { ...GIT_ENV, GIT_COMMITTER_DATE: "2026-04-01T00:00:00Z" };
    heavy.commit({ "CLAUDE.md": `# Shop\n\n## \`${MARKUP}\`\n\n${rules(40)}` });
    const light = Checkout.of({ "CLAUDE.md": "Round down.\n\n@docs/gone.md\n" });
    const home = temporaryFolder();
    const { stdout } = await cli(["fleet", heavy.dir, light.dir, "--format", "html"], { env: { HOME: home } });
    writeFileSync(join(home, "fleet.html"), stdout);

    const browser = await chromium.launch({ executablePath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ offline: true });
    const events = [];
    for (const event of ["request", "console", "pageerror", "dialog"]) page.on(event, () => events.push(event));
    await page.goto(pathToFileURL(join(home, "fleet.html")).href);

    const isDrawn = (canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    expect([await page.$eval("#tokens", isDrawn), await page.$eval("#growth", isDrawn)]).toEqual([true, true]);

    const ranking = page.locator("table").first();
    const errors = () => ranking.locator("td:nth-child(5)").allTextContents();
    expect(await errors()).toEqual(["0", "1"]);
    await ranking.getByRole("button", { name: "Errors" }).click();
    expect(await errors()).toEqual(["1", "0"]);

    await ranking.getByRole("link").last().click();
    expect(await page.locator("details[open]").innerText()).toContain(MARKUP);
    expect([await page.locator("img").count(), events]).toEqual([0, ["request"]]);
  },
);
