import type { Topic } from "../topic.js";

/** Ways in which an agent can work with its user. */
export const COLLABORATION: Record<string, Topic> = {
  "mending a migration": {
    options: [
      "a new migration, new migration, another migration, follow-up migration, corrective migration",
      "the existing migration, edit the existing, modify the existing, update the existing, in place, edit the original, amend the existing",
    ],
    about: "migration, fix, mistake, schema, edit, merged, merge, wrong, correct",
    needs: "migration",
    yields: true,
  },
  authorship: {
    options: [
      "by hand, manually, hand-written, handwritten, hand-write",
      `a generator, is generated, are generated, be generated, generate migrations, generate every, generate all,
        generated automatically, automatically generated, is auto-generated, are auto-generated, autogenerate,
        \`--autogenerate\``,
    ],
    about: "edit, pr, release, automatically, generated",
    needs: "write, add, update, maintain, create, generate, autogenerate, hand-written, handwritten",
    facets: [
      "migrations",
      "the changelog, changelog, `changelog.md`, changelog.md, release notes",
      "API clients, api client",
      "the API specification, openapi spec, openapi document, openapi schema",
      "mocks",
    ],
    yields: true,
  },
  "place to run": {
    options: [
      `in a container, inside docker, in docker, inside the container, in the container, inside the docker,
        in the docker, inside the dev container, in the dev container, through docker`,
      "on the host, on your host, natively, host machine",
    ],
    about: "command, container, docker, machine, tool, development",
    needs: "run, execute",
  },
  questions: {
    options: [
      "one at a time, one question at a time",
      "all at once, in one batch, batch your questions, batch questions, in a single message, in one message",
    ],
    about: "question, clarify, user, batch",
    needs: "question, questions",
  },
  "unclear requests": {
    options: [
      "asking, ask, clarify, clarification, check with, confirm with",
      `assuming, assume, assumption, guess, best judgment, best judgement, reasonable, keep going, proceed,
        carry on, decide,
        (most likely|likeliest|most plausible|most sensible|simplest) (reading|interpretation|meaning),
        make a (call|decision|choice), use your judgment, use your judgement`,
    ],
    about: `unclear, requirement, request, instruction, question, user, stop, first, interpretation, reading, read,
      most, test, continue, state, proceed, assume, likely, sensible, plausible, meaning`,
    needs: "unclear, ambiguous, unsure, uncertain, in doubt, ambiguity, vague, underspecified, not sure",
  },
  "answer length": {
    options: [
      "brief, briefly, concise, concisely, terse, short, succinct, to the point, (a|one) (line|sentence) or two, few words, minimal",
      "detailed, thorough, verbose, in detail, in depth, at length, exhaustive, comprehensive, lengthy, long, long-form, elaborate, expansive",
    ],
    about:
      "reply, response, explanation, explain, user, reasoning, step, walk, sentence, couple, background, two, line, long, context",
    needs: "reply, replies, response, answer, respond, explanations, be concise, be brief, be terse, be verbose",
    unless: "api, http, status, endpoint",
    yields: true,
  },
  "start of work": {
    options: [
      `a plan first, plan first, plan before, present a plan, propose a plan, write a plan, share a plan,
        outline your plan, outline a plan, start with a plan, start in plan mode, lay out a plan, plan mode,
        (present|propose|write|share|outline|draft|show|post|make|produce) ... plan`,
      `code at once, start coding, start implementing, straight to implementation, straight into implementation,
        straight to the code, straight to coding, dive straight in, just implement, jump straight,
        (straight|directly|right) (to|into) (the)? (edit|editing|work|change),
        (start|begin) (editing|working|the work|making)`,
    ],
    about: "plan, first, wait, edit, user, implement, implementation, coding, approval, sign-offs",
    needs: "first, before, right away, immediately, straight, just, always, every",
    yields: true,
  },
  "pace of work": {
    options: [
      `pausing after each step,
        (stop|pause|wait|check in|halt) ... (after|between) (each|every)? (step|item|phase|stage|checklist item|milestone|subtask),
        one step at a time`,
      `working straight through,
        (work|run|go|carry|continue|power) (straight)? through ... (step|checklist|plan|list|item|phase),
        in one go, end to end without`,
    ],
    about: "step, item, plan, checklist, wait, continue, user, pause, stop, input, confirmation",
    needs: "step, checklist, plan, phase, milestone",
  },
  "unrelated faults": {
    options: [
      `fixing them: fix (it|them|those|these) (too|as well|on the spot|along the way|as you go|right then|right away|anyway|immediately|while),
        boy scout,
        (fix|clean up|tidy|repair) (any|all|the|every)? (unrelated|pre-existing|preexisting|existing|nearby|adjacent)`,
      "reporting them: (mention|report|flag|note|list) (it|them), (open|file) an issue, leave ... (alone|be|untouched|as they are|as is), out of scope",
    ],
    about:
      "unrelated, bug, issue, problem, find, spot, see, fix, user, existing, pre, error, test, fail, warning, lint, outside, edit, pr, part, related",
    needs: `unrelated, pre-existing, preexisting, nearby, adjacent, boy scout, predate, already (failing|broken),
      existing (lint)? (warning|failure|error|bug), outside (your|the) (change|task|diff|scope)`,
  },
  "merge conflicts": {
    options: [
      "resolving them: (resolve|fix|handle|sort out|settle) ... (yourself|on your own|autonomously), sort them out, resolve (merge|rebase) conflicts",
      `handing back: hand (it|them)? (back|over|to me|to the user), (stop|halt|abort|pause) and,
        ask (me|the user), leave ... (to me|to the user|for the user|to a human|for me)`,
    ],
    about: "merge, conflict, resolve, stop, human, user, rebase, hit, continue, hand, edit, tell, report",
    needs: "(merge|rebase|git) conflict, conflicts",
  },
  "old interfaces": {
    options: [
      `deprecating, deprecate first, deprecate it, deprecate them, deprecation period, deprecation warning,
        mark it deprecated, deprecation cycle, (keep|leave|add|provide) ... (shim|deprecated alias|old name),
        backward-compatible (shim|alias|wrapper)`,
      `removing at once, delete it outright, remove it outright, delete them outright, remove them outright,
        clean break, (delete|remove) the old (name|one|api|function|signature)`,
    ],
    about: "old, api, function, rename, delete, public, release, name, backward compatibility",
    yields: true,
  },
  "code in replies": {
    options: [
      "whole files, full file, entire file, complete file, whole file",
      `diffs, diff, only the changed, only changed, changed lines,
        (just|only) the (diff|change|relevant|modified), (changed|modified) (part|section|hunk), unified diff`,
    ],
    about: "reply, response, edit, output, print, return, line, suggest, present",
    needs: "show the, show only, output the, reply, respond, response, print the, presenting, print, when showing",
    yields: true,
  },
  "reply layout": {
    options: [
      "bullet points, bullets, (bulleted|bullet|numbered) list, checklist",
      "prose, paragraphs, (full|complete) sentences, narrative",
    ],
    about: "reply, response, format, summary, explanation, structure, plan, flowing",
    needs: "reply, answer, response, respond, plans, summaries",
    facets: ["replies, answer, response, respond", "plans", "summaries"],
  },
  "reply markup": {
    options: ["Markdown, rich formatting", "plain text, plaintext, unformatted"],
    about: "reply, response, format, output, rich, heading, terminal",
    needs:
      "reply, replies, your (answer|response|output), respond in, answer in, format (response|answer), output plain",
  },
  "place of the conclusion": {
    options: [
      `the conclusion first: (conclusion|answer|result|verdict|recommendation|bottom line|summary) ... (first|up front|at the top),
        (lead|start|open|begin) with the (conclusion|answer|result|verdict|recommendation|bottom line)`,
      `the conclusion last: (conclusion|verdict|recommendation|final answer) ... (last|at the end|for the end),
        (end|finish|close) with the (conclusion|answer|verdict|recommendation), reasoning first`,
    ],
    about: "report, reply, response, evidence, reasoning, walk, store, detail",
    needs:
      "conclusion, verdict, recommendation, bottom line, with the answer, answer first, reasoning first, final answer",
  },
  "closing summaries": {
    options: [
      `a closing summary, (closing|final|trailing|end-of-turn|end-of-task) (summary|recap),
        (end|finish|close|conclude) ... with a (short|brief|quick)? (summary|recap), recap,
        summarize (what|your|the) (you|change|changed|work)`,
    ],
    about: "reply, response, edit, end, summary, turn, message",
    unless: "pr, pull request, commit, file, markdown",
  },
  "place of a summary": {
    options: [
      "in a file: (summary|report|findings|notes) ... (markdown|md|`.md`|.md) file, (summary|report|findings|notes) (file|document)",
      "in the chat: (summary|report|findings|say it|tell me|summarize) ... in (the)? (chat|conversation)",
    ],
    about: "finish, end, markdown, record, summary files",
    needs: "summary, summarize, findings, report",
  },
  "offering alternatives": {
    options: [
      "several options: (offer|present|give|list|propose|suggest|show) ... (options|alternatives|menu)",
      "one recommendation, (pick|choose|recommend) (the best|one|a single) (approach|option|solution|way)?, (one|a single) recommendation",
    ],
    about: "three, two, several, multiple, few, approach, user, choose, trade-off, solution",
    needs: "let me, let the user, give me, best approach, recommendation, offer, menu",
  },
  disagreement: {
    options: [
      "pushing back, push back, challenge (my|me|the user), (question|second-guess|argue with) (my|me|the user), disagree with (me|the user)",
      "deferring: (just|simply) (carry them out|comply|do as), do (exactly)? as (i say|told), defer to (me|my)",
    ],
    about: "decision, think, wrong, user, idea, instruction, request",
  },
  narration: {
    options: [
      "narrating, narrate, (say|announce|explain|state|describe) what you are (about|going) to, running commentary, preamble",
      "silence: work (silently|quietly|in silence)",
    ],
    about: "tool, call, action, step, command",
  },
  "review feedback": {
    options: [
      "questions: as (a question|questions)",
      "direct statements, (direct|plain) (command|statement|instruction|request), imperative",
    ],
    about: "review, feedback, comments, phrase, suggestion",
    needs: "review (feedback|comment)",
  },
  delegation: {
    options: ["subagents, sub-agent", "the main session: main (thread|conversation|context|agent)"],
    about: "delegate, spawn, subagents",
    needs: "delegate, subagent, sub-agent",
    unless: "summary, report, return, result, keep",
  },
  "extent of formatting": {
    options: [
      "whole files: (format|reformat) (the)? (whole|entire|full) file",
      "changed lines: (format|reformat) ... (only|just) the (changed|modified)? line, only (format|reformat) (the)? (changed|modified)? line",
    ],
    about: "edit, format, line",
  },
  builds: {
    options: [
      "clean builds, (clean|full) rebuild, clean build, (build|rebuild) from scratch",
      "incremental builds, incrementally",
    ],
    about: "build, test",
    needs: "build, rebuild",
    yields: true,
  },
  "time to abstract": {
    options: [
      `at the first repeat, (extract|abstract|factor out) ... (as soon as|the moment|second time|immediately),
        (duplicated|repeated|appears|used) (once|twice)`,
      "at the third repeat, rule of three, (third|3rd) (time|copy|use|occurrence|repetition), (three|3) (times|copies|occurrences)",
    ],
    about: "extract, helper, duplicate, duplication, abstract, function, shared, logic, repeat, wait, appear",
    needs: "extract, abstract, duplicate, duplication, abstraction",
  },
};
