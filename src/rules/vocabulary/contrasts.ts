import type { Phrases } from "./topic.js";

/**
 * Cases that people set against each other. Two sentences that name different ones of a set are probably about
 * different things. Unlike an axis of `scopes.ts`, a set is only evidence, so its words may be everyday ones.
 */
export const CONTRASTS: Phrases[][] = [
  ["GET, `get`", "POST, `post`", "PUT, `put`", "PATCH, `patch`", "DELETE, `delete`"],
  ["(read|query) (side|path|model|replica|endpoint)", "(write|command) (side|path|model|endpoint)"],
  [
    "main thread, ui thread, game thread, render thread",
    "background, worker thread",
    "audio callback, audio thread, isr, interrupt",
  ],
  ["editor, tooling", "runtime, gameplay"],
  ["debug, dev build, development", "(release|shipping|production|store) build, mass production, production"],
  ["demo, staging, sandbox, scratch, test database, local", "live, production, prod"],
  ["heading, title, headline", "body, paragraph, prose", "button, label", "caption", "list item, bullet", "tooltip"],
  [
    "blog",
    "api reference, reference (page|doc|docs)",
    "tutorial, how-to, user (guide|manual)",
    "changelog, release notes",
    "marketing, landing page",
    "legal",
    "error message",
  ],
  [
    "internal, in-house, staff, admin, back office, back-office",
    "external, partner, customer, public, third-party, storefront",
  ],
  ["request, inbound, incoming, input", "response, outbound, outgoing, output"],
  ["upload, import", "download, export"],
  ["server data, server state, remote data, server cache", "ui state, client state, local state, form state"],
  ["terminal, tty, interactive", "piped, redirected, non-interactive"],
  ["(feature|topic|personal|your own|your) (branch|pr)", "(release|shared|protected) (branch|pr)", "hotfix"],
  ["draft", "ready, final, published"],
  ["library, lib", "binary, executable, application, app, cli"],
  ["api controller, api", "html, web controller, page"],
  ["4xx, 400, 401, 403, 404, 422, client error, permanent", "5xx, 500, 502, 503, 504, 429, server error, transient"],
  ["idempotent", "non-idempotent"],
  ["success, successful, succeed", "failure, failed, fail"],
  ["train, training", "validation set, test set, evaluation, inference, serving"],
  ["raw, source, staging model", "mart, curated, derived, aggregated"],
  ["stylesheet, css, scss", "script", "template, markup"],
  ["decorative", "informative, meaningful"],
  ["light mode, light theme", "dark mode, dark theme"],
  ["phone, mobile, small screen", "tablet", "desktop, wide screen", "tv", "watch"],
  ["full", "incremental, differential, partial"],
  ["primary, leader, writer", "replica, follower, reader"],
  ["(connect|connection) timeout", "(read|query|statement|request) timeout, queries a timeout", "idle timeout"],
  ["notebook", "pipeline, module, package", "script", "browser code"],
  ["self-hosted, on-premises, on-prem", "cloud, hosted edition, saas"],
  ["user is present, attended, interactive", "unattended, headless, non-interactive"],
  ["subagent, sub-agent", "lead agent, main agent, orchestrator"],
  ["you created, yourself, your own", "someone else, somebody else, other people, others"],
  ["within a, inside a, same package, same module", "across, between packages, another package, other packages"],
  ["stateless", "stateful"],
  ["handwritten, hand-written", "generated"],
  ["startup, start-up, boot, init, initialization", "shutdown, teardown", "steady state, hot path, main loop"],
  ["v1, version 1", "v2, version 2", "v3, version 3"],
  ["weekday, business hours, office hours", "weekend, overnight, out of hours"],
];

/** With one of these, a ban is on one way of doing a thing and leaves the thing itself alone. */
export const MANNERS: Phrases = `twice, again, more than once, repeatedly, silently, blindly, hardcode, hard-code, wildcard, as a substitute,
  alone, just to, merely, unnecessarily, needlessly, prematurely, by accident, in plain text, in the clear, partially, halfway`;

/** Words with which a text tells of others, or of itself, and orders nothing. */
export const HEARSAY: Phrases = `fyi, for comparison, for reference, for context, for the record, in the wild, tutorial, blog post, stack overflow,
  upstream, their, other (teams|projects|repos), vendor, example of, sample, what it flags, only because, pulls in, pulled in, transitive,
  textbook, (most|many|some) (projects|teams|people|guides|tutorials), open-source projects, depends on it, show up, appears in, tempted`;
