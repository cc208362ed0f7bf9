// The JSON of GitHub's objects. A test holds these against its OpenAPI description.
import type { LocalGitHub } from "./index.js";
import type { Pull } from "./pull.js";
import type { Installation, Repository } from "./repository.js";

export function timestamp(time = Date.now()): string {
  return new Date(time).toISOString().replace(/\.\d+/, "");
}

function urls(base: string, names: string): Record<string, string> {
  return Object.fromEntries(names.split(" ").map((name) => [`${name}_url`, `${base}/${name}`]));
}

export function userJson({ apiUrl, webUrl }: LocalGitHub, login: string) {
  const id = [...login].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1e8, 7);
  const url = `${apiUrl}/users/${encodeURIComponent(login)}`;
  return {
    login,
    id,
    node_id: `U_${id}`,
    type: login.endsWith("[bot]") ? "Bot" : "User",
    site_admin: false,
    gravatar_id: "",
    url,
    html_url: `${webUrl}/${encodeURIComponent(login)}`,
    ...urls(url, "avatar events followers following gists organizations received_events repos starred subscriptions"),
  };
}

export function appJson(github: LocalGitHub, { id, slug }: { id: number; slug: string } = github.app) {
  return {
    id,
    slug,
    node_id: `A_${id}`,
    name: slug,
    owner: userJson(github, "operator"),
    description: null,
    external_url: github.webUrl,
    html_url: `${github.webUrl}/apps/${slug}`,
    created_at: timestamp(0),
    updated_at: timestamp(0),
    permissions: github.app.permissions,
    events: ["pull_request", "check_run", "check_suite", "merge_group", "push"],
  };
}

export function installationJson(github: LocalGitHub, { id, owner, permissions, createdAt }: Installation) {
  const { html_url, events } = appJson(github);
  const account = { ...userJson(github, owner), name: owner, slug: owner, created_at: null, updated_at: null };
  return {
    id,
    account,
    app_id: github.app.id,
    app_slug: github.app.slug,
    target_id: account.id,
    target_type: "Organization",
    single_file_name: null,
    repository_selection: "all",
    access_tokens_url: `${github.apiUrl}/app/installations/${id}/access_tokens`,
    repositories_url: `${github.apiUrl}/installation/repositories`,
    html_url,
    events,
    permissions,
    created_at: timestamp(createdAt),
    updated_at: timestamp(createdAt),
    suspended_by: null,
    suspended_at: null,
  };
}

const REPOSITORY_URLS =
  "archive assignees blobs branches clone collaborators comments commits compare contents contributors deployments " +
  "downloads events forks git git_commits git_refs git_tags hooks issue_comment issue_events issues keys labels " +
  "languages merges milestones notifications pulls releases ssh stargazers statuses subscribers subscription svn tags " +
  "teams trees";

export function repositoryJson(repository: Repository) {
  const { github, id, owner, name, url, htmlUrl } = repository;
  const each = (names: string, value: unknown) => Object.fromEntries(names.split(" ").map((key) => [key, value]));
  return {
    id,
    node_id: `R_${id}`,
    name,
    full_name: `${owner}/${name}`,
    owner: userJson(github, owner),
    private: true,
    visibility: "private",
    default_branch: "main",
    topics: [],
    url,
    html_url: htmlUrl,
    ...urls(url, REPOSITORY_URLS),
    ...each("fork archived disabled has_downloads has_issues has_projects has_wiki has_pages has_discussions", false),
    ...each("forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count", 0),
    ...each("description homepage language license mirror_url", null),
    ...each("created_at updated_at pushed_at", timestamp(0)),
  };
}

