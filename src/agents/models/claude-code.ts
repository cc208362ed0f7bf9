import { perBlob } from "../../snapshot/text-blob.js";
import { globMatcher } from "../../text/glob.js";
import { chainTo, joinPath, nameOf } from "../../text/paths.js";
import { file } from "../formats/instructions.js";
import { mentions, miswritten, proseOnly, withoutTrailing } from "../formats/mentions.js";
import { filterOf, rules, scopedByPaths, withoutNotes } from "../formats/rules.js";
import { commands, type Dialect, listed, skills, subagents } from "../formats/skills.js";
import { defineAgent } from "../loader/define.js";
import { claudeSetup, settingsIn } from "../setup/claude-code.js";
import { activePlugins, chosen, printedDocuments } from "../setup/claude-loading.js";
import type { AppliedLimit, ImportSyntax, Read, Source, Visit } from "../source.js";

const TEXT_FILE =
  /(^[^.]*|^\.[^.]*|\.(md|txt|text|json|ya?ml|toml|xml|csv|html?|css|s[ac]ss|less|[cm]?[jt]s|[jt]sx|py[iw]?|rb|erb|rake|go|rs|java|kts?|scala|[ch]|cpp|cc|cxx|hpp|hxx|cs|swift|sh|bash|zsh|fish|ps1|bat|cmd|env|ini|cfg|conf|config|properties|sql|graphql|gql|proto|vue|svelte|astro|ejs|hbs|pug|jade|php|p[lm]|lua|r|dart|exs?|[eh]rl|clj[sc]?|edn|l?hs|elm|mli?|f|f9[05]|for|cmake|make|makefile|gradle|sbt|rst|adoc|asciidoc|org|tex|latex|lock|log|diff|patch))$/i;

const read: Read = ({ blob }) => ({ ways: [{ load: "always", text: withoutNotes(blob) }] });

const imports: ImportSyntax = {
  mark: "@",
  find: mentions(proseOnly, /(?<!\S)@((?=[\w./~-])(?:[^\s\\]|\\ )+)/g, (path) =>
    withoutTrailing(".,:;!?)", path.split("#")[0] ?? "").replaceAll("\\ ", " "),
  ),
  overlooks: miswritten,
  hops: 4,
  repeats: "once",
  base: "target",
  evidence: "observed",
  accepts: (path) => TEXT_FILE.test(nameOf(path)),
  read,
  isEager: true,
  staysInLaunchFolder: true,
};

const CLAUDE_FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"];
const saysSomething = perBlob((blob) => blob.unread !== undefined || /\S/.test(withoutNotes(blob)));

// AGENTS.md is a fallback: one CLAUDE file on the way to the launch folder switches off all of them.
function claudeFile({ snapshot, cwd, folder }: Visit): string | undefined {
  return [...chainTo(cwd), folder]
    .flatMap((above) => CLAUDE_FILES.map((name) => joinPath(above, name)))
    .filter((path) => {
      const blob = snapshot.read(path);
      // A file that is not fetched yet most likely says something, and supposing so saves fetching what it hides.
      return blob ? saysSomething(blob) : snapshot.leadsToFile(path);
    })[0];
}

