const VERBS = ["validates", "stores", "renders", "exports", "schedules", "imports", "audits"];
const NOUNS = ["invoices", "accounts", "shipments", "refunds", "reports", "sessions", "prices", "coupons", "parcels"];

/** Notes that differ by `topic`, so that no two files share a blob and its cached analysis. */
export function notes(topic: string, lines: number): string {
  const line = (n: number) =>
    `- The ${topic} module ${n} ${VERBS[n % VERBS.length]} ${NOUNS[n % NOUNS.length]} for region ${topic}-${n}.`;
  return `# Notes on ${topic}\n\n${Array.from({ length: lines }, (_, n) => line(n)).join("\n")}\n`;
}

/** A project with 300 source files, instructions for two agents, and `rules` scoped rules. */
export function sampleFiles(name: string, rules: number): Record<string, string> {
  const sources = Array.from({ length: 300 }, (_, n) => [`src/part${n % 20}/file${n}.ts`, `export const n = ${n};\n`]);
  const scoped = Array.from({ length: rules }, (_, n) => [
    `.claude/rules/rule${n}.md`,
    `---\npaths: ["src/part${n % 20}/**"]\n---\n${notes(`${name}-rule${n}`, 25)}`,
  ]);
  return {
    "package.json": '{ "scripts": { "test": "vitest" } }\n',
    "AGENTS.md": notes(name, 120),
    "CLAUDE.md": "@AGENTS.md\n",
    ...Object.fromEntries([...sources, ...scoped]),
  };
}