/** As in a list. */
export function pullJson(pull: Pull) {
  const { repository, number, url, htmlUrl } = pull;
  const { github, json: repo } = repository;
  const user = userJson(github, pull.author);
  const fork = { ...repo, id: repo.id + 1e6, fork: true, owner: user, full_name: `${pull.author}/${repo.name}` };
  const side = (ref: string, sha: string, at: typeof repo) => ({ label: ref, ref, sha, repo: at, user: at.owner });
  const links = "comments commits statuses html issue review_comments review_comment self".split(" ");
  return {
    id: pull.id,
    node_id: `PR_${pull.id}`,
    number,
    state: pull.state,
    draft: pull.draft,
    title: `Pull request ${number}`,
    body: null,
    user,
    author_association: pull.fork ? "NONE" : "MEMBER",
    head: side(pull.headRef, pull.headSha, pull.fork ? fork : repo),
    base: side(pull.baseRef, pull.recordedBaseSha, repo),
    ...(pull.stackBase && { stack: { base: { ref: pull.stackBase, sha: repository.branches.get(pull.stackBase) } } }),
    url,
    html_url: htmlUrl,
    ...urls(url, "comments commits diff issue patch review_comment review_comments statuses"),
    _links: Object.fromEntries(links.map((link) => [link, { href: `${url}/${link}` }])),
    created_at: timestamp(pull.createdAt),
    updated_at: timestamp(pull.updatedAt),
    closed_at: pull.state === "closed" ? timestamp(pull.updatedAt) : null,
    locked: pull.locked,
    active_lock_reason: null,
    assignee: null,
    assignees: [],
    requested_reviewers: [],
    requested_teams: [],
    labels: [],
    milestone: null,
    auto_merge: null,
    merged_at: null,
    merge_commit_sha: null,
  };
}

/** As in a webhook, which is made at once and so leaves the size of the diff at zero. */
export function eventPullJson(pull: Pull) {
  return {
    ...pullJson(pull),
    comments: pull.issueComments.length,
    review_comments: pull.reviewComments.length,
    commits: 0,
    changed_files: 0,
    additions: 0,
    deletions: 0,
    mergeable: null,
    mergeable_state: "unknown",
    merged: false,
    merged_by: null,
    maintainer_can_modify: false,
  };
}

export async function fullPullJson(pull: Pull) {
  const stale = pull.staleAnswers.shift();
  if (stale) return stale;
  // Taken before the wait, so that the answer shows one moment.
  const now = eventPullJson(pull);
  const [files, commits] = await Promise.all([pull.files(), pull.commits()]);
  return {
    ...now,
    commits: commits.length,
    changed_files: files.length,
    additions: files.reduce((sum, file) => sum + file.additions, 0),
    deletions: files.reduce((sum, file) => sum + file.deletions, 0),
  };
}

export function headCommitJson(sha: string) {
  const person = { name: "Local GitHub", email: "local@example.com" };
  return { id: sha, tree_id: sha, message: "Change", timestamp: timestamp(0), author: person, committer: person };
}

/** GitHub lists the pushed commits too, but only up to 2,048 of them. */
export function pushJson({ htmlUrl }: Repository, branch: string, before: string, after: string) {
  return {
    ref: `refs/heads/${branch}`,
    before,
    after,
    created: /^0+$/.test(before),
    deleted: false,
    forced: false,
    base_ref: null,
    compare: `${htmlUrl}/compare/${before}...${after}`,
    commits: [],
    head_commit: null,
    pusher: { name: "maintainer" },
  };
}

export function suiteJson(repository: Repository, sha: string) {
  const { id, github } = repository;
  const url = `${repository.url}/check-suites/${id}`;
  const runs = repository.runsOn(sha);
  return {
    id,
    node_id: `CS_${id}`,
    head_sha: sha,
    head_branch: null,
    head_commit: headCommitJson(sha),
    before: null,
    after: sha,
    status: "completed",
    conclusion: runs.at(-1)?.conclusion ?? null,
    // The schema of this event does not know `merge_group`.
    app: { ...appJson(github), events: [] },
    pull_requests: [],
    latest_check_runs_count: runs.length,
    url,
    check_runs_url: `${url}/check-runs`,
    created_at: timestamp(0),
    updated_at: timestamp(0),
  };
}
