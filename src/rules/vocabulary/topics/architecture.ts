import type { Topic } from "../topic.js";

/** How a system is divided, and how its parts talk. */
export const ARCHITECTURE: Record<string, Topic> = {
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
    needs: `configuration comes, config comes, configuration from, config from, configuration through,
      configuration via, configuration is read, configuration lives, all configuration, all config,
      settings come, settings from`,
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
  "log format": {
    options: ["JSON, structured", "plain text, plaintext, human-readable, free-form", "logfmt"],
    about: "log, format, line, output, emit, object",
    needs: "log",
  },
  "configuration format": {
    options: ["yaml", "toml", "json", "ini"],
    about: "configuration, format, store",
    needs: "config file, configuration file, config format, configuration format",
  },
  sessions: {
    options: ["JWTs, jwt, stateless token", "server-side sessions, session cookie, cookie session, session-based"],
    about: "authentication, authenticate, user, api, request, token, login, bearer",
    needs: "auth, authentication, authenticate, login",
  },
  "up axis": { options: ["Y-up, y up, y is up", "Z-up, z up, z is up"], about: "world, space, coordinate, axis" },
  "API versioning": {
    options: ["the URL, url path, path prefix", "a header, header"],
    about: "api, version, versioning, request, path",
    needs: "api version, versioning, version the api",
  },
  pagination: {
    options: ["cursors, cursor-based, keyset", "offsets, page number, offset-based, `offset`"],
    about: "paginate, pagination, list, endpoint, api, limit, page, parameter, result, opaque",
    needs: "paginate, pagination, paging",
  },
  "folder layout": {
    options: [
      "by feature, feature-based, by domain, feature folder, vertical slice, (feature|domain) (module|directory|package), package-by-feature, per feature",
      `by layer, follow the layers, by type, by technical, layer-based, by kind,
        (packages|folders|directories) ... layers, package-by-layer, by (file|component) type, by role`,
    ],
    about: "organize, folder, group, structure, module, layer, role, package, top, backend",
    needs: "organize, organise, group, structure, folder, directory, package, packages, layout",
  },
  "package layout": {
    options: [
      "the src layout, `src/` layout, `src` layout, src / layout",
      "a flat layout, flat layout, package ... (repo|repository|project) root",
    ],
    about: "package, python, layout, root",
    needs: "layout",
  },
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
      `the ORM directly, orm directly, database directly, db directly, \`dbcontext\` directly, prisma directly,
        (query|use|call|inject) ... (orm|\`dbcontext\`|dbcontext|prisma|ef core) ... directly`,
    ],
    about:
      "database, access, data, query, layer, class, handler, service, orm, wrap, hide, aggregate, `dbcontext`, ef, core, wrapper",
    needs: "database access, data access, query, queries, directly, `dbcontext`, dbcontext, ef core, orm, behind",
    yields: true,
  },
  "response shape": {
    options: [
      "an envelope, envelope, `data` key, `data` wrapper, wrapper object, (wrap|wrapped) ... (in|under) (a)? `data`, `{ data`, `{data`",
      "bare resources, bare resource, bare array, bare object, unwrapped, resource directly",
    ],
    about: "response, api, wrap, return, json, body, endpoint, success, top",
    needs: "response, return, endpoint",
  },
  "what endpoints return": {
    options: [
      "DTOs, dto, (response|view) model, response schema, data transfer object",
      "entities: (return|expose|serialize) ... (entity|orm object|orm model|prisma model|database model|domain model)",
    ],
    about: "return, map, handler, endpoint, api, response, convert",
    needs: "controller, endpoint, api, handler",
  },
  "empty fields": {
    options: [
      "explicit nulls, explicit (null|`null`), as (`null`|null), (null|empty|unset) (field|key|property)",
      "omitted fields, `omitempty`, left out",
    ],
    about: "field, null, response, json, serialize, empty, missing, api, send, return",
    needs: "response, json, payload, field",
    yields: true,
  },
  "unknown fields": {
    options: ["rejecting them: reject, (is|as) an error, refuse, `forbid`", "ignoring them: ignore, tolerate, discard"],
    about: "unknown, unrecognised, unrecognized, unexpected, field, key, property, json, request, body, silent",
    needs: "(unknown|unrecognised|unrecognized|unexpected|extra) (json|request)? (field|key|property)",
  },
  "missing settings": {
    options: [
      "failing: crash, fail, abort, (refuse|fail) to (start|boot), exit, throw, raise",
      "a default: (sensible|safe|reasonable|built-in) default, default value, fallback, fall back",
    ],
    about: "missing, required, env-var, configuration, startup, boot, app, error, unset, carry, continue, loudly, fail",
    needs:
      "missing ... (env|environment|config|configuration|setting), (env var|variable|config|configuration|setting) ... (missing|unset|absent)",
    unless: "optional, test, secret",
  },
  "uncaught errors": {
    options: [
      "exiting: exit, crash, terminate, shut down",
      "carrying on: keep ... (running|alive|serving), continue, stay (up|alive)",
    ],
    about: "uncaught, unhandled, exception, `uncaughtexception`, process, log, rejection, server",
    needs: "uncaught, unhandled, `uncaughtexception`, `unhandledrejection`",
  },
  "webhook handling": {
    options: [
      "before responding: process ... before (you)? (respond|responding|returning|replying|acknowledging), synchronously, inline",
      `from a queue, (acknowledge|ack|respond) ... (right away|immediately|first), asynchronously,
        (from|in|on|via|through) a (background)? (queue|job|worker), enqueue, in the background`,
    ],
    about: "webhook, process, reply, acknowledge, afterwards, handler, incoming, body",
    needs: "webhook",
    unless: "send, deliver, outgoing, outbound, signature",
  },
  "calls between services": {
    options: [
      "events, message (bus|queue|broker), event bus, messaging, asynchronously",
      "direct calls, (synchronous|direct) (http|rest|grpc|rpc|api)? call, (over|via|through) (http|rest|grpc), synchronously",
    ],
    about: "service, communicate, reply, access, talk, publish, async, sync, microservice",
    needs: "services (communicate|talk|call|integrate), between services, inter-service, service-to-service",
    yields: true,
  },
  "sharing between tasks": {
    options: ["channels, message passing", "locks, mutex, `arc<mutex`, `arc<mutex<_>>`, shared memory"],
    about: "share, state, communicate, reply, thread, goroutine, data",
    needs: "between (tasks|threads|goroutines), (tasks|threads|goroutines) (communicate|share), shared state",
  },
  "home of sessions": {
    options: ["in memory, (process|server|local) memory", "a shared store: in redis, in the database"],
    about: "session, store, data, state",
    needs: "sessions, session (data|state)",
    unless: "token, jwt, agent, claude",
  },
  "token storage": {
    options: [
      "localStorage, local storage, web storage",
      "cookies, httponly",
      "sessionStorage, session storage",
      "in memory",
    ],
    about: "token, session, store, authentication, jwt, access, secure, browser",
    needs: "token, jwt",
  },
  "login errors": {
    options: [
      "a specific message, (tell|reveal|say|show|indicate|disclose) ... (whether|which), email ... not registered",
      "a generic message, (generic|same|identical|uniform) (error|message|response)",
    ],
    about: "login, error, user, account, email, password, wrong, fail, exist, credential, secret, register",
    needs: "login, sign-in, log in",
  },
  "time to migrate": {
    options: [
      "at start-up, (at|on|during) (app|application|server|service)? (startup|start-up|boot), (server|app|application|service) (boots|starts)",
      "in a separate step, (separate|dedicated|own|explicit) (deploy|deployment|release|pipeline)? (step|job)",
    ],
    about: "migration, migrate, pending, app, server, database",
    needs: "migration, migrate",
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
  "image stages": {
    options: ["multi-stage builds, multi-stage, multistage", "a single stage, single-stage, one stage"],
    about: "docker, dockerfile, build, image",
    needs: "docker, dockerfile, image, container",
  },
  "container user": {
    options: [
      "root: as root, root user, `user root`",
      "an unprivileged user, non-root, nonroot, unprivileged, rootless",
    ],
    about: "container, docker, dockerfile, user, `user`, image, process",
    needs: "container, docker, dockerfile, image, pod",
    lookalikes:
      "(repo|repository|project|workspace|the) root, root (directory|filesystem|of|folder), drop to a non-root",
  },
  "changes to infrastructure": {
    options: [
      "through Git, (through|via) (git|gitops|terraform|code|a pr|pull request), gitops",
      "by hand, manually, `kubectl edit`, `kubectl patch`, (in|through|from|via) the (aws|cloud|web|gcp|azure)? (console|portal)",
    ],
    about: "edit, cluster, infrastructure, fix, drift, manual, resource, `kubectl edit`",
    needs: "(cluster|infrastructure|infra) (change|drift), change ... (cluster|infrastructure), `kubectl edit`",
  },
  "action versions": {
    options: ["commit SHAs, sha, commit hash", "version tags, major version, major tag, version tag, release tag"],
    about: "action, github, pin, reference, workflow, external, commit, length",
    needs: "actions, action",
  },
  "Terraform state": {
    options: [
      "remote state, remote backend, s3 backend",
      "local state, local backend, state ... (in the repo|in git|committed)",
    ],
    about: "terraform, state, store, backend",
    needs: "terraform, state file",
  },
};
