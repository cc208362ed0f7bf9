import { type Measure, measured, named } from "./measure.js";

const RESPONSE = "reply, return, status, http, response, request, api, endpoint, caller, client, user, error, fail";
const isPerThing = true;

export const SERVICE_MEASURES: Record<string, Measure> = {
  "failed logins before lockout": measured(
    "login, attempt, try, failure, password, time, sign",
    "lockout, lock, locked out",
    "account, user, fail, login, log, sign, attempt, wrong, bad, incorrect, password, consecutive, row",
    { beside: "account, login, password, sign in, lockout", keys: "lockout threshold" },
  ),
  "rate limit": measured(
    "rate",
    "rate limit, throttle, quota, request, call",
    "api, key, api key, client, allow, limit, rate, public",
    { bound: "max" },
  ),
  "shutdown grace period": measured(
    "duration",
    "sigterm, shutdown, shut down, drain, termination grace",
    "grace, period, graceful, gracefully, wait, flight, request, connection, exit, timeout, finish, complete, server",
  ),
  "heartbeat interval": measured(
    "interval",
    "heartbeat, ping, keepalive, keep alive",
    "send, interval, socket, websocket, connection, client, frame",
  ),
  "polling interval": measured("interval", "poll, check status, check the status, check ci", "interval", {
    isPerThing,
  }),
  "rotation interval": measured("interval, duration", "rotate, rotation", "period, interval, schedule", { isPerThing }),
  "backup interval": measured("interval", "backup, back up, snapshot", "interval, schedule, frequency", { isPerThing }),
  "lifetime of a signed URL": measured(
    "duration",
    "presign, presigned, pre-signed, signed url, signed link, signed download",
    "url, link, lifetime, valid, s3, download",
    { keys: "expires in", beside: "presign, presigned, signed" },
  ),
  "connection pool size": named(
    "pool size, connection pool, max connections, pool max",
    "pool, size, connection, database, hikari, hikaricp, open",
    { units: ["connection"], needs: "pool, database, db", bound: "max" },
  ),
  "log retention": measured(
    "duration",
    "retention, retain, keep, kept, purge, delete, expire",
    "log, period, available",
    { beside: "logs, log retention", isPerThing },
  ),
  "trial length": measured("duration", "trial", "free, length, period, end, account, signup, user, customer"),
  "initial heap size": measured("size", "initial heap, minimum heap, min heap, xms", "jvm, java, size"),
  "heap size": measured("size", "heap, xmx", "jvm, java, size, memory, limit", { bound: "max" }),
  "upload size": measured("size", "upload, attachment", "size, user, accept, allow, large", { bound: "max" }),
  "request body size": measured("size", "request body, payload, body size, body limit", "size, request, json, api", {
    bound: "max",
  }),
  replicas: named("replicas, replica count", "deploy, service, pod, scale", {
    units: ["replica", "pod"],
    needs: "replica, deployment",
    isPerThing,
  }),
  "replication factor": named("replication factor", "kafka, topic", { units: ["replica"], needs: "topic" }),
  partitions: named("partitions, partition count", "kafka, topic", { units: ["partition"], isPerThing }),
  "first step of a rollout": measured(
    "percent",
    "canary, rollout, roll out, staged release, phased release, store release",
    "first, initial, traffic, user, stage, release, deploy, store, receive",
    { beside: "start, begin, first, initial, initially, immediately" },
  ),
  "trace sampling": measured("percent", "sample, sampling", "trace, tracing, rate, request, span, ratio", {
    beside: "trace, tracing, span",
  }),
  availability: measured("percent", "uptime, availability", "slo, sla, target, objective, service, monthly"),
  "key size": measured("bit", "rsa", "key, size, length, long, generate"),
  "code length": measured("digit", "otp, one time code, verification code, totp, pin", "length, long, one"),
  "exit code for bad usage": named(
    "exit, exit code, exit status",
    "error, command, line, cli, binary, status, bad, invalid, parameter, flag, return",
    {
      beside: "usage, misuse, bad argument, invalid argument, bad command line, bad flag, unknown flag, argument error",
    },
  ),
  "exit code": named("exit with, exit code, exit status", "status, return, cli, binary, find", { isPerThing }),
  "status without a login": measured(
    "status",
    "unauthenticated, not logged in, not signed in, not authenticated, logged out, missing credentials, missing token, no credentials",
    `${RESPONSE}, anonymous, unauthorized, forbidden`,
  ),
  "status of invalid input": measured(
    "status",
    "validation, invalid input, invalid payload, invalid body, invalid request, fail to validate",
    `${RESPONSE}, unprocessable, entity, bad, schema, body`,
  ),
  "status after creating": measured(
    "status",
    "create, creation",
    `${RESPONSE}, success, successful, post, resource, ok`,
    {
      within: [200, 299],
    },
  ),
  "status after deleting": measured(
    "status",
    "delete, deletion",
    `${RESPONSE}, success, successful, resource, ok, empty, body`,
    {
      within: [200, 299],
    },
  ),
};
