import { expect, test } from "vitest";
import { outcomeOf } from "../support/pairs.js";

test.each([
  ["Always use `pnpm`.", "Never use pnpm."],
  ["Always use Prettier.", "NEVER use `prettier`."],
  ["Always use `console.log()`.", "Never use `console.log`."],
  ["Always use pnpm.", "Use npm, never pnpm."],
])("one name blocks, with or without backticks and capitals: %j and %j", async (a, b) => {
  expect(await outcomeOf({ a, b })).toMatchObject({ blocked: true });
});

test.each([
  ["Always use `pip3`.", "Never use `pip`."],
  ["Always use `@tanstack/react-query`.", "Never use `react-query`."],
  ["Always use docker compose.", "Never use docker-compose."],
  ["Always use `users`.", "Never use `user`."],
  ["Always run `pytest -x`.", "Never run `pytest`."],
  ["Always write GitHub.", "Never write Github."],
  ["Always write color.", "Never write colour."],
])("two spellings of one name never block: %j and %j", async (a, b) => {
  expect(await outcomeOf({ a, b })).toMatchObject({ blocked: false });
  expect(await outcomeOf({ a: b, b: a })).toMatchObject({ blocked: false });
});
