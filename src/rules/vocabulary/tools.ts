import { COLLABORATION_TOOLS } from "./tools/collaboration.js";
import { DATA_TOOLS } from "./tools/data.js";
import { FRONTEND_TOOLS } from "./tools/frontend.js";
import { GAMES_TOOLS } from "./tools/games.js";
import { GENERAL_TOOLS } from "./tools/general.js";
import { INFRASTRUCTURE_TOOLS } from "./tools/infrastructure.js";
import { JAVASCRIPT_TOOLS } from "./tools/javascript.js";
import { JVM_DOTNET_TOOLS } from "./tools/jvm-dotnet.js";
import { MACHINE_LEARNING_TOOLS } from "./tools/machine-learning.js";
import { MOBILE_TOOLS } from "./tools/mobile.js";
import { PYTHON_TOOLS } from "./tools/python.js";
import { RUBY_PHP_ELIXIR_TOOLS } from "./tools/ruby-php-elixir.js";
import { SERVICES_TOOLS } from "./tools/services.js";
import { SYSTEMS_TOOLS } from "./tools/systems.js";
import type { Phrases, Topic } from "./topic.js";

/** Tools that do the same job. Tools that work on top of each other belong to different topics. */
export const TOOLS: Record<string, Topic> = {
  ...JAVASCRIPT_TOOLS,
  ...PYTHON_TOOLS,
  ...MOBILE_TOOLS,
  ...SYSTEMS_TOOLS,
  ...JVM_DOTNET_TOOLS,
  ...GENERAL_TOOLS,
  ...RUBY_PHP_ELIXIR_TOOLS,
  ...FRONTEND_TOOLS,
  ...DATA_TOOLS,
  ...SERVICES_TOOLS,
  ...INFRASTRUCTURE_TOOLS,
  ...MACHINE_LEARNING_TOOLS,
  ...GAMES_TOOLS,
  ...COLLABORATION_TOOLS,
};

/** Words with which any tool is given its job, so they do not narrow a rule. */
export const CHOOSING_WORDS: Phrases = `owns, responsible, go-to, tool, library, framework, provider, primary, cover, wire, first, supported,
  delegate, repository, work, involve, related, sole, canonical, designated, sanctioned, classic, sdk, backed, standardize, settle,
  handling, toolkit, get, develop`;

/** Words that show a tool to be on its way out, one of several, or somebody else's. */
export const RETIRING_WORDS: Phrases = `old, older, legacy, remaining, former, previous, deprecated, away from, migrate from, migrate off, move off,
  phase out, replace, supersede, retire, works too, also works, also fine, compatible, removed, dropped, originally, formerly,
  previously, started life, transitive, inspired by, similar to, equivalent, competitor, some of, leftover, under the hood`;

/** Spellings of a tool that are files, of which a rule can speak without taking a side on the tool. */
export const CONFIGURATION_FILES: Phrases = `turbo.json, nx.json, mise.toml, tox.ini, noxfile.py, vcpkg.json, conanfile.txt, conanfile.py,
  cmakelists.txt, meson.build, pom.xml, package.swift, deps.edn, taskfile.yml, taskfile.yaml, lefthook.yml, lefthook.yaml,
  .pre-commit-config.yaml, dependabot.yml, renovate.json, .gitlab-ci.yml, azure-pipelines.yml, jenkinsfile, \`.husky\`,
  \`.github/workflows\`, \`.circleci\`, \`.buildkite\``;

/** Words that confine a ban to one place. */
export const CONFINING_WORDS: Phrases = "inside, within, outside";
