name: context-review
description: Reviews a change for what it does to AI coding agents' context files, with annotations and a job summary.
branding:
  icon: file-text
  color: purple

inputs:
  base:
    description: The branch, tag or commit id on the remote to compare with. By default the event's base.
    default: ""
  head:
    description: The branch, tag or commit id on the remote to review. By default the event's head.
    default: ""
  path:
    description: The folder of the checkout, if actions/checkout was given one.
    default: "."
  org-policy:
    description: A file that stands for the owner's policy, from the workspace. Take it from outside the reviewed checkout.
    default: ""
  judge-url:
    description: The base URL of an OpenAI-compatible endpoint. With it, a model reads the instructions for contradictions.
    default: ""
  judge-model:
    description: The model's name at that endpoint.
    default: ""
  judge-api-key:
    description: The endpoint's key, from a secret.
    default: ""
  judge-code:
    description: With "true", the model is also sent the changed code, to find the statements that it makes false.
    default: "false"
  token:
    description: Reads the commits that the checkout lacks. It needs only `contents` read access.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - name: Build context-review
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/action/build.sh"

    # Values reach the script through its environment, so none can become shell code.
    - name: Review
      shell: bash
      working-directory: ${{ inputs.path }}
      env:
        REVIEW_BASE: ${{ inputs.base || github.event.merge_group.base_sha }}
        REVIEW_BASE_BRANCH: ${{ github.event.pull_request.stack.base.ref || github.event.pull_request.base.ref }}
        REVIEW_BEFORE_PUSH: ${{ !github.event.forced && github.event.before || '' }}
        REVIEW_HEAD: ${{ inputs.head || github.event.pull_request.head.sha || github.sha }}
        REVIEW_ORG_POLICY: ${{ inputs.org-policy }}
        REVIEW_IS_FORK: ${{ github.event.pull_request && github.event.pull_request.head.repo.full_name != github.repository }}
        REVIEW_JUDGE_CODE: ${{ inputs.judge-code }}
        JUDGE_URL: ${{ inputs.judge-url }}
        JUDGE_MODEL: ${{ inputs.judge-model }}
        JUDGE_API_KEY: ${{ inputs.judge-api-key }}
        REVIEW_TOKEN: ${{ inputs.token }}
        CONTEXT_REVIEW_DOCS_URL: ${{ github.action_repository && format('{0}/{1}/blob/{2}/docs', github.server_url, github.action_repository, github.action_ref) || '' }}
      run: bash "$GITHUB_ACTION_PATH/action/review.sh"
