import { describe, expect, test } from "vitest";
import { audited, introduced } from "../support/review.js";

const json = (value) => JSON.stringify(value, null, 2);
const saying = (command, files) => ({ ...files, "AGENTS.md": `Run \`${command}\`.\n` });
const found = (command, files, changes) => introduced("stale-command", saying(command, files), changes);

const crate = (name, more = "") => `[package]\nname = "${name}"\n${more}`;
const pom = (inner) => `<project>\n  <artifactId>tides</artifactId>\n  ${inner}\n</project>\n`;
const profile = (id) =>
  pom(`<profiles><profile><id>${id}</id><properties><slow>true</slow></properties></profile></profiles>`);
const plugin = (group, name) =>
  pom(`<build><plugins><plugin><groupId>${group}</groupId><artifactId>${name}</artifactId></plugin></plugins></build>`);
const csproj = (inner) => `<Project Sdk="Microsoft.NET.Sdk">\n  ${inner}\n</Project>\n`;
const framework = (name) => csproj(`<PropertyGroup><TargetFramework>${name}</TargetFramework></PropertyGroup>`);
const tools = json({ tools: { "dotnet-ef": { version: "9.0.0", commands: ["dotnet-ef"] } } });
const needs = (...names) => json({ devDependencies: Object.fromEntries(names.map((name) => [name, "1.0.0"])) });
const session = "import nox\n\n@nox.session(python=['3.12'])\ndef sweep(session):\n    session.run('ruff')\n";
const gradleTask = 'tasks.register<Exec>("sweep") {\n  commandLine("ktfmt")\n}\n';
const rakeTask = "namespace :db do\n  task sweep: :environment do\n    Tide.prune\n  end\nend\n";

