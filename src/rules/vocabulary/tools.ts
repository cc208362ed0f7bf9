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
