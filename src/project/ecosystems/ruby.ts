// https://ruby.github.io/rake/doc/rakefile_rdoc.html, https://bundler.io/man/gemfile.5.html
import type { TextBlob } from "../../snapshot/text-blob.js";
import type { Declaration, Ecosystem, Runner, Task, TaskKind, TaskTable } from "../ecosystem.js";
import { asTask, bodyBelow, fromText, indentOf, matchesIn, namesMatching, taskOn } from "../readers/manifest.js";
import { pessimisticRange, pinFile, requirement, versionOnLine } from "../readers/version.js";
import { misePins } from "./mise.js";

const GEM_FILES = /(?:^|\/)Gemfile[\w.]*(?<!\.lock)$|\.gemspec$/;
const DEFINITION = /^\s*(?:(namespace)|(?:multi)?task|[\w:]+Task\.new)[ (]+:?["']?(\w[\w-]*(?::\w[\w-]*)*)/g;
/** What the task libraries call a task that is given no name. */
const DEFAULT_NAMES = {
  TestTask: "test",
  "RSpec::Core::RakeTask": "spec",
  "RuboCop::RakeTask": "rubocop",
  YardocTask: "yard",
};

const rake: Runner = {
  shorthand: true,
  continues: "names",
  namesIn: /^[\w:-]+(?=\[|$)/g,
  opaque: "-f --rakefile -T --tasks -D -g",
};

const tasks: TaskKind = {
  id: "rake",
  noun: "task",
  files: ["Rakefile", "rakefile", "Rakefile.rb"],
  parts: /\.rake$/,
  scope: "repository",
  isOpen: true,
  runners: { rake, rails: { ...rake, continues: undefined, builtIns: "test server console generate runner routes" } },
  read: fromText(rakeTasksOf),
};

function rakeTasksOf(blob: TextBlob): TaskTable {
  const defined: Task[] = [];
  let namespaces: { name: string; indent: number }[] = [];
  for (const { groups, line } of matchesIn(blob, DEFINITION)) {
    const [isNamespace, name = ""] = groups;
    const indent = indentOf(blob.lines[line - 1] ?? "");
    namespaces = namespaces.filter((outer) => outer.indent < indent);
    if (isNamespace) namespaces.push({ name, indent });
    else defined.push(taskOn(line, [...namespaces.map((outer) => outer.name), name].join(":"), bodyBelow(blob, line)));
  }
  const unnamed = Object.entries(DEFAULT_NAMES).flatMap(([library, name]) => (blob.text.includes(library) ? name : []));
  // A name in a list or among prerequisites may be defined by a loop or a gem.
  const listed = namesMatching(blob, /%[iw][[(]([^\])]*)/g).flatMap((list) => list.split(/\s+/));
  const plugins = namesMatching(
    blob,
    /^\s*(?:require(?:_relative)?|load|import)[ (]+["']([^"']*(?:task|rake|\/)[^"']*)/g,
  );
  return {
    tasks: defined,
    plugins,
    mayAccept: (name) => [...unnamed, ...listed].some((other) => name === other || name.endsWith(`:${other}`)),
  };
}

const programs: TaskKind = {
  id: "gem-program",
  noun: "program",
  files: [],
  parts: GEM_FILES,
  scope: "repository",
  isOpen: true,
  runners: { bundle: { run: "exec", startsPrograms: "always" } },
  read: fromText((blob) => {
    const gems = gemsOf(blob);
    // rspec-rails installs rspec, and Rails and Standard install these.
    const brings = (gem: string, program: string) =>
      gem.startsWith(`${program}-`) || /^(?:rails rake|standard rubocop)$/.test(`${gem} ${program}`);
    return {
      tasks: gems.map(asTask),
      mayAccept: (program) => gems.some(({ name }) => brings(name, program)),
    };
  }),
};

function gemsOf(blob: TextBlob): Declaration[] {
  const found = matchesIn(blob, /^\s*(?:gem|\w+\.add_\w*dependency)[ (]+["']([\w.-]+)["']((?:, *["'][^"']*["'])*)/g);
  return found.map(({ groups: [name = "", versions], line }) => ({
    name,
    version: versions?.replace(/["']/g, "").slice(1).trim() || undefined,
    line,
  }));
}

export const ruby: Ecosystem = {
  tasks: [tasks, programs],
  wrappers: ["bundle exec"],
  dependencies: [{ paths: GEM_FILES, read: gemsOf, asRange: pessimisticRange }],
  products: { rails: "rails", sinatra: "sinatra" },
  runtimes: [
    {
      name: "Ruby",
      sources: [
        pinFile(".ruby-version"),
        ...misePins("ruby"),
        requirement(/\.gemspec$/, versionOnLine(/required_ruby_version *= *["']([^"']+)/), pessimisticRange),
      ],
    },
  ],
};
