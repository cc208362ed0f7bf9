import type { Topic } from "./topic.js";

const INSTALLING =
  "package, manager, dependency, install, script, command, lockfile, node, module, resolve, remove, operation, environment, virtual";
const TESTING = "test, suite, runner, framework, unit, class, function, case, library, assertion";
const FORMATTING = "format, formatter, touch, edit, commit, save, output, check, change";
const LINTING = "lint, linter, check, static, analysis, commit, change, edit";
const HTTP =
  "http, client, request, api, network, outbound, library, rest, external, service, web, fetch, access, send, wrapper, endpoint";
const DATA =
  "database, access, orm, query, model, table, persistence, layer, data, sql, schema, read, builder, row, repository, entity";
const LOGGING = "log, logger, output, structured, library, diagnostic, message, emit, send, framework, app";
const STATE =
  "state, management, global, client, store, shared, app, wide, screen, slice, library, component, ui, feature";
const SCHEMAS =
  "validate, schema, input, request, body, runtime, parse, library, data, form, check, endpoint, api, external";
const SERVING = "http, api, endpoint, server, framework, web, service, router, routing, backend, rest, handler, build";
const JOBS = "background, job, queue, worker, async, process, schedule, long, running, enqueue";
const JSON_WORDS =
  "json, serialize, serialization, deserialize, deserialization, parse, library, encode, decode, mapping, body";
const INJECTING = "dependency, injection, di, inject, framework, container, wire, register, view, model, module";
const DATES =
  "date, time, timestamp, parse, format, library, manipulation, arithmetic, math, handling, text, timezone, calculation";
const MOCKING = "mock, test, library, framework, unit, dependency, collaborator";
const BUILDING =
  "build, system, tool, compile, dependency, bundle, bundler, frontend, dev-server, app, asset, configure, production";