describe("a definition that the change removes", () => {
  test.each([
    ["npx jest -t tides", "package.json", needs("jest"), needs("vitest")],
    ["pnpm exec tsc", "package.json", needs("typescript"), "{}"],
    ["yarn playwright test", "package.json", needs("@playwright/test"), "{}"],
    ["./node_modules/.bin/biome", "package.json", needs("@biomejs/biome"), "{}"],
    ["deno task sweep", "deno.json", json({ tasks: { sweep: "deno lint" } }), "{}"],
    [
      "uv run mypy .",
      "pyproject.toml",
      '[dependency-groups]\ndev = ["mypy>=1.8"]\n',
      "[dependency-groups]\ndev = []\n",
    ],
    ["uv sync --extra docs", "pyproject.toml", "[project.optional-dependencies]\ndocs = []\n", "[project]\n"],
    ["poetry run task sweep", "pyproject.toml", '[tool.taskipy.tasks]\nsweep = "ruff"\n', "[project]\n"],
    ["poe sweep", "poe_tasks.toml", '[tasks]\nsweep = "ruff"\n', "[tasks]\n"],
    [
      "tox -e py312,sweep",
      "tox.ini",
      "[tox]\nenvlist = py312\n[testenv:sweep]\ncommands = ruff\n",
      "[tox]\nenvlist = py312\n",
    ],
    [
      "uvx tox run -e sweep",
      "pyproject.toml",
      "[tool.tox.env.sweep]\nskip_install = true\n",
      "[tool.tox]\nenv_list = []\n",
    ],
    ["tox -e sweep", "tox.ini", "[tox]\nenvlist = py{311,312}, sweep\n", "[tox]\nenvlist = py{311,312}\n"],
    ["python -m nox -s docs sweep-3.12", "noxfile.py", session, "import nox\n"],
    ["cargo +nightly sweep", ".cargo/config.toml", '[alias]\nsweep = "clippy"\n', "[alias]\n"],
    ["cargo test -p tides", "crates/tides/Cargo.toml", crate("tides"), null],
    ["cargo run --bin=import", "src/bin/import.rs", "fn main() {}", null],
    [
      'cargo build --features "a slow"',
      "Cargo.toml",
      crate("tides", "[features]\na = []\nslow = []\n"),
      crate("tides", "[features]\na = []\n"),
    ],
    ["go tool sqlc generate", "go.mod", "module tides\n\ntool (\n\texample.com/sqlc/v2\n)\n", "module tides\n"],
    ["./gradlew clean :app:sweep", "app/build.gradle.kts", gradleTask, ""],
    ["gradle sweep", "build.gradle", "task sweep(type: Exec) {\n}\n", ""],
    ["./gradlew :core:test", "settings.gradle.kts", 'include(":app", ":core")\n', 'include(":app")\n'],
    ["./mvnw verify -Pslow", "pom.xml", profile("slow"), pom("")],
    ["mvn -pl app,core test", "pom.xml", pom("<modules><module>core</module></modules>"), pom("")],
    ["mvn -pl :tides test", "core/pom.xml", pom(""), null],
    ["mvn spotless:apply", "pom.xml", plugin("com.diffplug.spotless", "spotless-maven-plugin"), pom("")],
    ["dotnet ef database update", ".config/dotnet-tools.json", tools, "{}"],
    ["dotnet tool run dotnet-ef", ".config/dotnet-tools.json", tools, null],
    ["dotnet run --launch-profile https", "Properties/launchSettings.json", json({ profiles: { https: {} } }), "{}"],
    ["dotnet build -t:Sweep", "Tides.csproj", csproj('<Target Name="Sweep" />'), csproj("")],
    ["dotnet test -f net8.0", "Tides.csproj", framework("net8.0"), framework("net9.0")],
    ["bundle exec rake db:sweep[all]", "lib/tasks/db.rake", rakeTask, ""],
    ["bin/rails db:sweep", "lib/tasks/db.rake", rakeTask, null],
    ["bundle exec rubocop -a", "Gemfile", 'gem "rubocop", "~> 1.60"\n', ""],
    ["composer sweep", "composer.json", json({ scripts: { sweep: "pint" } }), "{}"],
    ["vendor/bin/pint", "composer.json", json({ "require-dev": { "laravel/pint": "^1" } }), "{}"],
    ["mise sweep", ".config/mise.toml", '[tasks.sweep]\nrun = "ruff"\n', "[tools]\n"],
    ["mise run db:sweep", "mise-tasks/db/sweep.sh", "#!/bin/sh\n", null],
  ])("breaks `%s`", async (command, path, before, after) => {
    expect(await found(command, { [path]: before }, { [path]: after })).toMatchObject([{ cause: { path } }]);
    expect(await audited("stale-command", saying(command, { [path]: before }))).toEqual([]);
  });

  test.each([
    ["cargo sweep", ".cargo/config.toml", '[alias]\nsweep = "clippy"\n'],
    ["cargo test -p sweep --lib", "crates/a/Cargo.toml", crate("sweep")],
    ["./gradlew :app:sweep --info", "app/build.gradle.kts", gradleTask],
    ["mvn -Pfast,sweep", "pom.xml", profile("sweep")],
    ["rake db:sweep", "Rakefile", rakeTask],
    ["nox -s sweep", "noxfile.py", session],
    ["tox -e sweep", "tox.ini", "[testenv:sweep]\ncommands = ruff\n"],
    ["mise run sweep", "mise.toml", '[tasks.sweep]\nrun = "ruff"\n'],
  ])("gets a fix in `%s` when it is a rename", async (command, path, text) => {
    const [{ edits }] = await found(command, { [path]: text }, { [path]: text.replace("sweep", "tidy") });
    expect(edits).toMatchObject([{ lines: [`Run \`${command.replace("sweep", "tidy")}\`.`] }]);
  });

  test.each([
    [
      "it moves to another package",
      "npx jest",
      { "package.json": needs("jest") },
      { "package.json": "{}", "web/package.json": needs("jest") },
    ],
    ["a download is asked for", "npx -y jest", { "package.json": needs("jest") }, { "package.json": "{}" }],
    [
      "a script has its name",
      "pnpm jest",
      { "package.json": needs("jest") },
      { "package.json": json({ scripts: { jest: "vitest" } }) },
    ],
    ["a plugin installs it", "bundle exec rspec", { Gemfile: 'gem "rspec"\n' }, { Gemfile: 'gem "rspec-rails"\n' }],
    [
      "a new plugin may define it",
      "./gradlew sweep",
      { "build.gradle.kts": gradleTask },
      { "build.gradle.kts": 'plugins {\n  id("org.sweep")\n}\n' },
    ],
    [
      "it moves to the build logic",
      "./gradlew sweep",
      { "build.gradle.kts": gradleTask },
      { "build.gradle.kts": "", "buildSrc/src/Tasks.kt": gradleTask },
    ],
    [
      "Gradle has its own",
      "./gradlew clean",
      { "build.gradle": "task clean(type: Delete) {\n}\n" },
      { "build.gradle": "" },
    ],
    ["a library defines it", "rake test", { Rakefile: "task :test do\nend\n" }, { Rakefile: "Rake::TestTask.new\n" }],
    [
      "Maven finds the plugin",
      "mvn exec:java",
      { "pom.xml": plugin("org.codehaus.mojo", "exec-maven-plugin") },
      { "pom.xml": pom("") },
    ],
    [
      "a factor still names it",
      "tox -e sweep",
      { "tox.ini": "[testenv:sweep]\n" },
      { "tox.ini": "[testenv:{sweep,docs}]\n" },
    ],
    [
      "it becomes a file",
      "mise run sweep",
      { "mise.toml": '[tasks]\nsweep = "ruff"\n' },
      { "mise.toml": "", ".mise/tasks/sweep": "ruff" },
    ],
    ["the XML does not parse", "mvn -Pslow", { "pom.xml": profile("slow") }, { "pom.xml": "<project>" }],
    ["the TOML does not parse", "cargo test -p tides", { "Cargo.toml": crate("tides") }, { "Cargo.toml": "[package" }],
    ["the file is binary", "rake db:sweep", { Rakefile: rakeTask }, { Rakefile: "\0\u0001" }],
  ])("breaks nothing when %s", async (_, command, files, changes) => {
    expect(await found(command, files, changes)).toEqual([]);
  });
});

