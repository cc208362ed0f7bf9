// https://tox.wiki/en/stable/config.html
import { stringsIn, tableAt, tomlOf, valueAt } from "../../snapshot/settings-file.js";
import type { Ecosystem, Task, TaskTable } from "../ecosystem.js";
import { taskOn, tasksAt, textAt } from "../readers/manifest.js";

const INTERPRETER = /^(?:(?:py|pypy|cpython|python)[\d.]*t?|[\d.]+t?|ALL)$/;

export const tox: Ecosystem = {
  tasks: [
    {
      id: "tox",
      noun: "environment",
      files: ["tox.ini", "tox.toml", "setup.cfg", "pyproject.toml"],
      scope: "nearest",
      runners: { tox: { named: "-e", namesIn: /(?<=^|,)[\w.-]+(?=,|$)/g, opaque: "-c --conf --root devenv d" } },
      read(snapshot, path) {
        const blob = textAt(snapshot, path);
        if (!blob || !path.endsWith(".toml")) return blob && fromIni(blob.text);
        const content = tomlOf(blob);
        const keys = path.endsWith("tox.toml") ? [] : ["tool", "tox"];
        const config = tableAt(content, ...keys);
        if (!content || !config) return content && { tasks: [] };
        if (config.legacy_tox_ini) return fromIni(blob.text);
        const list = valueAt(config, "env_list") ?? valueAt(config, "envlist") ?? [];
        const listed = stringsIn(list).map((name) => taskOn(1, name));
        const generated = [list].flat().filter((entry) => typeof entry !== "string");
        const tasks = [...listed, ...tasksAt(blob, content, [...keys, "env"])];
        return tableOf(tasks, JSON.stringify([generated, Object.keys(tableAt(config, "env_base") ?? {})]));
      },
    },
  ],
};

function fromIni(text: string): TaskTable {
  const tasks: Task[] = [];
  const listed: Task[] = [];
  const factors: string[] = [];
  let line = 1;
  for (const section of text.split(/^(?=[ \t]{0,8}\[[^\n]{1,200}\][ \t]{0,8}$)/m)) {
    const [, title = "", body = ""] = /^[ \t]*\[([^\n]{1,200})\](.*)/s.exec(section) ?? [];
    const name = /^testenv:(.+)/.exec(title)?.[1]?.trim();
    if (name && /^[\w.-]+$/.test(name)) tasks.push(taskOn(line, name, body.trim()));
    else if (name) factors.push(name);
    const list = (/^tox(?::tox)?$/.test(title) && /^[ \t]*env_?list *=(.*(?:\n[ \t].*)*)/m.exec(body)?.[1]) || "";
    factors.push(list);
    for (const [entry] of list.matchAll(/(?:[^\s,{]|\{[^{}]*\})+/g))
      if (!entry.includes("{")) listed.push(taskOn(line, entry));
    // "lint: ruff" among a setting's lines makes "lint" a factor.
    if (title.startsWith("testenv"))
      factors.push(...(body.match(/(?<=^[ \t]{1,20}|= )[\w{},.!-]{1,80}(?=: )/gm) ?? []));
    line += section.split("\n").length - 1;
  }
  return tableOf([...listed, ...tasks], factors.join(" "));
}

/** tox accepts any name whose parts between hyphens are all known. */
function tableOf(tasks: Task[], generative: string): TaskTable {
  const factors = new Set([...tasks.map(({ name }) => name), generative].join(" ").match(/[\w.]+/g));
  // "django{42,50}" stands for "django42".
  const stems = generative.match(/\b\w{1,40}(?=\{)/g) ?? [];
  const isKnown = (factor: string) =>
    INTERPRETER.test(factor) || factors.has(factor) || stems.some((stem) => factor.startsWith(stem));
  return { tasks, mayAccept: (name) => name.split("-").every(isKnown) };
}
