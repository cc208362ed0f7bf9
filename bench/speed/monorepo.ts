export interface Size {
  contextFiles: number;
  paths: number;
}

type Files = Record<string, string>;

const SUBJECTS = ["invoice", "basket", "shipment", "coupon", "refund", "account", "catalogue", "ledger"];
const RULES = [
  (name: string) => `Always validate ${name} requests at the boundary before they reach the store.`,
  (name: string) => `Never log the whole ${name} payload, because it can hold addresses.`,
  (name: string) => `Keep the ${name} handlers in \`src/m0/f0.ts\` free of database calls.`,
  (name: string) => `Run \`npm run test\` after you change the ${name} schema.`,
];

/**
 * A monorepo whose packages have four context files each, all different, and a change to it: a rule in the root, and
 * one in every tenth package, so that the change grows with the repository.
 */
export function monorepo({ contextFiles, paths }: Size): { base: Files; head: Files } {
  const packages = Array.from({ length: contextFiles / 4 }, (_, index) => `packages/p${index}`);
  const root = `# Monorepo\n\nUse npm for every package.\n\nIt has ${packages.length} packages.\n`;
  const base: Files = {
    "AGENTS.md": root,
    "CLAUDE.md": "@AGENTS.md\n",
    "package.json": '{"workspaces":["packages/*"]}',
  };
  const head: Files = { "AGENTS.md": `${root}\nNever commit generated files.\n` };
  packages.forEach((folder, index) => {
    const rules = (topic: string) =>
      SUBJECTS.flatMap((subject) => RULES.map((rule) => `- ${rule(`${topic}${index} ${subject}`)}\n`)).join("");
    const skill = `---\nname: trace-p${index}\ndescription: Traces a request through ${folder}. Use when it is slow.\n---\n`;
    base[`${folder}/AGENTS.md`] = `# Package ${index}\n\n${rules("core")}`;
    base[`${folder}/CLAUDE.md`] = `@AGENTS.md\n\nPlan before you edit package ${index}.\n`;
    base[`${folder}/.claude/skills/trace-p${index}/SKILL.md`] = `${skill}\n${rules("trace")}`;
    base[`.cursor/rules/p${index}.mdc`] = `---\nglobs: ${folder}/**/*.ts\n---\n\nExport only types from ${folder}.\n`;
    base[`${folder}/package.json`] = JSON.stringify({ name: `p${index}`, scripts: { test: "node --test" } });
    if (index % 10 === 0) head[`${folder}/AGENTS.md`] = `${base[`${folder}/AGENTS.md`]}- Cache nothing in ${folder}.\n`;
  });
  const sources = paths - Object.keys(base).length;
  for (let count = 0; count < sources; count += 1) {
    const inPackage = Math.floor(count / packages.length);
    base[`${packages[count % packages.length]}/src/m${Math.floor(inPackage / 10)}/f${inPackage % 10}.ts`] =
      "export {};\n";
  }
  return { base, head };
}
