import type { Phrases } from "../topic.js";
import { type Measure, named } from "./measure.js";

function coverage(needs: Phrases): Measure {
  const about = "coverage, cover, test, pr, merge, ci, build, overall, total, target, drop, reach, fall";
  return { units: ["percent"], needs, about, bound: "min", isAlsoReported: true };
}

/** The limits that most projects have. Their usual wordings are all here, so a rule on one meets no other rule. */
export const CONVENTIONS: Record<string, Measure> = {
  "commit subject length": {
    units: ["characters"],
    needs: "subject, commit title, summary line, commit header, first line, commit summary",
    keys: "commit subject, subject line, commit title, commit header, header max length, subject length",
    within: [20, 200],
    about: "commit, commit-message, commit-subject, line, length, first, title",
    bound: "max",
  },
  "commit body width": {
    units: ["characters"],
    needs: "commit",
    keys: "commit body, commit body wrap, message body, body max line length",
    within: [40, 200],
    about: "commit, commit-message, body, line, length, width",
    bound: "max",
  },
  "password length": {
    units: ["characters"],
    needs: "password, passphrase",
    keys: "password length",
    about: "password, length, long, user",
  },
  "line length": {
    units: ["characters"],
    needs: "line, wrap, column, width, formatter",
    keys: "line length, line width, print width, printwidth, max-len, column limit, line limit, line-length, page width, max width, text width, wrap at, wrap, ruler, column width, formatted to a width",
    within: [40, 400],
    about:
      "line, length, print, printwidth, column, prettier, black, ruff, rustfmt, biome, clang, rubocop, flake8, editorconfig, width, long, wide, formatter, format, configure, lint, hard, break",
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
  "branch coverage": coverage("branch coverage, of branches, branches covered"),
  "function coverage": coverage("function coverage, method coverage"),
  "patch coverage": coverage("patch coverage, diff coverage, changed lines"),
  "mutation score": coverage("mutation score, mutation coverage, mutants"),
  "documentation coverage": coverage("docstring coverage, doc coverage, documentation coverage"),
  "type coverage": coverage("type coverage"),
  coverage: {
    units: ["percent"],
    needs: "coverage, covered",
    keys: "fail under, coverage threshold, coverage gate, minimum coverage",
    within: [10, 100],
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
  "cognitive complexity": named("cognitive complexity, gocognit", "function, score, configure, lint", { bound: "max" }),
  complexity: {
    units: [],
    needs: "complexity",
    keys: "complexity, gocyclo, mccabe, cyclop",
    about: "cyclomatic, complexity, function, score, configure, lint",
    bound: "max",
  },
  retries: {
    units: ["retry", "time", "attempt"],
    needs: "retry, retries, attempt, tried",
    keys: "retry, retries, attempt",
    about:
      "retry, attempt, fail, error, backoff, exponential, timeout, count, total, request, dead, letter, dlq, queue, send",
    bound: "max",
  },
  "page size": {
    units: ["item", "result", "record", "row", "entry"],
    needs: "per page, page size, pagination, paginate, list endpoint, a page, `limit`, pages hold",
    keys: "per page, page size",
    about:
      "page, size, list, endpoint, return, result, paginate, pagination, record, client, api, limit, caller, absent, missing, omit, parameter",
  },
  "hash cost": {
    units: ["round"],
    needs: "bcrypt, salt",
    keys: "bcrypt, cost factor, work factor, salt round",
    about: "bcrypt, cost, factor, hash, password, salt, round",
  },
  port: {
    units: ["port"],
    within: [80, 65_535],
    needs: "port, localhost, listen, bind",
    about: "port, listen, serve, server, local, localhost, bind, expose",
  },
  "status code": {
    units: ["status"],
    needs: "respond, return, status, http, get, answer, response, reply, yield",
    about:
      "reply, return, status, http, response, request, api, endpoint, unprocessable, entity, bad, content, ok, found, forbidden, fail, error",
  },
};
