// The words that name a job which several ecosystems have.

export const INSTALLING =
  "package, manager, dependency, install, script, command, lockfile, node, module, resolve, remove, operation, environment, virtual";
export const TESTING = "test, suite, runner, framework, unit, class, function, case, library, assertion";
export const FORMATTING = "format, formatter, touch, edit, commit, save, output, check, change";
export const LINTING = "lint, linter, check, static, analysis, commit, change, edit";
export const HTTP =
  "http, client, request, api, network, outbound, library, rest, external, service, web, fetch, access, send, wrapper, endpoint";
export const DATA =
  "database, access, orm, query, model, table, persistence, layer, data, sql, schema, read, builder, row, repository, entity";
export const LOGGING = "log, logger, output, structured, library, diagnostic, message, emit, send, framework, app";
export const STATE =
  "state, management, global, client, store, shared, app, wide, screen, slice, library, component, ui, feature";
export const SCHEMAS =
  "validate, schema, input, request, body, runtime, parse, library, data, form, check, endpoint, api, external";
export const SERVING =
  "http, api, endpoint, server, framework, web, service, router, routing, backend, rest, handler, build";
export const JOBS = "background, job, queue, worker, async, process, schedule, long, running, enqueue";
export const JSON_WORDS =
  "json, serialize, serialization, deserialize, deserialization, parse, library, encode, decode, mapping, body";
export const INJECTING = "dependency, injection, di, inject, framework, container, wire, register, view, model, module";
export const DATES =
  "date, time, timestamp, parse, format, library, manipulation, arithmetic, math, handling, text, timezone, calculation";
export const MOCKING = "mock, test, library, framework, unit, dependency, collaborator";
export const BUILDING =
  "build, system, tool, compile, dependency, bundle, bundler, frontend, dev-server, app, asset, target, configure, production";
