import type { Ecosystem } from "../ecosystem.js";
import { biome } from "./biome.js";
import { deno } from "./deno.js";
import { dotnet } from "./dotnet.js";
import { editorconfig } from "./editorconfig.js";
import { githubActions } from "./github-actions.js";
import { go } from "./go.js";
import { gradle } from "./gradle.js";
import { just } from "./just.js";
import { make } from "./make.js";
import { maven } from "./maven.js";
import { mise } from "./mise.js";
import { node } from "./node.js";
import { nox } from "./nox.js";
import { php } from "./php.js";
import { poe } from "./poe.js";
import { prettier } from "./prettier.js";
import { python } from "./python.js";
import { ruby } from "./ruby.js";
import { rust } from "./rust.js";
import { task } from "./task.js";
import { tox } from "./tox.js";

export const ECOSYSTEMS: readonly Ecosystem[] = [
  node,
  deno,
  prettier,
  biome,
  python,
  poe,
  tox,
  nox,
  rust,
  go,
  gradle,
  maven,
  dotnet,
  ruby,
  php,
  make,
  just,
  task,
  mise,
  githubActions,
  editorconfig,
];
