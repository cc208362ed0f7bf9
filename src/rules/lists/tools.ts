import type { Topic } from "./topic.js";

const INSTALLING = "dependency, environment, manager, management, installation, script, command, lockfile, third-party";
const BUILDING = "build, bundle, bundler, system, task, orchestration";
const TESTING = "test, spec, runner, unit, e2e, end-to-end, browser, case";
const MOCKING = "mock, stub, test, double, http, request";
const FORMATTING = "format, formatter";
const LINTING = "lint, linter, check, checker, type";
const HTTP = "http, request, client, api, network, outbound";
const DATA = "database, orm, query, access, data, persistence, layer, model, schema, migration, table";
const JOBS = "job, background, queue, task, worker, message, broker, async";
const LOGGING = "log, logger, structured, output";
const SCHEMAS = "validate, validator, schema, input, request, body, payload, data, model, runtime";
const DATES = "date, time, parse, format, timestamp, manipulation";
const SERVING = "web, http, api, server, route, router, endpoint";
const SERIALIZING = "json, serialize, serialization, parse";
const STATE = "state, store, global, client, management, shared";
const TEMPLATES = "template, view, render, server, side";
const COMMAND_LINE = "cli, command, line, parameter, parse";

/** Phrases that hold a tool's name and do not choose it. */
export const LOOKALIKES =
  "npm package, npm registry, npm token, to npm, on npm, bun runtime, docker hub, docker compose, docker image, rest of";

function tools(about: string, options: string): Topic {
  return { options, about: `${about}, tool, tooling, framework, dependency, stack` };
}

