/** A number that projects commonly set. Its name is part of a finding's fingerprint, so it must not change. */
export interface Measure {
  /** What it counts. */
  unit: string;
  /** One of these must stand in the clause. */
  needs: string;
  /** Wording beside which a number without a unit is this measure. */
  keys?: string;
  /** Further words that name the measure itself, so they do not narrow a rule. */
  about: string;
  /** What a number without a bound means. Default: exactly that. */
  bound?: "min" | "max";
  /** Files also quote the present figure, so a number is a rule only with a bound or in an order. */
  isAlsoReported?: boolean;
}

/** The first that fits wins. */
export const MEASURES: Record<string, Measure> = {
  "commit subject length": {
    unit: "character",
    needs: "subject, commit title, summary line, first line",
    about: "commit, commit message, commit subject, subject, line, first",
    bound: "max",
  },
  "commit body width": {
    unit: "character",
    needs: "commit",
    about: "commit, commit message, body, line, wrap",
    bound: "max",
  },
  "password length": { unit: "character", needs: "password", keys: "password length", about: "password", bound: "min" },
  "line length": {
    unit: "character",
    needs: "line, wrap, column",
    keys: "line length, line width, print width, printwidth, line limit, length line",
    about: "line, wrap, width, column, format, formatter, print, printwidth",
    bound: "max",
  },
  "indent width": {
    unit: "space",
    needs: "indent, indentation, use",
    keys: "indent size, indent width, tab width, tab size",
    about: "indent, indentation, width, tab, level, format",
  },
  "function length": { unit: "line", needs: "function, method", about: "function, body", bound: "max" },
  "pull request size": { unit: "line", needs: "pr, prs, pull request, diff", about: "pr, diff, change", bound: "max" },
  "file length": { unit: "line", needs: "file, module", about: "module", bound: "max" },
  "branch coverage": { unit: "%", needs: "branch coverage", about: "branch, coverage, test", bound: "min" },
  coverage: {
    unit: "%",
    needs: "coverage",
    about: "coverage, test, line, pr, merge, ci, overall, total, gate",
    bound: "min",
    isAlsoReported: true,
  },
  approvals: {
    unit: "approval",
    needs: "pr, prs, pull request, merge, merging",
    about: "pr, merge, review",
    bound: "min",
  },
  parameters: { unit: "parameter", needs: "function, method", about: "function", bound: "max" },
  nesting: { unit: "level", needs: "nest, nesting", keys: "nesting depth", about: "nest, depth, deep", bound: "max" },
  "cognitive complexity": {
    unit: "",
    needs: "cognitive",
    keys: "cognitive complexity",
    about: "cognitive, complexity, function",
    bound: "max",
  },
  complexity: {
    unit: "",
    needs: "complexity",
    keys: "complexity",
    about: "cyclomatic, complexity, function",
    bound: "max",
  },
  retries: { unit: "time", needs: "retry", keys: "retry", about: "retry, fail, attempt, backoff", bound: "max" },
  "page size": {
    unit: "item",
    needs: "per page, page size",
    keys: "page size",
    about: "page, list, endpoint, return, default",
  },
  "upload size": { unit: "size", needs: "upload", about: "upload", bound: "max" },
  "hash cost": {
    unit: "round",
    needs: "bcrypt",
    keys: "cost, work factor",
    about: "bcrypt, cost, factor, hash, password",
  },
  port: { unit: "", needs: "port", keys: "port", about: "port, listen, serve, server, local, localhost, connect" },
};

/** Units, each with the spellings that stand for a number of them. Other nouns count themselves. */
export const UNITS: Record<string, Record<string, number>> = {
  duration: {
    ms: 0.001,
    millisecond: 0.001,
    s: 1,
    sec: 1,
    second: 1,
    min: 60,
    minute: 60,
    h: 3600,
    hour: 3600,
    day: 86_400,
    week: 604_800,
    month: 2_592_000,
    year: 31_536_000,
  },
  size: { kb: 1024, mb: 1024 ** 2, gb: 1024 ** 3 },
  character: { character: 1, char: 1, column: 1, col: 1, 자: 1 },
  "%": { "%": 1, percent: 1 },
  pixel: { px: 1, pixel: 1 },
  approval: { approval: 1, approving: 1, reviewer: 1 },
  parameter: { parameter: 1, param: 1, argument: 1 },
  item: { item: 1, result: 1, record: 1 },
};

/** Things with a version, written like the options of a topic. */
export const VERSIONED = `Node, node.js, nodejs | Python | Java, jdk | Go, golang | Ruby | PHP | Rust, msrv, rustc | .NET, dotnet, net
  | Kotlin | Swift | Elixir | Dart | Flutter | TypeScript | React | Vue | Angular | Svelte | Next.js, nextjs | Django | Rails
  | Laravel | Spring Boot | PostgreSQL, postgres | MySQL | Redis | Terraform | pnpm | Yarn | Bun | Deno | Gradle | Pydantic
  | Tailwind, tailwind css | JUnit | edition | minSdk | targetSdk | iOS | Xcode | Ubuntu | CUDA | C++`;

/** Words that only say that a version or a limit is in force. */
export const ABOUT_VERSIONS = `version, runtime, toolchain, target, support, requirement, prerequisite, build, develop, lts,
  pin, language, framework, database, stack, tech, environment, crate, engine, deployment, compile, standard, app, backend, frontend`;
export const ABOUT_LIMITS = `max, maximum, min, minimum, limit, cap, most, least, more, less, fewer, than, exceed, long, longer, length,
  size, wide, below, above, beyond, hard, threshold, newer, later, higher, greater, shorter, default, gate, reach, hold, fixed`;