const skill: Dialect = {
  requires: [],
  survivesFlaws: true,
  isNamedByPath: true,
  describe: (body) => /\S.*/.exec(body)?.[0].replace(/^#+ /, "").slice(0, 100) ?? "",
  descriptionLimit: { size: 1_536, unit: "characters", of: "description", evidence: "observed" },
  honours: ["allowed-tools", "disable-model-invocation", "user-invocable", "when_to_use", "paths"],
  globs: "gitignore",
};

const rule = scopedByPaths({
  yaml: "forgiving",
  filterOf: (paths) => filterOf(paths, "gitignore"),
  textOf: ({ blob }) => withoutNotes(blob),
});

const sources: Source[] = [
  file("CLAUDE.md", "below", { read, imports }),
  file(".claude/CLAUDE.md", "below", { read, imports }),
  rules(".claude/rules", "below", rule, { imports }),
  file("CLAUDE.local.md", "below", { read, imports }),
  file("AGENTS.md", "below", { read, imports, hiddenBy: claudeFile }),
  file(".claude/AGENTS.md", "below", { read, imports, hiddenBy: claudeFile }),
  ...skills([".claude"], "below", skill),
  commands(".claude/commands", "chain", listed(skill)),
];

const subagent: Dialect = {
  requires: ["name", "description"],
  validName: { pattern: /^[^:]*$/, expected: "a name without a colon" },
  honours: ["permissionMode"],
  mistakenKeys: { "allowed-tools": "tools" },
};

function pluginSources(folder: string): Source[] {
  const prefix = `${nameOf(folder) || "plugin"}:`;
  return [
    ...skills([folder], "root", { ...skill, prefix }),
    commands(joinPath(folder, "commands"), "root", listed({ ...skill, prefix })),
    subagents(joinPath(folder, "agents"), "root", { requires: [], prefix }),
  ];
}

const onDemand = {
  unit: "characters",
  of: "file",
  evidence: "observed",
  covers: ({ load, path, listing, arrival }) =>
    load === "scoped" && !listing && (arrival.by !== "name" || nameOf(path) !== "AGENTS.md"),
} as const satisfies Omit<AppliedLimit, "size">;

const fileLimits: AppliedLimit[] = [
  { size: 4 * 1024 * 1024, unit: "bytes", of: "file", drops: true, evidence: "observed", covers: (f) => !f.listing },
  { ...onDemand, size: 40_000, onlyWith: "a model that has a 200,000-token window" },
  { ...onDemand, size: 150_000 },
];

function hookOutputLimit(printed: readonly Source[]): AppliedLimit {
  const covers: AppliedLimit["covers"] = ({ path, arrival }) =>
    arrival.by === "setting" && printed.some((source) => source.path === path);
  return { size: 10_000, unit: "characters", of: "file", preview: 2_000, evidence: "observed", covers };
}

// With the default model, 1% of the window is about 30,000 characters, of which the built-in skills take 6,600.
function listingLimit(fraction: unknown): AppliedLimit {
  return {
    size: Math.max(Math.round((typeof fraction === "number" ? fraction : 0.01) * 3_000_000) - 6_600, 0),
    unit: "characters",
    of: "listing",
    evidence: "observed",
    setting: "skillListingBudgetFraction",
    covers: ({ load, kind }) => load === "listed" && kind !== "subagent",
  };
}

export const claudeCode = defineAgent({
  id: "claude-code",
  name: "Claude Code",
  basis: { url: "https://code.claude.com/docs/en/memory", version: "2.1.358", evidence: "observed" },
  tokenizer: { models: "Current Claude models", ratio: 1.6 },
  personalFiles: ["CLAUDE.local.md", ".claude/settings.local.json"],
  setup: claudeSetup,
  marks: ["CLAUDE.md", "CLAUDE.local.md", ".claude"],
  plan(snapshot, cwd) {
    const site = { snapshot, folder: cwd };
    const settings = settingsIn(site).map((file) => file.settings);
    const globs = settings.flatMap((root) => root.get("claudeMdExcludes").strings.map(({ text }) => text));
    // The patterns are matched against absolute paths, so one that is relative to the repository matches nothing.
    const matches = globMatcher(globs, "rooted");
    const excludes = (path: string) => !/\.claude\/(skills|commands|agents)\//.test(path) && matches(`/\0/${path}`);
    const fraction = settings.map((root) => root.get("skillListingBudgetFraction").value).findLast(Boolean);
    const [main, printed] = [chosen(site, "agent"), printedDocuments(site)];
    return {
      sources: [
        ...main,
        ...chosen(site, "outputStyle"),
        ...sources,
        subagents(".claude/agents", "chain", subagent, { lastWins: true, except: main[0]?.path }),
        ...activePlugins(site).flatMap(pluginSources),
        ...printed,
      ],
      limits: [...fileLimits, hookOutputLimit(printed), listingLimit(fraction)],
      ignoresOutside: true,
      ...(globs.length && { excludes }),
    };
  },
});
