// The words that name a job which several ecosystems have. A word that tells two uses apart does not belong here.

export const INSTALLING = `package, manager, dependency, install, script, command, lockfile, node, module, resolve, remove, operation,
  environment, virtual, management, installation, external`;
export const TESTING = "test, suite, runner, framework, unit, class, function, case, library, assertion, automated";
export const FORMATTING = "format, formatter, touch, edit, commit, save, output, check, change, enforce, auto";
export const LINTING = "lint, linter, check, static, analysis, analyze, analyser, commit, change, edit, enforce";
export const HTTP = `http, client, request, api, network, networking, outbound, library, rest, external, service, web, fetch, access,
  send, wrapper, endpoint, remote, downstream, another, communication, traffic, talk`;
export const DATA = `database, access, orm, query, model, table, persistence, layer, data, sql, schema, read, builder, row, repository,
  entity, crud, interaction, store, mapper, mapping, talk`;
export const MIGRATING = `${DATA}, migration, migrate, edit, version, script, evolve, ddl, changeset, revision, column`;
export const LOGGING = `log, logger, output, structured, library, diagnostic, message, emit, send, framework, app, print, record,
  module`;
export const STATE = `state, management, global, client, store, shared, app, wide, screen, slice, library, component, ui, feature,
  manager, container, cross, atom, module, reducer`;
export const SCHEMAS = `validate, schema, input, request, body, runtime, parse, library, data, form, check, endpoint, api, external,
  validator, inbound`;
export const SERVING = `http, api, endpoint, server, framework, web, service, router, routing, backend, rest, handler, build, serve,
  register, expose, layer`;
export const JOBS = `background, job, queue, worker, async, process, schedule, long, running, enqueue, defer, offload, dispatch,
  backend, processor, adapter`;
export const SCHEDULING = `${JOBS}, scheduler, recurring, periodic, cron, timed, timer, trigger`;
export const JSON_WORDS = `json, serialize, serialization, deserialize, deserialization, parse, library, encode, decode, mapping, body,
  serializer, parser, read, process, convert, marshal, unmarshal`;
export const INJECTING = `dependency, injection, di, inject, framework, container, wire, register, view, model, module, ioc, graph,
  resolve, assemble, bind, construct, object, app, service`;
export const DATES = `date, time, timestamp, parse, format, library, manipulation, arithmetic, math, handling, text, timezone,
  calculation, manipulate, compare, duration, calendar, utility`;
export const MOCKING = "mock, test, library, framework, unit, dependency, collaborator, spy, double, interface, object";
export const BUILDING = `build, system, tool, compile, dependency, bundle, bundler, frontend, dev-server, app, asset, target,
  configure, production, build output`;
export const COMMAND_LINE = `cli, command, line, parameter, parse, parser, interface, flag, subcommand, build, entry, decorator,
  derive`;
export const CONFIGURING = "configuration, env-var, load, read, parse, app, environment, management, runtime";
export const ASSERTING = `${TESTING}, assert, matcher, expectation, expect, fluent, check`;
export const BENCHMARKING = "benchmark, microbenchmark, bench, performance, measure, harness, micro";
export const COVERAGE = "coverage, measure, report, test, collect, upload, track, service, send, publish";
export const TEMPLATING = "view, template, render, html, page, engine, server, markup, partial, language";
export const AUTHENTICATING =
  "authentication, authenticate, login, log in, sign, user, session, provider, identity, account";
export const AUTHORISING = `authorization, authorize, policy, check, permission, ability, model, access, control, role, enforce,
  class`;
export const TRANSLATING = `translate, i18n, l10n, string, text, localization, internationalization, user, facing, ui, message,
  locale, copy`;
export const CHARTING = "chart, graph, visualization, visualize, plot, draw, render, figure, library, data, build";
export const ROUTING = "navigation, navigate, routing, router, endpoint, screen, page, client, register, app, push";
export const WIDGETS =
  "ui, gui, desktop, screen, view, build, window, interface, widget, toolkit, app, develop, frontend";
export const SPREADSHEETS = "excel, xlsx, spreadsheet, workbook, sheet, export, import, read, parse, report";
export const IMAGING = `image, resize, thumbnail, process, crop, convert, manipulation, transform, upload, optimize, variant, scale,
  shell, processor`;
export const SWITCHING_VERSIONS = "version, manager, management, toolchain, runtime, install, pin, switch, language";
