import { expect, test } from "vitest";
import { dependenciesIn } from "../../src/project/dependencies.js";
import { Snapshot } from "../../src/snapshot/snapshot.js";
import { blobOfText } from "../../src/snapshot/text-blob.js";

function declared(path, text) {
  const snapshot = new Snapshot([{ path, kind: "file", id: "id" }], new Map([["id", blobOfText(text)]]));
  return dependenciesIn(snapshot, path)?.map(({ name, version, line }) => `${line}: ${name} ${version ?? ""}`.trim());
}

test.each([
  ["package.json", '{\n"dependencies": {\n"next": "^15.3.0"\n}\n}', ["3: next ^15.3.0"]],
  ["pnpm-workspace.yaml", "catalog:\n  react: ^19.0.0\n", ["2: react ^19.0.0"]],
  [
    "pyproject.toml",
    '[project]\ndependencies = [\n"Django[argon2]>=5,<6 ; os_name==\'posix\'",\n"rich",\n]',
    ["3: django >=5,<6", "4: rich"],
  ],
  ["pyproject.toml", '[tool.poetry.dependencies]\npython = "^3.12"\nflask = { version = "^3" }\n', ["3: flask ^3"]],
  [
    "requirements-dev.txt",
    "-r base.txt\n# lint\nruff==0.4.1  # pinned\nhttps://example.com/a.whl\n",
    ["3: ruff ==0.4.1"],
  ],
  ["Cargo.toml", '[workspace.dependencies]\naxum = { version = "0.8" }\n', ["2: axum 0.8"]],
  [
    "go.mod",
    "module a\nrequire (\n\ta.dev/chi/v5 v5.1.0\n\ta.dev/b v1.0.0 // indirect\n)\n",
    ["3: a.dev/chi/v5 v5.1.0"],
  ],
  [
    "build.gradle.kts",
    'id("a.boot") version "3.2.0"\napi("a.b:okio:3.9.0")\n',
    ["2: a.b:okio 3.9.0", "1: a.boot 3.2.0"],
  ],
  [
    "gradle/libs.versions.toml",
    '[versions]\nok = "3.9"\n[libraries]\nokio = { module = "a.b:okio", version.ref = "ok" }\n',
    ["2: a.b:okio 3.9"],
  ],
  [
    "pom.xml",
    `<project><properties><v>3.9</v></properties><dependencies>\n<dependency><groupId>a</groupId><artifactId>okio</artifactId><version>\${v}</version></dependency></dependencies></project>`,
    ["2: a:okio 3.9"],
  ],
  [
    "A.csproj",
    '\uFEFF<Project><ItemGroup>\r\n<PackageReference Include="Marten" Version="7.1" /></ItemGroup></Project>',
    ["2: Marten 7.1"],
  ],
  ["Gemfile", '# gem "thin"\ngem "rails", "~> 7.1", require: false\n', ["2: rails ~> 7.1"]],
  ["composer.json", '{"require": {"php": "^8.2",\n"laravel/framework": "^11.0"}}', ["2: laravel/framework ^11.0"]],
  ["mise.toml", '[tools]\nterraform = "1.9"\n', ["2: terraform 1.9"]],
  [".github/workflows/ci.yml", "steps:\n  - uses: actions/cache@v4\n  - uses: ./own\n", ["2: actions/cache v4"]],
])("reads %s", (path, text, dependencies) => {
  expect(declared(path, text)).toEqual(dependencies);
});

test.each([
  ["package.json", "{"],
  ["pom.xml", "<project>"],
  ["go.mod", "require a v1"],
  ["Gemfile", "\0"],
])("knows nothing of a %s that holds %j", (path, text) => {
  expect(declared(path, text)).toBeUndefined();
});
