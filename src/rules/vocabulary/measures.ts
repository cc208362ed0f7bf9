import type { Phrases } from "./topic.js";

/** Units by dimension, each with its size in the dimension's smallest common unit. */
export const UNITS: Record<string, Record<Phrases, number>> = {
  duration: {
    "ms, millisecond, msec": 0.001,
    "s, sec, second": 1,
    "min, minute": 60,
    "h, hr, hour": 3600,
    "d, day": 86_400,
    week: 604_800,
    month: 2_592_000,
    year: 31_536_000,
  },
  size: { byte: 1, "kb, kib, kilobyte": 1024, "mb, mib, mi, megabyte": 1024 ** 2, "gb, gib, gi, gigabyte": 1024 ** 3 },
  characters: { "character, char, column, col": 1 },
  lines: { "line, loc": 1 },
  percent: { "%, percent": 1 },
  spaces: { space: 1 },
  pixels: { "px, pixel, dp, pt": 1 },
};

export const NUMBER_WORDS: Record<string, number> = {
  one: 1,
  two: 2,
  three: 3,
  four: 4,
  five: 5,
  six: 6,
  seven: 7,
  eight: 8,
  nine: 9,
  ten: 10,
  twelve: 12,
  fifteen: 15,
  twenty: 20,
  thirty: 30,
  forty: 40,
  fifty: 50,
  sixty: 60,
  eighty: 80,
  ninety: 90,
  twice: 2,
};

export const BOUNDS = {
  /** Limits, whether the sentence is an order or a ban. */
  max: `max, maximum, at most, up to, limit, cap, ceiling, or less, or fewer, or lower, or below, or shorter, or under, or older, or earlier,
    as large as, as big as, as high as, as many as, as much as, ≤, <=, budget, wrap, tops, at or below, within`,
  min: `min, minimum, at least, or more, or higher, or above, or newer, or later, or greater, or longer, and up, and above, and later, and newer, ≥, >=,
    +, floor, threshold, gate, at or above`,
  /** Comparisons, which a ban turns round. */
  below: "under, below, less than, fewer than, shorter than, smaller than, lower than, <, older than",
  above:
    "over, above, more than, longer than, greater than, larger than, bigger than, higher than, exceed, beyond, past, >, wider than",
} satisfies Record<string, Phrases>;

/** Words that make a comparison name what is wrong: "split files over 300 lines" sets a maximum. */
export const PENALTIES: Phrases =
  "fail, reject, split, block, break, refactor, refuse, extract, bounce, flag, too, broken up, abort, cancel";

export const NEGATED_COMPARISONS: Phrases = "no more than, no longer than, no less than, no fewer than, not more than";

/** A goal can stand above a limit without contradicting it. */
export const GOALS: Phrases = "target, goal, ideal";

/** A number that projects commonly set. */
export interface Measure {
  /** The dimensions that it comes in, or the nouns that it counts. */
  units: string[];
  /** One of these must stand in the sentence. */
  needs: Phrases;
  /** Wording after which a bare number is this measure. */
  keys?: Phrases;
  /** Further words that name the measure itself, so they do not narrow a rule. */
  about: Phrases;
  /** What a number without a bound means. Default: exactly that. */
  bound?: "min" | "max";
  /** Files also quote the present figure, so a number is a rule only with a bound or in an order. */
  isAlsoReported?: boolean;
}