/** Tools that do the same job. Tools that work on top of each other belong to different topics. */
export const TOOLS: Record<string, Topic> = {
  "JavaScript package manager": { options: ["npm", "pnpm", "yarn", "bun"], about: INSTALLING },
  "Python package manager": {
    options: [
      "uv",
      "pip, pip3",
      "poetry",
      "pipenv",
      "conda, mamba",
      "pdm",
      "Hatch",
      "Rye",
      "pixi",
      "pip-tools, pip-compile",
    ],
    about: `${INSTALLING}, venv, virtualenv`,
  },
  "Apple package manager": {
    options: ["swift package manager, swiftpm, spm", "cocoapods, podfile, `pod`", "carthage"],
    about: INSTALLING,
  },
  "C++ package manager": {
    options: ["vcpkg", "conan, `conanfile`", "fetchcontent"],
    about: `${INSTALLING}, external, manifest, mode, pull`,
  },
  "JVM build tool": {
    options: ["maven, mvn, mvnw, `pom.xml`", "gradle, gradlew", "sbt", "bazel", "Mill"],
    about: BUILDING,
  },
  "native build system": {
    options: ["cmake", "meson", "bazel", "autotools", "xmake", "premake", "scons"],
    about: BUILDING,
  },
  bundler: { options: ["vite", "webpack", "Parcel", "rspack", "turbopack", "rsbuild"], about: BUILDING },
  "library bundler": {
    options: ["tsup", "Rollup", "esbuild", "tsdown", "unbuild", "webpack"],
    about: BUILDING,
    mixes: true,
  },
  "monorepo tool": {
    options: ["turborepo, `turbo`", "nx", "lerna", "Rush"],
    about: `${BUILDING}, orchestrate, package, cache, runner`,
  },
  "task runner": {
    options: ["`make`, makefile, gnu make", "`just`, justfile", "taskfile, go-task", "Mage"],
    about: "runner, command, target, recipe, automation, script",
    mixes: true,
  },
  "version manager": {
    options: ["nvm", "fnm", "volta", "asdf", "mise"],
    about: "version, node, manager, toolchain, runtime, install, pin, switch",
  },
  "Python test environment runner": { options: ["tox", "nox"], about: TESTING },
  "JavaScript test runner": {
    options: [
      "jest",
      "vitest",
      "mocha",
      "jasmine",
      "ava",
      "node:test, `node --test`, node test runner",
      "`bun test`, bun:test",
    ],
    about: TESTING,
  },
  "browser test tool": {
    options: ["playwright", "cypress", "selenium", "puppeteer", "webdriverio", "testcafe"],
    about: `${TESTING}, browser, e2e, end, flow, automation, ui, user, facing`,
  },
  "mobile test tool": { options: ["detox", "Maestro", "appium"], about: `${TESTING}, e2e, end, flow, ui` },
  "component test library": {
    options: ["testing library, rtl, `@testing-library`", "enzyme"],
    about: `${TESTING}, component, render`,
  },
  "Python test framework": {
    options: ["pytest", "unittest, `unittest.testcase`", "nose2"],
    about: `${TESTING}, extend, fixture`,
  },
  "Ruby test framework": { options: ["rspec", "minitest"], about: `${TESTING}, extend` },
  "JVM test framework": { options: ["junit", "testng", "spock", "kotest"], about: TESTING },
  "JVM assertion library": { options: ["assertj", "hamcrest", "Truth"], about: `${TESTING}, assert, matcher` },
  ".NET test framework": { options: ["xunit", "nunit", "mstest"], about: TESTING },
  "PHP test framework": { options: ["phpunit", "Pest", "codeception"], about: TESTING, mixes: true },
  "Swift test framework": { options: ["xctest, xctestcase", "Swift Testing"], about: TESTING },
  "Go test library": {
    options: ["testify", "ginkgo, gomega", "`testing` package, standard `testing`"],
    about: `${TESTING}, assert, package`,
  },
  "C++ test framework": { options: ["googletest, gtest, google test", "catch2", "boost.test"], about: TESTING },
  "JVM mocking library": { options: ["mockito", "mockk", "easymock"], about: MOCKING },
  ".NET mocking library": { options: ["moq", "nsubstitute", "fakeiteasy"], about: MOCKING },
  "HTTP mocking library": {
    options: ["msw, mock service worker", "nock", "fetch-mock"],
    about: `${MOCKING}, ${HTTP}, intercept`,
  },
  "test data": {
    options: [
      "factories, factorybot, factory_bot, factory_boy, factory bot",
      "yaml fixture, rails fixture, json fixture, static fixture",
    ],
    about: "test, data, record, build, setup",
    needs: "test",
  },
  "JavaScript formatter": { options: ["prettier", "biome", "dprint", "oxfmt"], about: FORMATTING },
  "JavaScript linter": { options: ["eslint", "biome", "oxlint", "tslint"], about: LINTING },
  "Python formatter": { options: ["Black", "ruff", "yapf", "autopep8"], about: FORMATTING, needs: "format, formatter" },
  "Python linter": { options: ["ruff", "flake8", "pylint"], about: LINTING, needs: "lint, linter", mixes: true },
  "Python type checker": {
    options: ["mypy", "pyright, basedpyright", "pyre", "`ty`", "pyrefly"],
    about: "type, check, checker, static, typecheck, strict, commit",
  },
  "Ruby linter": { options: ["rubocop", "standardrb, standard ruby"], about: `${LINTING}, ${FORMATTING}` },
  "Kotlin formatter": { options: ["ktlint", "ktfmt"], about: FORMATTING },
  "PHP formatter": { options: ["Pint", "php-cs-fixer", "phpcbf"], about: FORMATTING },
  "PHP analyser": { options: ["phpstan, larastan", "Psalm"], about: LINTING },
  "git hook manager": {
    options: ["husky", "lefthook", "simple-git-hooks", "pre-commit framework"],
    about: "git, hook, manager, install, configure",
  },
  "release tool": {
    options: ["Changesets", "semantic-release", "release-please", "standard-version", "release-it"],
    about: "release, version, versioning, publish, changelog, bump",
  },
  "JavaScript HTTP client": {
    options: [
      "axios",
      "`fetch`, native fetch, fetch api, built-in fetch, global fetch, use fetch",
      "ky",
      "`got`",
      "superagent",
      "ofetch",
    ],
    about: `${HTTP}, native, browser`,
  },
  "Python HTTP client": {
    options: ["`requests`, requests library, use requests", "httpx", "aiohttp", "urllib, urllib3"],
    about: HTTP,
  },
  "JVM HTTP client": {
    options: ["retrofit", "ktor", "Volley", "resttemplate", "webclient", "Feign, openfeign", "restclient"],
    about: HTTP,
  },
  "Swift HTTP client": { options: ["alamofire", "urlsession", "moya"], about: HTTP },
  "Ruby HTTP client": { options: ["faraday", "httparty", "net::http"], about: HTTP },
  "Rust HTTP client": { options: ["reqwest", "ureq"], about: HTTP },
  "Dart HTTP client": { options: ["dio", "`http` package, `package:http`"], about: HTTP },
  "data fetching library": {
    options: ["tanstack query, react query, `@tanstack/react-query`, usequery", "swr, useswr", "rtk query"],
    about: `${HTTP}, data, server, state, component, cache, remote, hook, load`,
  },
  "GraphQL client": { options: ["Apollo", "urql", "Relay"], about: `${HTTP}, graphql, query` },
  "API style": {
    options: ["Rest, restful", "graphql", "grpc", "trpc"],
    about: `${SERVING}, expose, communication, communicate, internal, client, between, json`,
    mixes: true,
  },
  "JavaScript ORM": {
    options: ["prisma", "drizzle", "typeorm", "sequelize", "knex", "kysely", "mikroorm, mikro-orm"],
    about: `${DATA}, client`,
  },
  "Python ORM": { options: ["sqlalchemy", "django orm", "peewee", "tortoise", "sqlmodel"], about: DATA },
  "JVM persistence library": {
    options: ["jpa, hibernate", "mybatis", "jooq", "Exposed", "jdbctemplate", "jdbi"],
    about: `${DATA}, spring, interface, plus`,
  },
  "Go database library": { options: ["gorm", "sqlc", "sqlx", "`ent`"], about: DATA },
  "Rust database library": { options: ["Diesel", "sqlx", "seaorm, sea-orm"], about: DATA },
  ".NET data library": { options: ["entity framework, ef core", "dapper", "nhibernate"], about: DATA },
  "mobile database": {
    options: ["Room", "Realm", "sqldelight", "Core Data, coredata", "swiftdata"],
    about: `${DATA}, local, store, storage, device, offline`,
  },
  "migration tool": { options: ["flyway", "liquibase"], about: `${DATA}, migration, edit` },
  "Go migration tool": { options: ["Goose", "golang-migrate", "Atlas", "dbmate"], about: `${DATA}, migration, edit` },
  database: {
    options: [
      "postgresql, postgres",
      "mysql, mariadb",
      "sqlite",
      "mongodb, mongo",
      "dynamodb",
      "sql server, mssql",
      "Oracle",
      "h2",
      "cassandra",
    ],
    about: `${DATA}, store, primary, engine, datastore, app, storage, relational, persistent`,
  },
  cache: { options: ["redis, valkey", "memcached"], about: "cache, layer, store, backend" },
  "message broker": {
    options: ["kafka", "rabbitmq", "sqs", "nats", "pulsar", "pub/sub"],
    about: "message, messaging, event, queue, broker, publish, bus, service, between, async, send, domain",
  },
  "search engine": {
    options: ["elasticsearch", "opensearch", "algolia", "meilisearch", "typesense", "solr"],
    about: "search, full, text, index, query, engine",
  },
  "Python job queue": { options: ["celery", "dramatiq", "rq", "huey", "arq"], about: `${JOBS}, actor` },
  "Ruby job queue": {
    options: ["sidekiq", "resque", "delayed job, delayed_job", "goodjob, good_job", "solid queue"],
    about: JOBS,
  },
  "JavaScript job queue": { options: ["bullmq", "Agenda", "pg-boss", "inngest"], about: JOBS },
  "data orchestrator": {
    options: ["airflow", "dagster", "Prefect", "luigi"],
    about: `${JOBS}, pipeline, orchestrate, orchestration, dag, data, workflow`,
  },
  "JavaScript logger": { options: ["pino", "winston", "bunyan", "log4js", "consola"], about: LOGGING },
  "Python logger": {
    options: ["structlog", "loguru", "`logging`, logging module, stdlib logging"],
    about: `${LOGGING}, module`,
  },
  "Go logger": { options: ["slog, `log/slog`", "zap", "logrus", "zerolog"], about: LOGGING },
  "Rust logger": {
    options: ["`tracing`, tracing crate", "`log` crate, env_logger, `log::`"],
    about: `${LOGGING}, macro, crate`,
  },
  ".NET logger": { options: ["serilog", "nlog", "log4net"], about: LOGGING },
  "JVM logger": { options: ["logback", "log4j, log4j2", "java.util.logging"], about: LOGGING },
  "error tracker": {
    options: ["Sentry", "bugsnag", "rollbar", "honeybadger", "crashlytics"],
    about: "error, report, track, crash, exception, monitor, send",
  },
  "analytics service": {
    options: ["mixpanel", "Amplitude", "posthog", "google analytics"],
    about: "analytics, event, track, product, send",
  },
  "React state library": {
    options: ["redux, redux toolkit", "zustand", "mobx", "jotai", "recoil", "valtio", "react context, context api"],
    about: STATE,
  },
  "Vue state library": { options: ["pinia", "vuex"], about: STATE },
  "Flutter state library": {
    options: ["riverpod", "bloc, cubit, flutter_bloc", "getx", "`provider`, provider package"],
    about: `${STATE}, widget`,
  },
  "form library": {
    options: ["react hook form, useform", "formik", "final form", "tanstack form"],
    about: "form, state, build, library, input, field",
  },
  "JavaScript validator": {
    options: ["zod", "joi", "yup", "valibot", "ajv", "class-validator", "arktype", "io-ts", "typebox", "superstruct"],
    about: SCHEMAS,
  },
  "Python data model": {
    options: ["pydantic, basemodel", "dataclass, `@dataclass`", "attrs", "marshmallow", "msgspec", "typeddict"],
    about: `${SCHEMAS}, model, class, structure, object, container, dto, response`,
    mixes: true,
  },
  styling: {
    options: [
      "tailwind, tailwindcss, utility class",
      "css modules, module.css, css module, module.scss",
      "styled-components, css-in-js",
      "Emotion",
      "vanilla-extract",
      "sass, scss",
      "unocss",
      "plain css, vanilla css",
    ],
    about: "component, css, class, utility, ui, styling, stylesheet, layout, sibling",
  },
  "component library": {
    options: [
      "mui, material ui, `@mui`",
      "chakra",
      "ant design, antd",
      "shadcn",
      "mantine",
      "Bootstrap",
      "vuetify",
      "element plus",
      "primevue",
    ],
    about: "ui, component, library, build, primitive, kit, design, system, widget, button, dialog",
  },
  "icon set": {
    options: [
      "lucide, lucide-react, lucide-vue-next",
      "heroicons",
      "font awesome, fontawesome",
      "react-icons",
      "phosphor",
      "tabler",
      "material icons",
    ],
    about: "icon, import, library, set, react, svg",
  },
  "chart library": {
    options: ["recharts", "chart.js, chartjs", "echarts", "highcharts", "nivo", "Victory", "d3"],
    about: "chart, graph, visualization, plot, draw, render, library, data",
  },
  "plotting library": {
    options: ["matplotlib", "plotly", "altair", "bokeh"],
    about: "chart, graph, visualization, plot, draw, figure, library",
  },
  "animation library": {
    options: ["framer motion", "gsap", "react-spring"],
    about: "animation, animate, transition, library, ui",
  },
  "translation library": {
    options: ["i18next, react-i18next", "react-intl, formatjs", "next-intl", "lingui"],
    about: "translate, i18n, string, text, localization, user, facing, ui",
  },
  "React router": {
    options: ["react router", "tanstack router", "wouter"],
    about: "endpoint, routing, navigation, router, client, page",
  },
  "Next.js router": { options: ["app router", "pages router"], about: "endpoint, routing, page, next.js, build" },
  "UI framework": {
    options: ["React", "vue", "svelte", "angular", "solidjs"],
    about: "ui, frontend, framework, component, build, web, app",
    mixes: true,
  },
  "Apple UI framework": {
    options: ["swiftui", "uikit, storyboard"],
    about: "ui, screen, view, build, interface, handler",
  },
  "Android UI toolkit": {
    options: [
      "jetpack compose, composable, in Compose, with Compose, use Compose",
      "xml layout, xml view, view binding",
    ],
    about: "ui, screen, view, build, layout, fragment",
  },
  "Android concurrency library": {
    options: ["coroutine, kotlin flow", "rxjava, rxkotlin"],
    about: "async, concurrency, background, stream, operation, reactive",
  },
  "image loader": { options: ["Coil", "Glide", "picasso"], about: "image, load, library, remote" },
  "JavaScript date library": {
    options: ["date-fns", "dayjs, day.js", "Moment, moment.js, momentjs", "luxon", "Temporal"],
    about: DATES,
  },
  "Python date library": { options: ["Pendulum", "`arrow`", "`datetime`"], about: DATES },
  "JVM date library": { options: ["java.time", "joda", "java.util.date"], about: DATES },
  "Python path library": {
    options: ["pathlib", "os.path"],
    about: "path, filesystem, handling, manipulation, join, operation, build, object",
  },
  "dataframe library": {
    options: ["pandas", "polars", "dask"],
    about: "dataframe, data, frame, tabular, load, transform, process, analysis, manipulation, table, wrangling",
  },
  "deep learning framework": {
    options: ["pytorch, torch", "tensorflow", "jax"],
    about: "model, train, neural, network, deep, learning, framework, ml",
  },
  "experiment tracker": {
    options: ["mlflow", "wandb, weights & biases, weights and biases, w&b", "tensorboard", "Neptune"],
    about: "experiment, track, log, metric, training",
  },
  "Python web framework": { options: ["fastapi", "Flask", "django", "litestar", "sanic"], about: SERVING },
  "Node web framework": { options: ["Express", "fastify", "koa", "hono", "hapi"], about: SERVING },
  "Go web framework": { options: ["Gin", "Echo", "chi", "Fiber", "gorilla", "servemux"], about: SERVING },
  "Rust web framework": { options: ["axum", "actix", "Rocket", "Warp"], about: SERVING },
  "Rust async runtime": {
    options: ["tokio", "async-std", "smol"],
    about: "async, runtime, spawn, future, executor, background, thread",
  },
  "Rust error library": {
    options: ["thiserror", "anyhow", "eyre", "snafu"],
    about: "error, type, handling",
    mixes: true,
  },
  "Python CLI library": {
    options: ["argparse", "Click", "typer", "docopt"],
    about: "cli, command, line, parameter, parse, interface, flag",
  },
  "Node CLI library": {
    options: ["Commander", "yargs", "oclif", "cac"],
    about: "cli, command, line, parameter, parse, interface, flag",
  },
  "Go CLI library": {
    options: ["Cobra", "urfave", "Kong"],
    about: "cli, command, line, parameter, parse, interface, flag",
  },
  "JVM JSON library": { options: ["jackson", "gson", "moshi", "kotlinx.serialization", "fastjson"], about: JSON_WORDS },
  ".NET JSON library": { options: ["system.text.json", "newtonsoft, json.net"], about: JSON_WORDS },
  "object mapper": {
    options: ["mapstruct", "modelmapper", "automapper", "mapster", "mapperly"],
    about: "map, dto, entity, convert, object",
  },
  "dependency injection framework": { options: ["Hilt, Dagger", "koin", "kodein", "guice"], about: INJECTING },
  "template engine": { options: ["erb", "haml", "Slim"], about: "view, template" },
  "infrastructure tool": {
    options: ["terraform, opentofu", "pulumi", "cdk", "cloudformation", "bicep"],
    about: "infrastructure, resource, aws, cloud, provision, iac, infra, construct, azure, gcp, account, edit",
  },
  "Kubernetes packaging": {
    options: ["Helm", "kustomize"],
    about: "kubernetes, k8s, manifest, deploy, chart, overlay, resource, template, package",
  },
  "container engine": {
    options: ["docker", "podman"],
    about: "container, image, build, engine, runtime, service, local",
  },
  "CI service": {
    options: ["github actions", "gitlab ci", "circleci", "jenkins", "buildkite", "travis", "azure pipelines"],
    about: "ci, cd, pipeline, workflow, build, continuous, integration, check",
  },
  host: {
    options: ["vercel", "netlify", "heroku", "fly.io", "cloudflare pages", "Railway"],
    about: "deploy, host, app, site, production, frontend",
  },
  "secret store": {
    options: ["Vault", "secrets manager", "doppler", "sops", "1password", "parameter store"],
    about: "secret, store, read, load, fetch, runtime",
  },
  "issue tracker": {
    options: ["jira", "Linear", "github issues", "asana", "trello", "beads"],
    about: "issue, ticket, track, bug, tracker, backlog",
  },
  "documentation generator": {
    options: ["sphinx", "mkdocs", "docusaurus", "vitepress", "mdbook"],
    about: "documentation, site, build",
  },
  "diagram format": {
    options: ["Mermaid", "plantuml", "draw.io, drawio", "excalidraw", "graphviz", "ascii art, ascii diagram"],
    about: "diagram, draw, architecture, documentation",
  },
  "password hash": {
    options: ["bcrypt", "argon2, argon2id", "scrypt", "pbkdf2"],
    about: "password, hash, user, store, algorithm",
  },
  "email service": {
    options: ["sendgrid", "Postmark", "Resend", "mailgun", "ses", "mandrill"],
    about: "email, send, transactional, provider, outbound",
  },
  "feature flag service": {
    options: ["launchdarkly", "Unleash", "flagsmith", "growthbook", "statsig", "Flipper"],
    about: "feature flag, flag, feature, rollout",
  },
  "identity provider": {
    options: ["auth0", "Clerk", "cognito", "okta", "keycloak", "nextauth, auth.js", "firebase auth", "supabase auth"],
    about: "authentication, login, sign, user, session, provider",
  },
  "object store": {
    options: ["s3", "gcs, google cloud storage", "azure blob", "r2", "minio"],
    about: "upload, store, storage, bucket, object, blob",
  },
  "map library": {
    options: ["mapbox", "Leaflet", "google maps", "maplibre", "openlayers"],
    about: "map, render, tile, library",
  },
  "metrics service": {
    options: ["prometheus", "statsd", "datadog", "new relic", "cloudwatch"],
    about: "metric, emit, export, report, monitor, send",
  },
  "load test tool": {
    options: ["k6", "Locust", "gatling", "jmeter", "Artillery"],
    about: `${TESTING}, load, performance, script`,
  },
  "wire format": {
    options: ["protobuf, protocol buffers", "avro", "messagepack, msgpack", "Thrift", "flatbuffers"],
    about: "message, event, serialize, encode, format, schema, payload, wire",
  },
  "data file format": {
    options: ["parquet", "csv", "Feather", "hdf5", "Pickle"],
    about: "data, dataset, store, format, output, intermediate, table, export",
    mixes: true,
  },
  "mobile navigation library": {
    options: ["react navigation", "expo router", "go_router, gorouter", "auto_route"],
    about: "navigation, navigate, routing, screen, router",
  },
  "Ruby authorisation library": {
    options: ["Pundit", "cancancan", "action policy"],
    about: "authorization, authorize, policy, check",
  },
  "Ruby serializer": {
    options: ["jbuilder", "Blueprinter", "activemodel::serializer, active model serializer", "Alba"],
    about: `${JSON_WORDS}, response, render, api`,
  },
  "Java formatter": { options: ["google-java-format", "palantir-java-format"], about: FORMATTING },
  "Go formatter": { options: ["gofmt", "gofumpt"], about: FORMATTING, mixes: true },
  "Swift formatter": { options: ["swiftformat", "swift-format"], about: FORMATTING },
  "SQL formatter": {
    options: ["sqlfluff", "sqlfmt", "pg_format, pgformatter"],
    about: `${FORMATTING}, ${LINTING}, sql`,
  },
  "dependency updater": { options: ["dependabot", "Renovate"], about: "dependency, update, upgrade, bump" },
  "configuration management tool": {
    options: ["ansible", "Chef", "Puppet", "saltstack"],
    about: "configure, configuration, server, host, provision, machine",
  },
  "GitOps tool": { options: ["argo cd, argocd", "Flux, fluxcd"], about: "deploy, cluster, sync, gitops" },
  "base image": {
    options: ["Alpine", "debian", "ubuntu", "distroless", "Scratch"],
    about: "image, docker, container, dockerfile, base, slim, final, runtime",
    needs: "image, dockerfile",
  },
  "reverse proxy": {
    options: ["nginx", "Caddy", "traefik", "haproxy", "Envoy"],
    about: "proxy, reverse, ingress, traffic, tls",
  },
  "rich text editor": { options: ["tiptap", "Lexical", "Slate", "Quill", "draft.js"], about: "rich, text, editor" },
  "class name helper": { options: ["clsx", "classnames"], about: "class, name, conditional, combine, merge, join" },
  "utility library": {
    options: ["lodash", "ramda", "es-toolkit", "remeda"],
    about: "utility, helper, collection, function",
  },
  ".NET job scheduler": { options: ["hangfire", "quartz, quartz.net", "coravel"], about: `${JOBS}, recurring` },
  "PHP template engine": { options: ["Blade", "Twig"], about: "view, template, render" },
  "Laravel front end": { options: ["livewire", "Inertia"], about: "page, ui, interactive, component, frontend" },
  "Rails front end": {
    options: ["hotwire, Stimulus, Turbo", "React", "vue"],
    about: "page, ui, interactive, interactivity, frontend",
    mixes: true,
  },
  "game input system": {
    options: ["new input system, input system package", "input manager, legacy input"],
    about: "input, read, player",
  },
  "programming language": {
    options: [
      "typescript",
      "javascript, plain js",
      "python",
      "Go, golang",
      "rust",
      "java",
      "kotlin",
      "Swift",
      "objective-c",
      "c#",
      "c++",
      "ruby",
      "php",
      "bash, posix sh",
      "powershell",
      "lua",
      "gdscript",
      "scala",
    ],
    about: "language, implement",
    needs: "written in, implemented in, done in, write in, write new, write all, write script, write every",
    mixes: true,
  },
  licence: {
    options: [
      "mit",
      "apache-2.0, apache 2.0, apache license",
      "gpl, gplv3, `gpl-3.0-only`, `gpl-3.0`",
      "agpl",
      "bsd",
      "mpl",
    ],
    about: "license, licence, release, license header",
    needs: "license, licence, spdx, `gpl-3.0-only`",
  },
  "real-time system": { options: ["Zephyr", "freertos", "threadx", "nuttx"], about: "rtos, firmware, kernel" },
  "TLS library": {
    options: ["openssl", "boringssl", "mbedtls", "wolfssl", "rustls", "native-tls"],
    about: "tls, ssl, connection, crypto, library, backend",
  },
  "windowing library": { options: ["sdl, sdl2, sdl3", "glfw", "sfml", "winit"], about: "window, input, read, library" },
  "graphics API": {
    options: ["vulkan", "opengl", "directx, direct3d", "webgpu"],
    about: "render, renderer, graphics, api, draw",
    mixes: true,
  },
  "Haskell build tool": { options: ["cabal", "with Stack, use Stack, `stack`"], about: `${BUILDING}, haskell` },
  "payment provider": {
    options: ["Stripe", "braintree", "adyen", "Paddle"],
    about: "payment, billing, charge, checkout, process, provider",
  },
  "search command": { options: ["rg, ripgrep", "`grep`"], about: "search, text, find, content", mixes: true },
  "version control": {
    options: ["jj, jujutsu", "`git`"],
    about: "commit, operation, command, vcs",
    needs: "vcs, version control",
    mixes: true,
  },
};
