// One page with everything inside it. It is built as a tree, so repository text can only ever be text.

import { createHash } from "node:crypto";
import { toHtml } from "hast-util-to-html";
import { type Child, h } from "hastscript";
import type { Location } from "../checks/check.js";
import type { Fleet } from "../review/fleet.js";
import { UNTITLED } from "../slim/section-weights.js";
import { CODE_SPAN, code } from "../text/quote.js";
import { formatChange, formatNumber, plural } from "../text/wording.js";
import { FLEET_LEGEND, fleetSummary, growthOf, isOverCeiling, RANKING_COLUMNS } from "./fleet-terminal.js";
import { oneLine, plainPlace } from "./inert.js";
import { type Column, titleOf } from "./terminal-layout.js";

type Repository = Fleet["repositories"][number];

const MOST_BARS = 15;
const MOST_LINES = 8;

export function fleetPage(fleet: Fleet, { script, style }: { script: string; style: string }): string {
  const { repositories, unread } = fleet;
  const hashOf = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const allowed = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}`;
  const head = [
    h("meta", { charset: "utf-8" }),
    h("meta", { httpEquiv: "Content-Security-Policy", content: allowed }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", "Agent context by repository"),
    h("style", style),
  ];
  const heaviest = repositories.filter(({ tokens }) => tokens).slice(0, MOST_BARS);
  const withHistory = repositories.filter(({ growth }) => growth.length).slice(0, MOST_LINES);
  const notRead = unread.map(({ name, reason }) => h("li", withCodeSpans(`${code(name)}: ${reason}`)));
  const body = [
    h("h1", "Agent context by repository"),
    h("p.lead", fleetSummary(fleet)),
    h("p.aside", FLEET_LEGEND),
    chart("tokens", "The heaviest, by agent", heaviest),
    chart("growth", "Growth of the heaviest", withHistory),
    h("h2", "Ranking"),
    table([...RANKING_COLUMNS, "Policy"], repositories.map(rankingRow)),
    notRead.length ? [h("h2", "Not read"), h("ul", notRead)] : [],
    h("h2", "Sections and findings"),
    repositories.map(details),
    h("script", script),
  ];
  return `<!doctype html>\n${toHtml(h("html", { lang: "en" }, h("head", head), h("body", ...body)))}\n`;
}

function chart(id: string, title: string, repositories: Repository[]): Child {
  if (!repositories.length) return [];
  const data = repositories.map(({ name, agents, growth }) => ({ name: oneLine(name), agents, growth }));
  const canvas = h("canvas", { id, role: "img", ariaLabel: title, dataRepositories: JSON.stringify(data) });
  return [h("h2", title), h("div.chart", canvas)];
}

function rankingRow(repository: Repository, index: number): Child {
  const { name, tokens, agents, counts, mode } = repository;
  return [
    h("td", h("a", { href: `#repository-${index}` }, oneLine(name))),
    figure(tokens, isOverCeiling(repository) ? "error" : undefined),
    figure(growthOf(repository), undefined, formatChange),
    h("td", agents[0]?.name ?? "none"),
    figure(counts.error, "error"),
    figure(counts.warning, "warning"),
    h("td", mode),
  ];
}

function details({ name, commit, tokens, counts, sections, findings }: Repository, index: number) {
  const total = counts.error + counts.warning + counts.notice;
  const place = (location: Location) => h("td.place", h("code", plainPlace(location)));
  const sectionRows = sections.map((one) => [
    h("td", withCodeSpans(oneLine(one.title) || UNTITLED)),
    place(one),
    figure(one.tokens),
  ]);
  const findingRows = findings.map((one) => [
    h("td", { class: one.severity }, one.severity),
    h("td.check", one.check),
    place(one),
    h("td", withCodeSpans(one.message)),
  ]);
  return h("details", { id: `repository-${index}` }, [
    h(
      "summary",
      h("b", oneLine(name)),
      ` ${plural(tokens, "token")}, ${plural(total, "finding")}, at ${commit.slice(0, 7)}`,
    ),
    sections.length ? table(["Section that always loads", "Place", { figure: "Tokens" }], sectionRows) : null,
    findings.length ? table(["Severity", "Check", "Place", "Finding"], findingRows) : null,
    total > findings.length
      ? h("p.aside", `${formatNumber(total - findings.length)} more: run context-review audit there.`)
      : null,
  ]);
}

function table(columns: Column[], rows: Child[]) {
  const header = columns.map((column) =>
    h(typeof column === "string" ? "th" : "th.figure", h("button", { type: "button" }, titleOf(column))),
  );
  const body = rows.map((cells) => h("tr", cells));
  return h("table", h("thead", h("tr", header)), h("tbody", body));
}

function figure(value: number | undefined, tone?: "error" | "warning", format = formatNumber) {
  return h(
    "td.figure",
    { class: value ? tone : "aside", dataValue: value ?? 0 },
    value === undefined ? "" : format(value),
  );
}

/** A message's code spans become code, and all else stays text. */
function withCodeSpans(markdown: string): Child {
  return markdown.split(CODE_SPAN).map((part, index) => [part, null, h("code", part.trim())][index % 3]);
}
