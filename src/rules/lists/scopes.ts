/** Ways to divide a project. Rules on different values of one axis never meet. */
export const AXES: Record<string, Record<string, string>> = {
  language: {
    javascript: "javascript, typescript, js, ts, tsx, jsx, mjs, react, vue, svelte, angular, next.js, ts/js, js/ts",
    python: "python, py, django",
    go: "golang, go file, go code, in go, for go",
    rust: "rust, rs",
    java: "java",
    kotlin: "kotlin, kt",
    swift: "swift",
    ruby: "ruby, rb, rails",
    php: "php, laravel",
    csharp: "c#, csharp, cs, .net",
    c: "c++, cpp",
    dart: "dart, flutter",
    elixir: "elixir",
    lua: "lua",
    powershell: "powershell, ps1, bat",
    shell: "bash, shell script, sh",
    sql: "sql file, in sql, for sql",
    css: "css file, scss, in css, for css",
    html: "html",
    markdown: "markdown, md, mdx",
    yaml: "yaml, yml",
    json: "json file, in json, for json",
    toml: "toml",
    make: "makefile",
  },
  environment: {
    local: "local, locally, in development, your machine, your own machine, debug build",
    ci: "ci",
    staging: "staging, preview",
    production: "production, prod, release build",
  },
  code: { test: "test code, in test", product: "non-test, production code, application code, library code" },
  testLevel: { unit: "unit", integration: "integration", e2e: "e2e, end-to-end", performance: "benchmark, load test" },
  system: { windows: "windows", macos: "macos", linux: "linux", android: "android", ios: "ios" },
  side: {
    front: "frontend, front-end, client-side, client component, web app",
    back: "backend, back-end, server-side, server component",
    mobile: "mobile",
    desktop: "desktop",
    firmware: "firmware",
  },
  visibility: { public: "public, exported", private: "private, internal" },
  change: {
    feature: "feature pr, feature branch, new feature",
    fix: "hotfix, bug fix, bugfix",
    release: "release branch",
  },
};

/** Words of titles that sort rules by theme, and so do not limit where they hold. */
export const THEMES = `overview, introduction, guideline, guide, guidance, instruction, principle, practice, best, core, key, common,
  essential, basic, quick, reference, getting, started, setup, development, dev, developer, coding, workflow, process, command,
  architecture, structure, organization, layout, design, test, quality, security, performance, error, handling, logging,
  documentation, dependency, management, manager, git, commit, branch, pr, review, build, lint, format, naming, import, type,
  safety, tip, gotcha, requirement, constraint, checklist, preference, tool, tooling, technology, tech, stack, environment,
  configuration, contributing, contribution, working, agent, ai, claude, codex, copilot, cursor, gemini, claude.md, agents.md,
  assistant, context, memory, summary, additional, misc, miscellaneous, other, general, global, extra, more, communication,
  language, behaviour, behavior, boundary, limit, comment, writing, running, useful, detail, information, resource, philosophy,
  hard, golden, team, reminder, pitfall, mistake, anti-pattern, correct, good, fix, solution, setting, control, version,
  concern, status, topic, item, choice, notice, related, link, further, reading, license, maintenance, don'ts, dos, what, how`;

/** Last words by which a heading names a part of the project, or a case. */
export const PARTS = `app, service, package, site, website, crate, template, server, client, console, panel, plugin, layer, engine, phase,
  mode, binary, module, pipeline, page, screen, dashboard, cli, sdk, api, worker, portal, admin, edition, step, stage, option, script`;

/** Wording by which a rule in a nested file says that it knows that it differs. */
export const LOCAL_WORDING =
  /\b(?:here|this (?:package|folder|directory|app|service|module|crate|workspace|subproject|library|site|skill)|these files|instead|root|rest of the repo|elsewhere)\b/i;