/** Tools that do the same job. Tools that work on top of each other belong to different topics. */
export const TOOLS: Record<string, Topic> = {
  "JavaScript package manager": tools(INSTALLING, "npm, npm package manager | pnpm | yarn | bun"),
  "Python package manager": tools(INSTALLING, "uv | pip, pip3 | poetry | pipenv | conda, mamba, miniconda | pdm"),
  "Apple package manager": tools(
    INSTALLING,
    "swift package manager, swiftpm, spm | cocoapods, podfile, `pod` | carthage",
  ),
  "C++ package manager": tools(INSTALLING, "vcpkg | conan, `conanfile` | fetchcontent | cpm.cmake"),
  bundler: tools(BUILDING, "vite | webpack | Parcel | rspack | turbopack | rsbuild"),
  "monorepo tool": tools(BUILDING, "turborepo, `turbo` | nx | lerna | Rush | moonrepo | Lage"),
  "JVM build tool": tools(BUILDING, "maven, mvn, mvnw | gradle, gradlew | sbt | bazel | Mill | apache ant"),
  "native build system": tools(BUILDING, "cmake | meson | bazel | autotools | xmake | premake"),
  "JavaScript test runner": tools(
    TESTING,
    "jest, `@jest/globals` | vitest | mocha, mocha and chai | jasmine | ava | node:test, `node --test`, node test runner",
  ),
  "browser test tool": tools(TESTING, "playwright | cypress | selenium | puppeteer | webdriverio | testcafe"),
  "Python test framework": tools(TESTING, "pytest | unittest, `unittest.testcase`, `unittest.main` | nose2"),
  "JVM test framework": tools(TESTING, "junit, junit5, junit jupiter | testng | spock | kotest"),
  ".NET test framework": tools(TESTING, "xunit | nunit | mstest | tunit"),
  "Ruby test framework": tools(TESTING, "rspec | minitest"),
  "PHP test framework": tools(TESTING, "phpunit | Pest, pest php, pestphp | codeception"),
  "Swift test framework": tools(TESTING, "xctest, xctestcase | Swift Testing | quick and nimble, quick/nimble"),
  "C++ test framework": tools(
    TESTING,
    "googletest, gtest, google test | catch2 | boost.test | cppunit | cpputest | `doctest.h`, doctest framework",
  ),
  "HTTP mocking library": tools(
    MOCKING,
    "msw, mock service worker | nock | fetch-mock | miragejs, Mirage, mirage.js | axios-mock-adapter | pollyjs, polly.js",
  ),
  "JVM mocking library": tools(MOCKING, "mockito, mockito-kotlin | mockk | easymock | jmockit"),
  ".NET mocking library": tools(MOCKING, "moq | nsubstitute | fakeiteasy"),
  "JavaScript formatter": tools(FORMATTING, "prettier | biome | dprint | oxfmt | standardjs"),
  "Python formatter": tools(FORMATTING, "Black | ruff | yapf | autopep8"),
  "Kotlin formatter": tools(FORMATTING, "ktlint | ktfmt | diktat"),
  "PHP formatter": tools(FORMATTING, "Pint, laravel pint | php-cs-fixer | phpcbf | easy coding standard"),
  "JavaScript linter": tools(LINTING, "eslint | biome | oxlint | tslint"),
  "Python linter": tools(LINTING, "ruff | flake8 | pylint | pyflakes"),
  "Ruby linter": tools(LINTING, "rubocop | standardrb, standard ruby"),
  "Python type checker": tools(LINTING, "mypy | pyright, basedpyright | pyre | `ty` | pyrefly | pytype"),
  "JavaScript HTTP client": tools(
    HTTP,
    "axios | `fetch`, native fetch, fetch api | ky | `got` | superagent | ofetch, `$fetch`",
  ),
  "Python HTTP client": tools(
    HTTP,
    "`requests`, requests library, requests package | httpx | aiohttp | urllib, urllib3 | pycurl | niquests",
  ),
  "Rust HTTP client": tools(HTTP, "reqwest | ureq | isahc | attohttpc"),
  "JVM HTTP client": tools(
    HTTP,
    "retrofit | ktor, ktor client | Volley | resttemplate, spring resttemplate | webclient, spring webclient | Feign, openfeign, `@feignclient`",
  ),
  "Swift HTTP client": tools(HTTP, "alamofire | urlsession | moya"),
  "Ruby HTTP client": tools(HTTP, "faraday | httparty | rest-client | typhoeus | excon"),
  "JavaScript ORM": tools(
    DATA,
    "prisma, prisma client, `@prisma/client` | drizzle, drizzle-orm | typeorm | sequelize | knex | kysely",
  ),
  "Python ORM": tools(DATA, "sqlalchemy | django orm | peewee | tortoise, tortoise orm | pony orm | piccolo"),
  "Go database library": tools(DATA, "gorm | sqlc | sqlx | `ent`, entgo | sqlboiler | upper/db"),
  "Rust database library": tools(DATA, "Diesel | sqlx | seaorm, sea-orm | tokio-postgres | rbatis"),
  "JVM persistence library": tools(
    DATA,
    "jpa, hibernate, spring data jpa | mybatis, mybatis-plus | jooq | Exposed | jdbctemplate | jdbi",
  ),
  ".NET data library": tools(
    DATA,
    "entity framework, ef core, entity framework core | dapper | nhibernate | linq2db | sqlsugar | freesql",
  ),
  database: tools(
    DATA,
    "postgresql, postgres | mysql, mariadb | sqlite, sqlite3 | mongodb, mongo | dynamodb | sql server, mssql, microsoft sql server",
  ),
  "migration tool": tools(DATA, "flyway | liquibase | alembic | Goose, goose | golang-migrate | Atlas"),
  "JavaScript job queue": tools(JOBS, "bullmq | Agenda | pg-boss | inngest | trigger.dev | graphile worker"),
  "Python job queue": tools(JOBS, "celery | dramatiq | rq | huey | arq | taskiq"),
  "Ruby job queue": tools(JOBS, "sidekiq | resque | delayed job, delayed_job | goodjob, good_job | solid queue | Que"),
  "message broker": tools(
    JOBS,
    "kafka, apache kafka | rabbitmq | sqs, amazon sqs, aws sqs | nats, nats jetstream, jetstream | pulsar, apache pulsar | pub/sub, google pub/sub, cloud pub/sub",
  ),
  "JavaScript logger": tools(LOGGING, "pino | winston | bunyan | log4js | consola | loglevel"),
  "Python logger": tools(LOGGING, "structlog | loguru | `logging`, logging module, stdlib logging | Logbook"),
  "Go logger": tools(LOGGING, "slog, `log/slog` | zap, `go.uber.org/zap` | logrus | zerolog"),
  ".NET logger": tools(LOGGING, "serilog | nlog | log4net"),
  "JVM logger": tools(LOGGING, "logback | log4j, log4j2 | java.util.logging | tinylog"),
  "JavaScript validator": tools(SCHEMAS, "zod | joi | yup | valibot | ajv | class-validator"),
  "Python data model": tools(
    SCHEMAS,
    "pydantic, basemodel | dataclass, `@dataclass` | attrs | marshmallow | msgspec | typeddict",
  ),
  "JavaScript date library": tools(
    DATES,
    "date-fns | dayjs, day.js | Moment, moment.js, momentjs | luxon | Temporal, temporal api | js-joda",
  ),
  "Python date library": tools(DATES, "Pendulum | `arrow` | `datetime`, datetime module, stdlib datetime | `whenever`"),
  "JVM date library": tools(DATES, "java.time | joda, joda-time | java.util.date | kotlinx-datetime | threetenabp"),
  "Node web framework": tools(
    SERVING,
    "Express, express.js, expressjs | fastify | koa, koa.js | hono | hapi, hapi.js | elysia",
  ),
  "Python web framework": tools(SERVING, "fastapi | Flask | django | litestar | sanic | aiohttp server"),
  "Go web framework": tools(
    SERVING,
    "Gin | Echo | chi, go-chi | Fiber | gorilla, gorilla/mux, `gorilla/mux` | servemux, `http.servemux`",
  ),
  "Rust web framework": tools(SERVING, "axum | actix, actix-web | Rocket | Warp | Poem | salvo"),
  "JVM JSON library": tools(
    SERIALIZING,
    "jackson, objectmapper | gson | moshi | kotlinx.serialization, kotlinx serialization, kotlin serialization | fastjson | fastjson2",
  ),
  ".NET JSON library": tools(SERIALIZING, "system.text.json | newtonsoft, newtonsoft.json, json.net, jsonconvert"),
  "React state library": tools(
    STATE,
    "redux, redux toolkit, rtk | zustand, zustand store | mobx, mobx store | jotai | recoil | valtio",
  ),
  "Vue state library": tools(STATE, "pinia | vuex"),
  "Flutter state library": tools(
    STATE,
    "riverpod | bloc, cubit, flutter_bloc | getx | `provider`, provider package, changenotifierprovider | mobx",
  ),
  "Python CLI library": tools(COMMAND_LINE, "argparse | Click, `click` | typer | docopt | cyclopts | python-fire"),
  "Node CLI library": tools(COMMAND_LINE, "Commander, commander.js | yargs | oclif | cac | citty | clipanion"),
  "Go CLI library": tools(COMMAND_LINE, "Cobra | urfave, urfave/cli, `urfave/cli` | Kong | Kingpin "),
  "Python path library": tools("path, filesystem", "pathlib | os.path"),
  "Rust async runtime": tools("async, runtime, task, spawn, executor", "tokio | async-std | smol"),
  "dependency injection framework": tools(
    "dependency, injection, di, inject",
    "Hilt, Dagger | koin | kodein | guice | kotlin-inject | Toothpick",
  ),
  "data fetching library": tools(
    "data, fetch, server, state, query, cache",
    "tanstack query, react query, `@tanstack/react-query` | swr, useswr | rtk query",
  ),
  "form library": tools(
    "form, state",
    "react hook form, useform, rhf | formik | final form, react final form | tanstack form | redux form | `@conform-to`",
  ),
  styling: tools(
    "styling, css, class, component, utility",
    "tailwind, tailwindcss, utility class | css modules, module.css, css module | styled-components, css-in-js | Emotion | vanilla-extract | unocss",
  ),
  "component library": tools(
    "ui, component",
    "mui, material ui, `@mui` | chakra, chakra ui, `@chakra-ui` | ant design, antd, ant design vue | shadcn, shadcn/ui, shadcn ui | mantine, `@mantine` | Bootstrap, react-bootstrap",
  ),
  "icon set": tools(
    "icon, import",
    "lucide, lucide-react, lucide-vue-next | heroicons, `@heroicons` | font awesome, fontawesome | react-icons | phosphor, phosphor icons | tabler, tabler icons",
  ),
  "chart library": tools(
    "chart, graph, visualization",
    "recharts | chart.js, chartjs | echarts | highcharts | nivo | Victory",
  ),
  "translation library": tools(
    "translation, i18n, localization",
    "i18next, react-i18next | react-intl, formatjs, react intl | next-intl | lingui | paraglide | typesafe-i18n",
  ),
  "Apple UI framework": tools("ui, screen, view", "swiftui | uikit, storyboard"),
  "dataframe library": tools("dataframe, data, tabular", "pandas | polars | dask | modin | pyspark | vaex"),
  "deep learning framework": tools(
    "model, train, neural, network",
    "pytorch, torch | tensorflow | jax | mxnet | paddlepaddle | mindspore",
  ),
  "infrastructure tool": tools(
    "infrastructure, resource, provision, iac, cloud",
    "terraform | pulumi | cdk, aws cdk | cloudformation, aws cloudformation | bicep | crossplane",
  ),
  "container engine": tools("container, image", "docker | podman | nerdctl"),
  "git hook manager": tools(
    "git, hook",
    "husky | lefthook | simple-git-hooks | pre-commit framework | overcommit | prek",
  ),
  "password hash": tools("password, hash", "bcrypt | argon2, argon2id | scrypt | pbkdf2"),
  "issue tracker": tools(
    "issue, track, tracker, task, ticket, bug",
    "jira, jira ticket, jira issue | Linear | github issues | asana | trello | beads",
  ),
  "CI service": tools(
    "ci, pipeline",
    "github actions | gitlab ci, gitlab ci/cd | circleci, circle ci | jenkins, jenkinsfile | buildkite | travis, travis ci",
  ),
  "diagram format": tools(
    "diagram, draw",
    "Mermaid | plantuml | draw.io, drawio, diagrams.net | excalidraw | graphviz | ascii art, ascii diagram",
  ),
  "desktop shell": tools("desktop, app, shell", "Electron | tauri | wails"),
  "Solidity toolchain": tools("solidity, contract, test, build", "Foundry, `forge` | hardhat | Truffle"),
  "Android UI toolkit": tools("ui, screen, view", "jetpack compose | xml layouts, xml view, android view"),
  "image loader": tools("image, load", "Coil | Glide | picasso | Fresco"),
  "mobile database": tools(
    `${DATA}, store, local, device`,
    "Room | Realm | sqldelight | Core Data, coredata | swiftdata | grdb",
  ),
  "mobile navigation library": tools(
    "navigation, route, router",
    "react navigation | expo router | go_router, gorouter | auto_route",
  ),
  "Haskell build tool": tools(`${BUILDING}, haskell`, "cabal, cabal-install | `stack`, haskell stack"),
  "Go test library": tools(`${TESTING}, assertion`, "testify | ginkgo | gotest.tools"),
  "Rust date library": tools(DATES, "chrono | jiff | time crate"),
  "Rust CLI library": tools(COMMAND_LINE, "clap | structopt | argh"),
  "object mapper": tools(
    "map, mapper, dto, entity, conversion",
    "mapstruct | modelmapper | automapper | mapster | mapperly",
  ),
  ".NET job scheduler": tools(`${JOBS}, schedule, recurring`, "hangfire | quartz, quartz.net | coravel"),
  "template engine": tools(TEMPLATES, "erb | haml | Slim | phlex"),
  "PHP template engine": tools(TEMPLATES, "Blade | Twig | Smarty"),
  "Ruby authorisation library": tools(
    "authorization, permission, policy",
    "Pundit | cancancan, cancan | action policy",
  ),
  "Ruby upload library": tools("upload, attachment", "active storage, activestorage | Shrine | carrierwave"),
  "Elixir HTTP client": tools(HTTP, "Req | httpoison | Tesla"),
  "PHP ORM": tools(DATA, "Eloquent | Doctrine"),
  "GraphQL client": tools("graphql, client, query, request", "Apollo, apollo client | urql | Relay | graphql-request"),
  "React router": tools(
    "route, router, navigation, client, side",
    "react router, react-router-dom | tanstack router | wouter",
  ),
  "Next.js router": tools("route, router, page", "app router | pages router"),
  "animation library": tools("animation, animate, transition, ui", "framer motion | gsap | react-spring | anime.js"),
  "map library": tools("map, render", "mapbox | Leaflet | google maps | maplibre | openlayers"),
  "rich text editor": tools("rich, text, editor", "tiptap | Lexical | Slate | Quill | ckeditor | tinymce"),
  "documentation generator": tools(
    "documentation, site, build, generate",
    "sphinx | mkdocs | docusaurus | vitepress | mdbook | Starlight",
  ),
  "PDF generator": tools("pdf, generate, render", "wkhtmltopdf | dompdf | weasyprint | reportlab | pdfkit | jspdf"),
  "search engine": tools(
    "search, full-text, index, query",
    "elasticsearch | opensearch | algolia | meilisearch | typesense | solr",
  ),
  "vector store": tools("vector, embedding, store", "pgvector | pinecone | weaviate | qdrant | milvus | chromadb"),
  "data orchestrator": tools(
    "data, pipeline, schedule, orchestration, dag, job",
    "airflow | dagster | Prefect | luigi",
  ),
  "plotting library": tools("plot, chart, figure, graph", "matplotlib | plotly | altair | bokeh"),
  "experiment tracker": tools("experiment, track, metric, log", "mlflow | wandb, weights & biases | clearml"),
  "error tracker": tools(
    "error, crash, exception, report, track",
    "Sentry | bugsnag | rollbar | honeybadger | crashlytics",
  ),
  "analytics service": tools("analytics, event, track, product", "posthog | mixpanel | Amplitude | google analytics"),
  "email service": tools("email, mail, send, transactional", "sendgrid | Postmark | Resend | mailgun | ses"),
  "feature flag service": tools("feature flag, flag", "launchdarkly | Unleash | flagsmith | growthbook | statsig"),
  "identity provider": tools(
    "auth, authentication, login, sign-in, provider",
    "auth0 | Clerk | cognito | okta | keycloak | nextauth, auth.js",
  ),
  "payment provider": tools("payment, billing, checkout, provider", "Stripe | braintree | adyen | Paddle"),
  "Kubernetes packaging": tools("kubernetes, manifest, deploy, chart", "Helm | kustomize | jsonnet | cdk8s"),
  "secret store": tools("secret, credential, store", "Vault, hashicorp vault | secrets manager | doppler | sops"),
  "load test tool": tools("load, test, performance", "k6 | Locust | gatling | jmeter"),
  "configuration management tool": tools("configuration, server, provision", "ansible | Chef | Puppet | saltstack"),
  "base image": tools("base, image, container, dockerfile", "Alpine | debian | ubuntu | distroless"),
  "reverse proxy": tools("reverse, proxy, ingress", "nginx | Caddy | traefik | haproxy"),
  "local cluster": tools("cluster, kubernetes, local", "minikube | `kind` | k3d | microk8s"),
  "dependency updater": tools("update, bump", "dependabot | Renovate"),
  "release tool": tools("release, version, publish", "changesets | semantic-release | release-please | release-it"),
};
