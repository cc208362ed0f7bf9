#!/usr/bin/env bash
# Fetches what the checkout lacks of a change, and reviews it. action.yml sets the REVIEW_ variables.
set -euo pipefail

base=refs/context-review/base
head=refs/context-review/head

fail() {
  echo "::error title=context-review::$1"
  exit 2
}

skip_judge() {
  local note="The judge did not run: $1. The rest of the review stands."
  echo "::notice title=context-review::$note"
  printf 'ℹ️ %s\n\n' "$note" >>"${GITHUB_STEP_SUMMARY:-/dev/null}"
}

# The base's tip, not the commit in the event: the policy in force is the branch's. The remote's HEAD is its default branch.
if [[ -n ${REVIEW_BASE:-} ]]; then
  base_source=$REVIEW_BASE
elif [[ -n ${REVIEW_BASE_BRANCH:-} ]]; then
  base_source=refs/heads/$REVIEW_BASE_BRANCH
elif [[ ${REVIEW_BEFORE_PUSH:-} == *[1-9a-f]* ]]; then
  base_source=$REVIEW_BEFORE_PUSH
else
  base_source=HEAD
fi

for source in "$base_source" "$REVIEW_HEAD"; do
  git check-ref-format "refs/$source" || fail "The inputs base and head must each be a branch, a tag or a full commit id."
done

# In a container job the workspace has another owner, and the checkout's exception for that ends with its step.
# Git before 2.38 takes one from no other place than a settings file.
if ! git rev-parse --git-dir >/dev/null 2>&1; then
  settings=$(mktemp "${RUNNER_TEMP:-/tmp}/context-review-git.XXXXXX")
  git config --file "$settings" include.path "${GIT_CONFIG_GLOBAL:-${HOME:-}/.gitconfig}"
  git config --file "$settings" safe.directory "$(pwd -P)"
  export GIT_CONFIG_GLOBAL=$settings
fi
git rev-parse --git-dir >/dev/null 2>&1 || fail "There is no git repository here. Run actions/checkout first."

# In the environment, so that it is in no command line or file. The empty value drops a header that the checkout kept.
if [[ -n ${REVIEW_TOKEN:-} ]]; then
  header="http.${GITHUB_SERVER_URL:-https://github.com}/.extraheader"
  credentials=$(printf 'x-access-token:%s' "$REVIEW_TOKEN" | base64 | tr -d '\r\n')
  count=${GIT_CONFIG_COUNT:-0}
  export "GIT_CONFIG_KEY_$count=$header" "GIT_CONFIG_VALUE_$count="
  export "GIT_CONFIG_KEY_$((count + 1))=$header" "GIT_CONFIG_VALUE_$((count + 1))=AUTHORIZATION: basic $credentials"
  export GIT_CONFIG_COUNT=$((count + 2))
fi

fetch() {
  GIT_TERMINAL_PROMPT=0 git fetch --quiet --refmap= --no-tags --no-recurse-submodules --no-auto-gc --no-write-fetch-head "$@" \
    origin "+$base_source:$base" "+$REVIEW_HEAD:$head" ||
    fail "The base and the head could not be fetched. Check that both exist and that the job has contents: read."
}

is_shallow() {
  [[ $(git rev-parse --is-shallow-repository) == true ]]
}

# A common commit is not enough: while either side's own history is cut off, a nearer one may lie beyond the cut.
has_merge_base() {
  local own_commits
  git merge-base "$base" "$head" >/dev/null || return 1
  own_commits=$(git rev-list "$base...$head")
  ! grep -qFxf "$(git rev-parse --git-path shallow)" <<<"$own_commits"
}

trap 'git update-ref -d "$base"; git update-ref -d "$head"' EXIT

if is_shallow; then
  # Never less deep than the checkout, which later steps may rely on. The last is git's own number for everything.
  present=$(git rev-list --count --all)
  for depth in $((present + 50)) $((present + 500)) $((present + 5000)) 2147483647; do
    fetch --depth="$depth"
    if ! is_shallow || has_merge_base; then break; fi
  done
else
  fetch
fi

org_policy=${REVIEW_ORG_POLICY:-}
[[ -z $org_policy || $org_policy == /* || $org_policy == ?:* ]] || org_policy=${GITHUB_WORKSPACE:-.}/$org_policy

# A secret that GitHub withholds arrives as an empty input.
judge=
if [[ -n ${JUDGE_URL:-}${JUDGE_MODEL:-} ]]; then
  if [[ ${REVIEW_IS_FORK:-} == true && -z ${JUDGE_API_KEY:-} ]]; then
    skip_judge "a pull request from a fork gets no secrets"
  elif [[ -z ${JUDGE_URL:-} || -z ${JUDGE_MODEL:-} ]]; then
    skip_judge "the input judge-url or judge-model is empty"
  elif [[ ${REVIEW_JUDGE_CODE:-} == true ]]; then
    judge=--judge-code
  else
    judge=--judge
  fi
fi

node "$GITHUB_ACTION_PATH/dist/cli/bin.js" diff "$base" "$head" --format github $judge ${org_policy:+"--org-policy=$org_policy"}
