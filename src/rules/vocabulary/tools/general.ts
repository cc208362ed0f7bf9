import type { Topic } from "../topic.js";
import { SERVING } from "./jobs.js";

export const GENERAL_TOOLS: Record<string, Topic> = {
  "task runner": {
    options: ["`make`, makefile, gnu make", "`just`, justfile", "taskfile, go-task", "Mage"],
    about: "runner, command, target, recipe, automation, script",
    mixes: true,
  },
  "git hook manager": {
    options: ["husky", "lefthook", "simple-git-hooks", "pre-commit framework", "overcommit"],
    about: "git, hook, manager, install, configure",
  },
  "release tool": {
    options: [
      "Changesets",
      "semantic-release",
      "release-please",
      "standard-version",
      "release-it",
      "git-cliff",
      "goreleaser",
    ],
    about: "release, version, versioning, publish, changelog, bump",
  },
  "API style": {
    options: ["Rest, restful", "graphql", "grpc", "trpc"],
    about: `${SERVING}, expose, communication, communicate, internal, client, between, json`,
    mixes: true,
  },
  "documentation generator": {
    options: ["sphinx", "mkdocs", "docusaurus", "vitepress", "mdbook", "Starlight", "nextra", "mintlify", "gitbook"],
    about: "documentation, site, build",
  },
  "diagram format": {
    options: ["Mermaid", "plantuml", "draw.io, drawio", "excalidraw", "graphviz", "ascii art, ascii diagram"],
    about: "diagram, draw, architecture, documentation",
  },
  "password hash": {
    options: ["bcrypt", "argon2, argon2id", "scrypt", "pbkdf2"],
    about: "password, hash, user, store, algorithm",
  },
  "dependency updater": { options: ["dependabot", "Renovate"], about: "dependency, update, upgrade, bump" },
  "programming language": {
    options: [
      "typescript",
      "javascript, plain js",
      "python",
      "Go, golang",
      "rust",
      "java",
      "kotlin",
      "Swift",
      "objective-c",
      "c#",
      "c++",
      "ruby",
      "php",
      "bash, posix sh",
      "powershell",
      "lua",
      "gdscript",
      "scala",
    ],
    about: "language, implement",
    needs: "written in, implemented in, done in, write in, write new, write all, write script, write every",
    mixes: true,
  },
  licence: {
    options: [
      "mit",
      "apache-2.0, apache 2.0, apache license",
      "gpl, gplv3, `gpl-3.0-only`, `gpl-3.0`",
      "agpl",
      "bsd",
      "mpl",
    ],
    about: "license, licence, release, license header",
    needs: "license, licence, spdx, `gpl-3.0-only`",
  },
  "search command": { options: ["rg, ripgrep", "`grep`"], about: "search, text, find, content", mixes: true },
  "version control": {
    options: ["jj, jujutsu", "`git`"],
    about: "commit, operation, command, vcs",
    needs: "vcs, version control",
    mixes: true,
  },
  "PDF generator": {
    options: ["wkhtmltopdf", "dompdf", "weasyprint", "reportlab", "pdfkit", "jspdf", "Prawn", "itext", "pdfbox"],
    about: "pdf, render, document, generated",
  },
};
