import type { Topic } from "../topic.js";
import {
  BUILDING,
  DATA,
  DATES,
  FORMATTING,
  HTTP,
  INSTALLING,
  JOBS,
  LINTING,
  LOGGING,
  MOCKING,
  SCHEMAS,
  SERVING,
  TESTING,
} from "./jobs.js";

export const JAVASCRIPT_TOOLS: Record<string, Topic> = {
  "JavaScript package manager": {
    options: ["npm", "pnpm", "yarn", "bun"],
    about: INSTALLING,
    lookalikes: "npm registry, npm token, npm account, bun runtime, `bun:test`",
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
  "version manager": {
    options: ["nvm", "fnm", "volta", "asdf", "mise", "nodenv", "nodist"],
    about: "version, node, manager, toolchain, runtime, install, pin, switch",
  },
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
    options: ["playwright", "cypress", "selenium", "puppeteer", "webdriverio", "testcafe", "nightwatch", "codeceptjs"],
    about: `${TESTING}, browser, e2e, end, flow, automation, ui, user, facing, spec, cover, journey`,
  },
  "component test library": {
    options: ["testing library, rtl, `@testing-library`", "enzyme"],
    about: `${TESTING}, component, render`,
  },
  "HTTP mocking library": {
    options: ["msw, mock service worker", "nock", "fetch-mock", "miragejs", "axios-mock-adapter"],
    about: `${MOCKING}, ${HTTP}, intercept`,
  },
  "JavaScript formatter": { options: ["prettier", "biome", "dprint", "oxfmt", "standardjs"], about: FORMATTING },
  "JavaScript linter": { options: ["eslint", "biome", "oxlint", "tslint"], about: LINTING },
  "JavaScript HTTP client": {
    options: [
      "axios",
      "`fetch`, native fetch, fetch api, built-in fetch, global fetch, use fetch",
      "ky",
      "`got`",
      "superagent",
      "ofetch",
      "node-fetch",
      "undici",
      "wretch",
    ],
    about: `${HTTP}, native, browser`,
  },
  "JavaScript ORM": {
    options: [
      "prisma",
      "drizzle",
      "typeorm",
      "sequelize",
      "knex",
      "kysely",
      "mikroorm, mikro-orm",
      "objection.js",
      "mongoose",
    ],
    about: `${DATA}, client`,
  },
  "JavaScript job queue": {
    options: ["bullmq", "Agenda", "pg-boss", "inngest", "trigger.dev", "graphile worker", "bee-queue"],
    about: JOBS,
  },
  "JavaScript logger": {
    options: ["pino", "winston", "bunyan", "log4js", "consola", "loglevel", "tslog"],
    about: LOGGING,
  },
  "JavaScript validator": {
    options: [
      "zod",
      "joi",
      "yup",
      "valibot",
      "ajv",
      "class-validator",
      "arktype",
      "io-ts",
      "typebox",
      "superstruct",
      "effect schema",
    ],
    about: `${SCHEMAS}, payload, incoming, env-var, configuration`,
  },
  "JavaScript date library": {
    options: ["date-fns", "dayjs, day.js", "Moment, moment.js, momentjs", "luxon", "Temporal", "js-joda"],
    about: `${DATES}, compare`,
  },
  "Node web framework": {
    options: ["Express", "fastify", "koa", "hono", "hapi", "elysia", "adonisjs", "restify"],
    about: SERVING,
  },
  "Node CLI library": {
    options: ["Commander", "yargs", "oclif", "cac", "citty", "clipanion", "minimist"],
    about: "cli, command, line, parameter, parse, interface, flag",
  },
  "utility library": {
    options: ["lodash", "ramda", "es-toolkit", "remeda"],
    about: "utility, helper, collection, function",
  },
  "JavaScript runtime": {
    options: ["node.js, nodejs", "deno", "bun runtime"],
    about: "runtime, server, script",
    mixes: true,
  },
  "TypeScript runner": { options: ["ts-node", "`tsx`", "vite-node", "jiti"], about: "script, typescript, runner" },
  "DOM for tests": { options: ["jsdom", "happy-dom"], about: `${TESTING}, dom, environment, component` },
  "visual test service": {
    options: ["Chromatic", "Percy", "applitools", "backstopjs"],
    about: `${TESTING}, visual, regression, screenshot`,
  },
  "GraphQL server": { options: ["apollo server", "graphql yoga", "mercurius"], about: `${SERVING}, graphql` },
  "GraphQL schema builder": {
    options: ["pothos", "typegraphql, type-graphql", "graphql nexus"],
    about: "graphql, schema, type, build, resolver",
  },
  "socket library": {
    options: ["socket.io", "`ws`", "Pusher", "ably"],
    about: "real-time, websocket, edit, event, connection, push",
  },
  "Markdown renderer": {
    options: ["markdown-it", "`marked`", "react-markdown", "showdown"],
    about: "markdown, render, parse",
  },
  "decimal library": {
    options: ["decimal.js", "big.js", "bignumber.js", "dinero, dinero.js", "currency.js"],
    about: "money, decimal, arithmetic, math, calculation",
  },
  "API client generator": {
    options: ["orval", "openapi-generator", "openapi-typescript", "kubb", "nswag", "kiota"],
    about: "api, client, type, openapi, generated, schema",
  },
  "content system": {
    options: ["contentful", "Sanity", "strapi", "payload cms", "storyblok", "prismic", "directus"],
    about: "cms, page, marketing, store, fetch",
  },
  "desktop shell": { options: ["Electron", "tauri", "wails"], about: "desktop, app, build, package, shell" },
  "Ethereum library": {
    options: ["ethers, ethers.js", "viem", "web3.js"],
    about: "contract, chain, interaction, blockchain, ethereum, rpc",
  },
  "Solidity toolchain": {
    options: ["Foundry, `forge`", "hardhat", "Truffle"],
    about: `${TESTING}, contract, build, deploy, solidity`,
  },
};