describe("a name that was never defined", () => {
  const files = {
    "Cargo.toml": crate("tides", '[dependencies]\nserde = { version = "1", optional = true }\n'),
    "tests/import/main.rs": "",
    "tox.ini": "[tox]\nenv_list =\n  py3{11,12}-django{42,50}\n[testenv]\ndeps =\n  sweep: ruff\n",
    "composer.json": json({ scripts: { phpstan: "phpstan" }, "scripts-aliases": { phpstan: ["stan"] } }),
    "build.gradle": "",
    "pom.xml": pom(""),
    Rakefile: "",
    "noxfile.py": session,
    "package.json": "{}",
    "go.mod": "module tides\n",
  };

  test.each([
    "cargo test -p ebb",
    "cargo test --test export",
    "cargo check --features tls",
    "tox -e docs",
    "mise run sweep",
    "composer run-script sweep",
    "composer test",
  ])("is reported in `%s`", async (command) => {
    expect(await audited("stale-command", saying(command, files))).toHaveLength(1);
  });

  test.each([
    "cargo run --bin tides --features serde,tokio/full",
    "cargo test --test import -- --test x",
    "cargo update -p ebb",
    "cargo nextest run",
    "tox -e py313-django42,sweep",
    "mise install",
    "composer run stan",
    "composer normalize",
    "./gradlew :app:spotlessApply",
    "mvn -Prelease spring-boot:run",
    "rake db:migrate",
    "nox -s docs",
    "npx prettier .",
    "go tool pprof",
    "dotnet ef migrations list",
  ])("may come from elsewhere in `%s`", async (command) => {
    expect(await audited("stale-command", saying(command, files))).toEqual([]);
  });
});

test.each([
  [{ "cmd/seed/run/main.go": "package main" }, 1],
  [{ "cmd/seed/seed.go": "package main" }, 0],
])("`go run` needs Go files in its folder, which now holds %j", async (files, count) => {
  const changes = { "cmd/seed/main.go": null, ...files };
  expect(await found("go run ./cmd/seed", { "cmd/seed/main.go": "package main" }, changes)).toHaveLength(count);
});
