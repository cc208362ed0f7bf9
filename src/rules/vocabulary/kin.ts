import type { Phrases } from "./topic.js";

/**
 * Words that differ too much to be synonyms everywhere, yet name one thing where two rules give it a value or a command.
 * The first of each stands for the rest.
 */
export const KIN: Phrases[] = [
  "url, link",
  "stale, inactive, idle, inactivity",
  "evaluation, eval, evaluate",
  "migration, migrate",
  "infrastructure, infra",
  "lifetime, valid, validity",
  "timeout, kill",
  "websocket, socket",
  "email, mailer",
  "container, docker, dockerfile",
  "kubernetes, k8s",
  "postgres, postgresql",
  "production, prod",
  "local, dev, development",
  "sidebar, sidenav",
  "thumbnail, thumb",
  "cart, basket",
  "temporary, temp, tmp, scratch",
  "javascript, js",
  "typescript, ts",
  "dataset, data",
  "cache, cached",
  "invitation, invite",
  "delay, backoff, pause",
  "login, signin, logon",
  "certificate, cert",
  "concurrent, simultaneous, concurrency, parallel",
  "memory, ram",
  "cpu, vcpu",
  "virtualenv, venv",
  "lint, linter",
  "format, formatter",
  "benchmark, bench",
  "translation, i18n",
  "width, wide",
  "height, tall, high",
  "length, long",
  "depth, deep",
];

/** Scopes of which no two are the same, although one axis may hold both. */
export const RIVAL_SCOPES: Phrases[][] = [
  ["macos, mac, osx", "linux, ubuntu, debian, fedora, alpine", "Windows"],
  ["ubuntu, debian", "fedora, rhel, centos", "alpine", "arch linux"],
  ["arm, arm64, aarch64, apple silicon", "x86, amd64, intel", "wasm, webassembly"],
  ["gpu, cuda", "cpu", "tpu"],
  ["warn, warning", "alert, critical, paging, page at", "error at, fail, block, reject"],
  ["soft limit, soft cap", "hard limit, hard cap"],
  ["idle, inactivity, inactive", "absolute, regardless of activity"],
  ["p50, median", "p90", "p95", "p99"],
  ["free", "paid, pro, premium", "enterprise"],
  ["bytecode, source compatibility", "build on, build with, toolchain"],
  ["initial, first, initially", "final, subsequent"],
  ["first time, fresh clone", "after pulling"],
];

/** Words that only go with giving a value, and narrow nothing. */
export const SETTING_WORDS: Phrases = `configure, configuration, allocate, fix, pin, send, serve, store, assign, limit, request, offer, wait, spawn, schedule,
  expose, emit, target, return, make, grant, reserve, size, length, app, user, server, service, pod, process, work, switch, endpoint, layout`;

/** Conditions that pick out one state of a thing. */
export const STATES: Phrases = "when, if, while, during";
