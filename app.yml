# The manifest that `npm start` registers the App from. Editing it later changes nothing on GitHub.
name: context-review
description: Reviews pull requests for what they do to AI coding agents' context files.
# GitHub requires a home page. Registration puts your own server's address here unless you set `url`.
public: false

default_events:
  - pull_request
  - check_run # the Re-run and Accept buttons
  - check_suite # "Re-run all checks"
  - merge_group
  - push # a base branch has moved

default_permissions:
  checks: write # the check run
  contents: read # trees and blobs at base and head
  merge_queues: read # needed to receive merge_group
  metadata: read # required of every App; also tells who may accept findings
  pull_requests: write # the summary comment and inline comments
