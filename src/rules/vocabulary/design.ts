import type { Topic } from "./topic.js";

/** Decisions on architecture, interfaces and data that exclude each other. */
export const DESIGNS: Record<string, Topic> = {
  "home of business logic": {
    options: [
      "services, service object, service layer, service class, use case class",
      "models, fat model, domain model, entity, model method",
      "controllers, route handler, in handlers, in the handler, in views, in the view",
      "stored procedures, in the database",
    ],
    about: "business, logic, domain, layer, class, object, pull, method, thin",
    needs: "business logic, business rule, domain logic",
    yields: true,
  },
  "way to the data": {
    options: [
      "repositories, repository layer, repository class, repository pattern, a repository, dao",
      "the ORM directly, orm directly, database directly, db directly, `dbcontext` directly, prisma directly",
    ],
    about: "database, access, data, query, layer, class, handler, service, orm",
    needs: "database access, data access, query, queries, directly",
    yields: true,
  },
  "query language": {
    options: ["the ORM, query builder", "raw SQL, plain sql, hand-written sql, handwritten sql, raw queries"],
    about: "query, database, access, data, sql",
    needs: "query, queries, database access, data access",
    yields: true,
  },
  "service layout": {
    options: ["a monolith, monolith, monolithic", "microservices"],
    about: "architecture, service, app, build, backend, feature, modular, deploy",
    yields: true,
  },
  "API design order": {
    options: [
      "schema first, spec first, contract first, design first",
      "code first, generated from the code, generated from code",
    ],
    about: "api, openapi, schema, graphql, endpoint, test, contract",
    needs: "openapi, api, graphql, schema",
  },
  "error responses": {
    options: [
      "problem details, rfc 7807, rfc 9457, problem+json, `application/problem+json`",
      "an error envelope, error envelope, custom envelope",
    ],
    about: "error, response, api, format, body, json, return, object",
  },
  "response shape": {
    options: [
      "an envelope, envelope, `data` key, `data` wrapper, wrapper object",
      "bare resources, bare resource, bare array, bare object, unwrapped, resource directly",
    ],
    about: "response, api, wrap, return, json, body, endpoint, success, top",
    needs: "response, return, endpoint",
  },
  "empty fields": {
    options: ["omitted, omit null, omit empty, `omitempty`", "explicit nulls, explicit null, as `null`, as null"],
    about: "field, null, response, json, serialize, empty, missing, api, send, return",
    needs: "response, json, payload",
    yields: true,
  },
  locking: {
    options: [
      "optimistic locking, optimistic concurrency",
      "pessimistic locking, pessimistic lock, `select for update`, row lock",
    ],
    about: "lock, concurrency, concurrent, edit, row, version, column",
    yields: true,
  },
  "retry delays": {
    options: [
      "exponential backoff, exponential back-off, back off exponentially",
      "fixed delays, fixed interval, fixed delay, constant delay, linear backoff",
    ],
    about: "retry, delay, backoff, jitter, request, fail, wait, attempt",
    needs: "retry, retries, backoff",
  },
  "live updates": {
    options: ["WebSockets, websocket", "server-sent events, sse", "polling, long polling"],
    about: "real-time, edit, push, client, stream, event, server",
    needs: "real-time, realtime, live update",
    yields: true,
  },
  "settings source": {
    options: [
      "environment variables, env var, env variable, the environment",
      "configuration files, config file, yaml file, toml file, settings file",
    ],
    about: "configuration, read, load, runtime, app",
    needs:
      "configuration comes, config comes, configuration from, config from, configuration through, configuration via, configuration is read, configuration lives, all configuration, all config, settings come, settings from",
    yields: true,
  },
  "Spring configuration format": {
    options: [
      "`application.yml`, `application.yaml`, application.yml",
      "`application.properties`, application.properties, `.properties`",
    ],
    about: "spring, configuration, format",
  },
  "tenant isolation": {
    options: [
      "schema per tenant, separate schema",
      "database per tenant, separate database",
      "shared tables, `tenant_id` column, shared schema",
    ],
    about: "tenant, isolation, isolate, data, table, multi",
    needs: "tenant, tenancy",
  },
  "stored enums": {
    options: [
      "native enums, postgres enum, database enum, enum type",
      "check constraints, text column, varchar",
      "lookup tables, reference table",
    ],
    about: "enum, status, column, store, database, fixed",
    needs: "enum, status column",
    yields: true,
  },
  "time columns": {
    options: [
      "timestamptz, `timestamp with time zone`, timezone-aware, aware datetime",
      "naive times, naive datetime, naive timestamp, `timestamp without time zone`, timezone-naive",
    ],
    about: "timestamp, column, type, date, store, object",
  },
  "text columns": {
    options: ["`text`", "`varchar`, varchar"],
    about: "string, column, type, postgres",
    needs: "column",
    yields: true,
  },
  "SQL nesting": {
    options: ["CTEs, cte, common table expression", "subqueries, subquery, nested select"],
    about: "query, sql, nest, structure, complex",
    yields: true,
  },
  "migration names": {
    options: [
      "timestamps, timestamp prefix, timestamped",
      "sequential numbers, sequential, sequentially, sequence number, incrementing number",
    ],
    about: "migration, name, number, prefix, version",
    needs:
      "migration name, name migration, migration file, migrations are named, migrations are numbered, number migration, prefix migration",
  },
  "schema changes": {
    options: [
      "migrations, `prisma migrate`, `drizzle-kit generate`, `drizzle-kit migrate`",
      "schema pushes, `prisma db push`, `db push`, `drizzle-kit push`, db push",
    ],
    about: "schema, edit, database",
    needs: "schema change, change the schema, changing the schema",
    yields: true,
  },
  "job arguments": {
    options: [
      "IDs, ids, primary key",
      "whole records, whole record, full record, whole object, full object, model instance, entire object",
    ],
    about: "job, parameter, background, worker, queue, celery, sidekiq",
    needs: "job argument, task argument, jobs take, tasks take, to jobs, to tasks, to background jobs, to a job",
  },
  "image tags": {
    options: [
      "`latest`, `:latest`, latest tag",
      "digests, digest, sha256, pinned tag, specific version, exact version, commit sha, git sha",
    ],
    about: "image, tag, docker, base, container, pin, reference",
    needs: "image",
    yields: true,
  },
  "action versions": {
    options: ["commit SHAs, sha, commit hash", "version tags, major version, major tag, version tag, release tag"],
    about: "action, github, pin, reference, workflow, external, commit, length",
    needs: "actions, action",
  },
  "Terraform state": {
    options: ["remote state, remote backend, s3 backend", "local state, local backend"],
    about: "terraform, state, store, backend",
    needs: "terraform, state file",
  },
  "Terraform repetition": {
    options: ["`for_each`, for_each", "`count`"],
    about: "resource, terraform, multiple, repeat",
    needs: "`for_each`, for_each, terraform, resource",
    yields: true,
  },
  "up axis": { options: ["Y-up, y up, y is up", "Z-up, z up, z is up"], about: "world, space, coordinate, axis" },
};
