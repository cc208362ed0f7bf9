import { resolve } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { countTokens } from "../../src/text/tokens.js";
import { Checkout, GIT_ENV } from "../support/checkout.js";

test("the official client gets three small, read-only tools, which see the work tree as it is now", async () => {
  const checkout = Checkout.of({ "CLAUDE.md": "Round refunds down.\n\n@docs/old.md\n" });
  const client = new Client({ name: "test", version: "1" });
  const args = [resolve("dist/cli/bin.js"), "mcp"];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: checkout.dir, env: GIT_ENV }));
  onTestFinished(() => client.close());
  const call = async (name, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return `${isError ? "refused: " : ""}${content[0].text}`;
  };

  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual([
    ["review", true],
    ["audit", true],
    ["explain", true],
  ]);
  const sent = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  expect(countTokens(JSON.stringify(sent))).toBeLessThan(300);

  expect(await call("review")).toMatch(/^success: /);
  checkout.write({ "api/CLAUDE.md": "Version every route.\n\n@docs/new.md\n" });
  expect(await call("review")).toMatch(/^failure: .*\napi\/CLAUDE.md:3: error broken-import: [^\n]*$/);
  expect(await call("audit")).toContain("\nCLAUDE.md:3: error broken-import");
  expect(await call("explain", { agent: "claude-code", cwd: "api" })).toContain("api/CLAUDE.md");
  expect(await call("review", { base: "no-such-branch" })).toMatch(/^refused: .*Unknown ref `no-such-branch`/);
});
