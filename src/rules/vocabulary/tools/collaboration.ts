import type { Topic } from "../topic.js";

export const COLLABORATION_TOOLS: Record<string, Topic> = {
  "code review service": {
    options: [
      "gerrit",
      "phabricator",
      "reviewboard",
      "github pull requests, github pull request, github prs, github pr",
      "gitlab merge requests, gitlab merge request, gitlab mr",
    ],
    about: "review, edit, submit, send, patch, upload",
    needs: "review",
  },
  "code host": {
    options: ["github", "gitlab", "bitbucket", "gitea", "codeberg", "gitee"],
    about: "host, canonical, remote",
    needs: "hosted on, host the code, host the repository, canonical remote",
  },
  "stacked branch tool": {
    options: ["Graphite, `gt`", "ghstack", "git-spice", "git town", "git-branchless", "`spr`"],
    about: "pr, branch, stacked, submit, diff",
    needs: "stack, ghstack",
  },
  "commit signing key": {
    options: ["gpg, pgp", "ssh key, ssh signing, ssh signature, with ssh", "gitsign"],
    about: "sign, signed commit, commit, key, signature, tag",
    needs: "sign, signature",
  },
  "way to include a repository": {
    options: ["git submodules, submodule, `git submodule`", "git subtree, subtree merge, `git subtree`", "git subrepo"],
    about: "external, vendor, git, pull, dependency, shared",
    needs: "git, repository, repo, subtree, vendor, external, dependency, library",
  },
  "documentation lookup service": {
    options: ["context7", "deepwiki", "devdocs"],
    about: "documentation, lookup, look up, fetch, mcp, server, current, api, reference, get, consult, read, check",
  },
  "browser automation server": {
    options: [
      "playwright mcp",
      "chrome devtools mcp, devtools mcp",
      "puppeteer mcp",
      "`agent-browser`",
      "claude in chrome",
      "browser mcp",
    ],
    about: "browser, automation, automate, server, page, ui, verify, check, test, web",
  },
  "web search service": {
    options: ["tavily", "Exa", "Perplexity", "brave search", "`websearch`, websearch", "serpapi"],
    about: "web search, search, web, research, mcp, online, lookup",
  },
  "agent task list": {
    options: ["todowrite", "task master, taskmaster", "Beads, `bd`", "backlog.md"],
    about: "track, plan, todo, progress, tracker, place, management",
  },
  "specification workflow": {
    options: ["spec kit, speckit", "openspec", "bmad"],
    about: "spec, specification, feature, plan, proposal, workflow, driven, edit",
  },
  "review bot": {
    options: ["coderabbit", "greptile", "Sourcery", "qodo", "bugbot"],
    about: "review, pr, automated, bot, ai",
    mixes: true,
  },
  "design tool": {
    options: ["Figma", "Sketch", "penpot", "adobe xd"],
    about: "design, mockup, ui, truth, prototype, wireframe",
    needs: "design, mockup, wireframe",
  },
  "support desk": {
    options: ["zendesk", "Intercom", "freshdesk", "help scout"],
    about: "support, customer, ticket, request, conversation",
  },
};
