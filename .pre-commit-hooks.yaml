- id: context-review
  name: context-review
  description: Reviews what a commit does to AI coding agents' context files.
  entry: context-review diff --staged --quiet
  language: node
  # A change to any file can leave an instruction stale, and so can a deletion.
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
