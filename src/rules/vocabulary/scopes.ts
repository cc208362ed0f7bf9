import type { Phrases } from "./topic.js";

/** Ways to divide a project. Rules on different values of one axis never meet. */
export const AXES: Record<string, Record<string, Phrases>> = {
  language: {
    javascript:
      "javascript, typescript, js, ts, tsx, jsx, react, vue, svelte, angular, next.js, nextjs, nuxt, frontend, front-end",
    python: "python, py, django, pyi",
    go: "Go, golang, go file, go code, go service, go test, go package, go source, go sdk, go client, go module",
    rust: "rust, rs, crate",
    java: "java",
    kotlin: "kotlin, kt",
    swift: "Swift",
    ruby: "ruby, rb, Rails",
    php: "php, laravel",
    csharp: "c#, csharp, cs, .net",
    c: "c++, cpp, C code, C file, hpp",
    scala: "scala",
    dart: "dart, flutter",
    elixir: "elixir, exs",
    lua: "lua",
    julia: "julia",
    r: "in R, R (script|code|file|package)",
    haskell: "haskell",
    zig: "zig",
    solidity: "solidity",
    shell: "bash, shell script, sh, zsh",
    powershell: "powershell, ps1",
    sql: "sql file, in sql, for sql",
    css: "css file, scss, in css, for css, stylesheet, frontend, front-end",
    html: "html, frontend, front-end",
    markdown: "markdown, md, mdx, prose",
    yaml: "yaml, yml, helm chart, kubernetes manifest",
    json: "json file, in json, for json",
    toml: "toml",
    xml: "xml",
    make: "makefile",
    terraform: "hcl, tf, terraform (module|file|code), in terraform",
    proto: "proto, protobuf",
    commonjs: "cjs",
  },
  environment: {
    local: "local, locally, development, dev, your machine, your own machine, laptop, workstation, debug build",
    ci: "ci, github actions, pipeline",
    staging: "staging, preview, sandbox, qa",
    production: "production, prod, release build, live site",
  },
  code: {
    test: "test code, in test, test file, test helper, fixture",
    product: "non-test, production code, application code, library code, app code, runtime code, shipped code",
    script: "in script, one-off, throwaway, prototype, notebook, example code",
  },
  testLevel: {
    unit: "unit",
    integration: "integration",
    e2e: "e2e, end-to-end, browser test, acceptance test, system test, ui test",
    performance: "benchmark, load test, performance test",
    smoke: "smoke",
    contract: "contract test",
  },
  system: {
    windows: "Windows",
    macos: "macos, mac, osx, unix",
    linux: "linux, ubuntu, debian, unix",
    android: "android",
    ios: "ios, iphone",
  },
  side: {
    front:
      "frontend, front-end, client-side, client component, web app, client state, ui state, `'use client'`, `\"use client\"`",
    back: "backend, back-end, server-side, server component, server state, on the server",
    mobile: "mobile",
    desktop: "desktop",
    firmware: "firmware, embedded",
  },
  phase: {
    planning: "planning, plan mode, research, exploration, design phase",
    building: "implementation phase, implementing, iterating, while developing, during development, while working",
    reviewing: "reviewing, review mode, code review",
    finishing: "final step, before opening, before merging",
    releasing: "releasing",
  },
  visibility: {
    public: "public, exported, user-facing, customer-facing, published",
    private: "private, internal, unexported, non-exported",
  },
  age: { new: "new, greenfield", old: "legacy, existing, old, older" },
  size: {
    small: "small, trivial, minor, tiny, one-line",
    large: "large, big, major, non-trivial, complex, significant",
  },
  change: {
    feature: "feature pr, feature pull request, feature branch, new feature, feature work, for feature",
    fix: "hotfix, bug fix, bugfix",
    release: "release branch, release pr, release pull request",
    docs: "docs-only, documentation-only",
  },
  sharing: {
    own: "your own, your branch, personal, unmerged, unpushed, unreleased",
    shared: "shared, protected, been merged, been pushed, been applied, already merged, already pushed",
  },
  cloud: {
    aws: "aws resource, on aws, for aws",
    gcp: "gcp resource, on gcp, for gcp",
    azure: "azure resource, on azure",
  },
  learning: { training: "during training, in training, for training", inference: "inference, evaluation, at serving" },
  audience: {
    inside: "internal service, between services, service-to-service",
    outside: "partner-facing, public api, external client",
  },
  direction: { read: "read query, for read, read replica", write: "write query, for write" },
};

/** Nouns that name a part of a project by themselves. */
export const NAMED_PARTS: Phrases = `dashboard, cli, sdk, worker, storybook, storefront, website, portal, daemon, gateway, admin, marketing,
  playground, installer, widget, extension`;

/** Nouns that name a part of a project with a modifier, as in "the billing service". */
export const PARTS: Phrases = `app, service, package, site, crate, template, server, console, panel, plugin, layer, engine, microservice, phase, mode,
  environment, binary, subsystem, lambda, module, pipeline, page, screen, client`;

/** Words of headings that sort rules by theme, and so do not limit where they hold. */
export const THEMES: Phrases = `overview, introduction, about, guideline, guide, guidance, instruction, rule, convention, standard, principle, practice,
  best, core, key, common, main, essential, basic, quick, reference, start, getting, started, setup, development, dev, developer, coding, workflow,
  process, command, architecture, structure, organization, layout, design, pattern, test, quality, security, performance, error, handling, logging,
  documentation, dependency, management, manager, git, commit, branch, pr, review, build, lint, format, naming, import, type, safety, tip, hint,
  gotcha, requirement, constraint, checklist, preference, tool, technology, environment, configuration, contributing, contribution, working,
  agent, ai, claude, codex, copilot, cursor, gemini, claude.md, agents.md, gemini.md, assistant, context, memory, purpose, summary, additional,
  misc, miscellaneous, communication, language, behaviour, permission, boundary, limit, always, comment, writing, running, useful, detail,
  information, resource, concept, philosophy, feature, system, high, directory, folder, package, module, component, script, api, available, custom`;

/** Wording by which a rule in a nested file says that it knows it differs. */
export const LOCAL_WORDING: Phrases = `here, this package, this folder, this directory, this app, this service, this module, this crate, this workspace,
  this subproject, this subtree, this library, this site, this skill, these files, instead, root, rest of the repo, elsewhere`;
