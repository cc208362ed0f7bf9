#!/usr/bin/env bash
# Builds the CLI from the lockfile's packages, less those of the server and of development.
set -euo pipefail

project=$(cd "$(dirname "$0")/.." && pwd)
# Outside the reviewed repository, so that nothing of it configures npm.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$project"/{package.json,package-lock.json,src,scripts} "$scratch"
cd "$scratch"

node -e '
  const { devDependencies, ...manifest } = require("./package.json");
  for (const name of require("./scripts/server-packages.json")) delete manifest.dependencies[name];
  manifest.dependencies.esbuild = devDependencies.esbuild;
  fs.writeFileSync("package.json", JSON.stringify(manifest));
'
npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
node scripts/bundle.mjs
cp -R dist "$project"
