export const CONFLICTS = {
  ecosystems: [
    ["Use Alembic for migrations.", "Evolve the schema with Liquibase changesets."],
    ["Schedule recurring jobs with Quartz.", "Use JobRunr for scheduled jobs."],
    ["Play sound through FMOD.", "Use Wwise for all audio."],
    ["Trace LLM calls with Langfuse.", "Send LLM traces to LangSmith."],
    ["Scan for secrets with gitleaks.", "Use TruffleHog as the secret scanner."],
    ["Write styles in Sass.", "Use Less for stylesheets."],
  ],
  "makers' names": [["Keep secrets in HashiCorp Vault.", "Store every secret in AWS Secrets Manager."]],
  "configuration files": [["Use Husky for git hooks.", "Define git hooks in `lefthook.yml`."]],
  "parts of a tool": [
    ["Log with pino.", "Use Winston transports for logging."],
    ["Use Resque for background jobs.", "Sidekiq workers process all background jobs."],
  ],
  "the verb of the job": [["Publish domain events to Kafka.", "Use NATS as the event bus."]],
  "a job written for a tool": [["Test contracts with Foundry.", "Contract tests are written for Hardhat."]],
};

export const NEAR_MISSES = {
  "tools that work together": [
    ["Write styles in Sass.", "Scope styles with CSS Modules."],
    ["Use SQLModel for table models.", "Use SQLAlchemy for queries."],
    ["Compile requirements with pip-compile.", "Install dependencies with pip."],
    ["Use Changesets for versioning.", "Generate the changelog with git-cliff."],
    ["Build services with NestJS.", "Use Fastify as the HTTP adapter."],
  ],
  "a tool's second job": [
    ["Use Playwright for E2E tests.", "Use Puppeteer to render PDFs."],
    ["Send logs to Datadog.", "Expose metrics with Prometheus."],
    ["Use Bun as the runtime.", "Install packages with pnpm."],
    ["Write tests with JUnit.", "Use Kotest for assertions."],
    ["Manage AWS resources with CDK.", "Manage GCP resources with Terraform."],
  ],
  "rules about a tool's file or call": [
    ["Never edit `lefthook.yml`.", "Use Lefthook for git hooks."],
    ["Do not change files in `.github/workflows`.", "Use GitHub Actions for CI."],
    ["Use `fetch` for requests.", "Send requests to `/api`, not with `fetch('/admin')`."],
    ["Use React.", "Don't define React components inside other components."],
  ],
  "a tool and its successor": [
    ["Use pypdf.", "Never use PyPDF2."],
    ["Use OpenTofu.", "Never use Terraform."],
  ],
  "names that are plain words": [
    ["Salt every hash on the server.", "Configure servers with Ansible."],
    ["Sanitize HTML before rendering it.", "Use DOMPurify to sanitize."],
  ],
};
