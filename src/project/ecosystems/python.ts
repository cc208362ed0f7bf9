// https://packaging.python.org/specifications/pyproject-toml, https://docs.astral.sh/uv/reference/cli
import { stringsIn, type Table, tableAt, tomlOf, valueAt } from "../../snapshot/settings-file.js";
import type { TextBlob } from "../../snapshot/text-blob.js";
import {
  type Declaration,
  type Ecosystem,
  INDENTS,
  QUOTES,
  type Runner,
  type Task,
  type TaskKind,
  type ToolSigns,
} from "../ecosystem.js";
import {
  asTask,
  declarationsAt,
  declarationsMatching,
  fromParsed,
  fromText,
  matchesIn,
  parsedWith,
  tasksAt,
} from "../readers/manifest.js";
import { pessimisticRange, pinFile, requirement, versionAt } from "../readers/version.js";
import { misePins } from "./mise.js";

const PROJECT = "pyproject.toml";
const REQUIREMENTS = /(?:^|\/)(?:[\w-]*requirements[\w.-]*|requirements\/[\w.-]+)\.(?:txt|in)$/;
const REQUIREMENT = /^([a-z\d][\w.-]*)(?:\[[^\]]*\])? *(?:\(?([<>=~!][^;#)\\]*[\w*])|$|[;#@ ])/gi;
const SCRIPT_TABLES = [
  "project.scripts",
  "project.gui-scripts",
  "tool.poetry.scripts",
  "tool.pdm.scripts",
  "tool.rye.scripts",
  "tool.poe.tasks",
  "tool.taskipy.tasks",
  "tool.pixi.tasks",
  "tool.hatch.envs.default.scripts",
  // Of a Pipfile.
  "scripts",
];

const run: Runner = {
  run: "run",
  startsPrograms: "always",
  starts: { task: "taskipy" },
  folder: "--directory --project -C",
  all: "--package --all-packages",
  valued: "--package --extra --group --python -p --env-file -e --environment",
  opaque: "--with -m --module --no-project --script",
};
const managers = Object.fromEntries(
  ["uv", "poetry", "pdm", "pipenv", "hatch", "rye", "pixi"].map((name) => [name, run]),
);

const scripts: TaskKind = {
  id: "python",
  noun: "script",
  files: [PROJECT, "Pipfile"],
  scope: "nearest",
  isOpen: true,
  runners: {
    ...managers,
    pdm: { ...run, shorthand: true, builtIns: "add build export install list lock publish remove sync update" },
    taskipy: { shorthand: true },
  },
  read: fromParsed(tomlOf, (project, blob) => {
    const installed = new Set(dependenciesOf(project, blob).map(({ name }) => name));
    return { tasks: scriptsOf(project, blob), mayAccept: (name) => installed.has(name) };
  }),
};

function scriptsOf(project: Table, blob: TextBlob): Task[] {
  const inEnvironments = keysAt(project, "tool.hatch.envs").flatMap((env) =>
    tasksAt(blob, project, ["tool", "hatch", "envs", env, "scripts"]).map((task) => ({
      ...task,
      name: `${env}:${task.name}`,
    })),
  );
  return [...SCRIPT_TABLES.flatMap((keys) => tasksAt(blob, project, keys.split("."))), ...inEnvironments];
}

const programs: TaskKind = {
  id: "python-program",
  noun: "program",
  files: [PROJECT, "Pipfile"],
  parts: REQUIREMENTS,
  scope: "repository",
  isOpen: true,
  runners: managers,
  read: (snapshot, path) => (REQUIREMENTS.test(path) ? requiredPrograms : projectPrograms)(snapshot, path),
};
const requiredPrograms = fromText((blob) => programsAmong(requirementsOf(blob)));
const projectPrograms = fromParsed(tomlOf, (project, blob) =>
  programsAmong(dependenciesOf(project, blob), scriptsOf(project, blob)),
);

function programsAmong(dependencies: Declaration[], own: Task[] = []) {
  // A plugin such as pytest-cov installs its program too.
  const mayAccept = (program: string) =>
    own.some(({ name }) => name === program) || dependencies.some(({ name }) => name.startsWith(`${program}-`));
  return { tasks: dependencies.map(asTask), mayAccept };
}

const groups: TaskKind = {
  id: "python-group",
  noun: "extra or group",
  files: [PROJECT],
  scope: "repository",
  isOpen: true,
  runners: {
    uv: { named: "--extra --group --only-group", within: "sync run export", opaque: "--no-project" },
    poetry: { named: "--with --only -E --extras", within: "install sync", namesIn: /[\w-]+/g },
  },
  read: fromParsed(tomlOf, (project, blob) => {
    const tables = ["project.optional-dependencies", "dependency-groups", "tool.poetry.group", "tool.poetry.extras"];
    const tasks = tables.flatMap((keys) => tasksAt(blob, project, keys.split(".")));
    return { tasks, mayAccept: (name) => name === "dev" && !!valueAt(project, "tool", "uv", "dev-dependencies") };
  }),
};

function keysAt(content: Table, keys: string): string[] {
  return Object.keys(tableAt(content, ...keys.split(".")) ?? {});
}

function requirementsOf(blob: TextBlob): Declaration[] {
  return declarationsMatching(blob, REQUIREMENT).map((found) => ({ ...found, name: found.name.toLowerCase() }));
}

function dependenciesOf(project: Table, blob: TextBlob): Declaration[] {
  const lists = [
    valueAt(project, "project", "dependencies"),
    valueAt(project, "build-system", "requires"),
    valueAt(project, "tool", "uv", "dev-dependencies"),
    ...["project.optional-dependencies", "dependency-groups", "tool.pdm.dev-dependencies"].flatMap((keys) =>
      Object.values(tableAt(project, ...keys.split(".")) ?? {}),
    ),
    ...keysAt(project, "tool.hatch.envs").map((env) => valueAt(project, "tool", "hatch", "envs", env, "dependencies")),
  ];
  const lines = new Map(
    matchesIn(blob, /"([^"]+)"|'([^']+)'/g).map(({ groups, line }) => [groups[0] ?? groups[1], line]),
  );
  const listed = lists.flatMap(stringsIn).flatMap((text) =>
    [...text.slice(0, 200).matchAll(REQUIREMENT)].map(([, name = "", version]) => ({
      name,
      version,
      line: lines.get(text) ?? 1,
    })),
  );
  const tables = [
    ...["tool.poetry.dependencies", "tool.poetry.dev-dependencies", "packages", "dev-packages"].map((keys) =>
      keys.split("."),
    ),
    ...keysAt(project, "tool.poetry.group").map((group) => ["tool", "poetry", "group", group, "dependencies"]),
  ];
  return [...listed, ...tables.flatMap((keys) => declarationsAt(blob, project, keys))]
    .map((found) => ({ ...found, name: found.name.toLowerCase() }))
    .filter(({ name }) => name !== "python");
}

function manager(name: string, files: string[], binding = /./, install = "install"): ToolSigns {
  return {
    name,
    role: "python-packages",
    files,
    binding,
    install,
    portable: (args) => /^run [\w./ -]+$/.exec(args)?.[0],
  };
}

export const python: Ecosystem = {
  tasks: [scripts, programs, groups],
  wrappers: ["python -m", "python3 -m", "uvx", "pipx run"],
  dependencies: [
    {
      paths: /(?:^|\/)(?:pyproject\.toml|Pipfile)$/,
      read: parsedWith(tomlOf, dependenciesOf),
      asRange: pessimisticRange,
    },
    { paths: REQUIREMENTS, read: requirementsOf, asRange: pessimisticRange },
  ],
  products: {
    django: "django",
    flask: "flask",
    fastapi: "fastapi",
    pydantic: "pydantic",
    sqlalchemy: "sqlalchemy",
    pytorch: "torch",
  },
  runtimes: [
    {
      name: "Python",
      sources: [
        pinFile(".python-version"),
        ...misePins("python"),
        requirement(PROJECT, versionAt(tomlOf, "project", "requires-python"), pessimisticRange),
        requirement(PROJECT, versionAt(tomlOf, "tool", "poetry", "dependencies", "python"), pessimisticRange),
      ],
    },
  ],
  tools: [
    manager("uv", ["uv.lock"], /^(?:sync|lock|add _)/, "sync"),
    manager("poetry", ["poetry.lock"]),
    manager("pdm", ["pdm.lock"]),
    manager("pipenv", ["Pipfile.lock", "Pipfile"]),
    { ...manager("pip", ["requirements.txt"], /^install -r requirements\.txt$/), sharesFiles: true },
  ],
  formatters: [
    {
      tool: "Ruff",
      language: "python",
      files: { ".ruff.toml": "", "ruff.toml": "", [PROJECT]: "tool.ruff" },
      parse: tomlOf,
      options: [
        ["format.indent-style", "indent-style", INDENTS],
        ["indent-width", "indent-width"],
        ["line-length", "line-width"],
        ["format.quote-style", "quotes", QUOTES],
      ],
    },
    {
      tool: "Black",
      language: "python",
      files: { [PROJECT]: "tool.black" },
      parse: tomlOf,
      options: [["line-length", "line-width"]],
    },
  ],
};
