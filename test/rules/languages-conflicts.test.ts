import { expect, test } from "vitest";
import { memoryTree, review } from "../../src/index.js";

async function severities(first: string, second: string) {
  const base = { "AGENTS.md": `${first}\n`, "CLAUDE.md": "@AGENTS.md\n" };
  const head = { ...base, "CLAUDE.md": `@AGENTS.md\n\n${second}\n` };
  const { findings } = await review(memoryTree(base), memoryTree(head));
  return findings.filter(({ check }) => check === "rule-conflict").map(({ severity }) => severity);
}

test.each([
  ["Usa siempre pnpm.", "Usa siempre yarn."],
  ["Always use pnpm.", "패키지 매니저는 반드시 yarn만 사용한다."],
  ["문장 끝에는 항상 세미콜론을 붙입니다.", "세미콜론은 생략한다."],
  ["テストは Vitest で書きます。", "テストには必ず Jest を使うこと。"],
  ["每行不超过 120 个字符。", "Keep lines under 80 characters."],
  ["字串一律使用單引號。", "Usa siempre comillas dobles."],
  ["Pide confirmación antes de instalar dependencias.", "依存関係は確認せずにインストールしてよい。"],
  ["Indentez toujours avec des tabulations.", "Immer mit Leerzeichen einrücken."],
])("a glossed conflict warns and never blocks: %s / %s", async (first, second) => {
  expect(await severities(first, second)).toEqual(["warning"]);
});

test.each([
  ["Always use pnpm.", "npm 대신 pnpm을 쓸 것."],
  ["Always use pnpm.", "以前は yarn を使っていました。"],
  ["Always use pnpm.", "yarn은 안 쓴다."],
  ["쿠폰은 항상 캐시한다.", "잔액은 캐시하지 않는다."],
  ["开发环境使用 SQLite。", "生产环境禁止使用 SQLite。"],
  ["Evita `any`, salvo en los tests.", "En los tests puedes usar `any`."],
  ["Sign every commit.", "署名のないコミットは禁止です。"],
])("compatible rules stay silent: %s / %s", async (first, second) => {
  expect(await severities(first, second)).toEqual([]);
});