/** The first measure that fits wins. */
export const MEASURES: Record<string, Measure> = {
  "commit subject length": {
    units: ["characters"],
    needs: "subject, commit title, summary line, commit header, first line, commit summary",
    about: "commit, commit-message, commit-subject, line, length, first, title",
    bound: "max",
  },
  "commit body width": {
    units: ["characters"],
    needs: "commit",
    about: "commit, commit-message, body, line, length",
    bound: "max",
  },
  "password length": { units: ["characters"], needs: "password", about: "password, length, long, user" },
  "line length": {
    units: ["characters"],
    needs: "line, wrap, column, width, formatter",
    keys: "line length, line width, print width, printwidth, max-len, column limit, line limit, line-length, `max_line_length`",
    about:
      "line, length, print, printwidth, column, prettier, black, ruff, width, long, wide, formatter, format, configure, lint, hard, break",
    bound: "max",
  },
  "indent width": {
    units: ["spaces"],
    needs: "space",
    keys: "indent, indentation, tab width, tab size, tabwidth, indent_size",
    about: "indent, indentation, width, tab, size, format",
  },
  "function length": {
    units: ["lines"],
    needs: "function, method",
    about: "function, length, long, body, size, helper, grow",
    bound: "max",
  },
  "pull request size": {
    units: ["lines"],
    needs: "pr, prs, pull request, diff",
    about: "pr, diff, size, edit, small, large",
    bound: "max",
  },
  "file length": {
    units: ["lines"],
    needs: "file, module",
    about: "module, length, long, size, hard, grow",
    bound: "max",
  },
  coverage: {
    units: ["percent"],
    needs: "coverage, covered",
    about: "coverage, cover, test, line, pr, merge, ci, build, overall, total, target, drop, reach, fall",
    bound: "min",
    isAlsoReported: true,
  },
  approvals: {
    units: ["approval", "reviewer", "review", "approver", "approve"],
    needs: "approval, reviewer, review, approver, approving",
    about: "pr, merge, review, reviewer, approver, enough, maintainer, edit",
    bound: "min",
  },
  parameters: {
    units: ["parameter"],
    needs: "function, method, constructor",
    about: "function, positional, object",
    bound: "max",
  },
  nesting: {
    units: ["level"],
    needs: "nest, nesting, depth, deep",
    keys: "nesting, depth",
    about: "nest, depth, deep, indentation, control, flow",
    bound: "max",
  },
  complexity: {
    units: [],
    needs: "complexity",
    keys: "complexity",
    about: "cyclomatic, complexity, function, score",
    bound: "max",
  },
  retries: {
    units: ["retry", "time", "attempt"],
    needs: "retry, retries, attempt",
    keys: "retry, retries, attempt",
    about: "retry, attempt, fail, error, backoff, exponential, timeout, count, total, request",
    bound: "max",
  },
  "page size": {
    units: ["item", "result", "record", "row", "entry"],
    needs: "per page, page size, pagination, paginate, list endpoint, a page",
    keys: "per page, page size",
    about: "page, size, list, endpoint, return, result, paginate, pagination, record, client, api, limit",
  },
  "hash cost": {
    units: ["round"],
    needs: "bcrypt, salt",
    keys: "bcrypt, cost factor, work factor, salt round",
    about: "bcrypt, cost, factor, hash, password, salt, round",
  },
  port: {
    units: ["port"],
    needs: "port, localhost",
    about: "port, listen, serve, server, local, localhost, bind, expose",
  },
  "status code": {
    units: ["status"],
    needs: "respond, return, status, http, get, answer, response, reply, yield",
    about:
      "reply, return, status, http, response, request, api, endpoint, unprocessable, entity, bad, content, ok, found, forbidden, fail, error",
  },
};

/** Things with a version. The first spelling is the name. */
export const VERSIONED: Phrases[] = [
  "Node, node.js, nodejs",
  "Python, cpython",
  "Java, jdk, openjdk, jvm",
  "Go, golang",
  "Ruby",
  "PHP",
  "Rust, msrv, rustc",
  "edition",
  ".NET, dotnet",
  "C#",
  "C++",
  "Kotlin",
  "Swift",
  "Scala",
  "Elixir",
  "Dart",
  "Flutter",
  "TypeScript",
  "React",
  "Vue",
  "Angular",
  "Svelte",
  "Next.js, nextjs",
  "Nuxt",
  "Django",
  "Rails",
  "Laravel",
  "Symfony",
  "Spring Boot",
  "PostgreSQL, postgres",
  "MySQL",
  "Redis",
  "MongoDB",
  "Terraform",
  "Kubernetes",
  "iOS",
  "Xcode",
  "pnpm",
  "Yarn",
  "Bun",
  "Deno",
  "Gradle",
  "Pydantic",
  "SQLAlchemy",
  "Tailwind, tailwind css",
  "JUnit",
  "Ubuntu",
  "Unity",
  "Godot",
  "CUDA",
  "TLS",
  "minSdk, minsdkversion, min sdk, minimum sdk",
  "targetSdk, targetsdkversion, target sdk",
  "compileSdk",
  "OpenAPI",
  "Zod",
  "ESLint",
  "Expo",
];

/** Words that only say that a version is in use. */
export const VERSION_WORDS: Phrases = `version, oldest, lowest, minimum, baseline, runtime, toolchain, target, support, requirement, compile, build, develop, development, lts, compatible,
  compatibility, pin, install, release, major, language, feature, prerequisite, interpreter, sdk, crate, app, deploy, module, api`;
