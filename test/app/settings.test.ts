import { generateKeyPairSync } from "node:crypto";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { saveInEnvFile, withEnvFile } from "../../src/app/env-file.js";
import { settingsFrom } from "../../src/app/settings.js";
import { ExpectedError } from "../../src/expected-error.js";
import { PRIVATE_KEY, temporaryFolder } from "./support/fixtures.js";

const required = { APP_ID: "7", PRIVATE_KEY, WEBHOOK_SECRET: "hush" };
const otherKey = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });

describe("settings", () => {
  test("need the credentials alone", () => {
    expect(settingsFrom({ ...required, PORT: "", QUEUE_REDIS_URL: "" })).toMatchObject({
      appId: 7,
      host: "127.0.0.1",
      port: 3000,
      apiUrl: "https://api.github.com",
      redisUrl: undefined,
      judge: undefined,
    });
  });

  test("take an Enterprise address and a judge", () => {
    const env = {
      GITHUB_API_URL: "https://git.example.com/api/v3/",
      JUDGE_URL: "http://127.0.0.1/v1",
      JUDGE_MODEL: "m",
    };
    expect(settingsFrom({ ...required, ...env })).toMatchObject({
      apiUrl: "https://git.example.com/api/v3",
      judge: { model: "m" },
    });
  });

  test("take the key as text, with escapes, in base64 or from a file", () => {
    const path = join(temporaryFolder(), "key.pem");
    writeFileSync(path, PRIVATE_KEY);
    const forms = [
      { PRIVATE_KEY: PRIVATE_KEY.replaceAll("\n", "\\n") },
      { PRIVATE_KEY: PRIVATE_KEY.replaceAll("\n", "\r\n") },
      { PRIVATE_KEY: btoa(PRIVATE_KEY) },
      { PRIVATE_KEY: "", PRIVATE_KEY_PATH: path },
    ];
    for (const form of forms) expect(settingsFrom({ ...required, ...form })).toEqual(settingsFrom(required));
  });

  test.each([
    ["APP_ID", { APP_ID: undefined }],
    ["APP_ID", { APP_ID: "12abc" }],
    ["APP_ID", { APP_ID: "0" }],
    ["PRIVATE_KEY", { PRIVATE_KEY: undefined }],
    ["PRIVATE_KEY", { PRIVATE_KEY: PRIVATE_KEY.slice(0, 300) }],
    ["PRIVATE_KEY", { PRIVATE_KEY: otherKey }],
    ["PRIVATE_KEY_PATH", { PRIVATE_KEY: "", PRIVATE_KEY_PATH: PRIVATE_KEY }],
    ["PRIVATE_KEY_PATH", { PRIVATE_KEY: "", PRIVATE_KEY_PATH: "package.json" }],
    ["WEBHOOK_SECRET", { WEBHOOK_SECRET: undefined }],
    ["WEBHOOK_SECRET", { WEBHOOK_SECRET: "  " }],
    ["PORT", { PORT: "70000" }],
    ["PORT", { PORT: "8e1" }],
    ["LOG_LEVEL", { LOG_LEVEL: "loud" }],
    ["GITHUB_API_URL", { GITHUB_API_URL: "git.example.com" }],
    ["GITHUB_API_URL", { GITHUB_API_URL: "https://me:hunter2@git.example.com" }],
    ["QUEUE_REDIS_URL", { QUEUE_REDIS_URL: "localhost:6379" }],
    ["JUDGE_MODEL", { JUDGE_URL: "http://127.0.0.1/v1" }],
    ["CONCURRENCY", { CONCURRENCY: "0" }],
  ])("name a bad %s, and do not repeat it (%#)", (name, env) => {
    const read = () => settingsFrom({ ...required, ...env });
    expect(read).toThrow(ExpectedError);
    expect(read).toThrow(new RegExp(`^(?!.*(BEGIN|hunter2)).*\\b${name}\\b`, "s"));
  });

  test("are all in the manual", () => {
    const read = new Set();
    settingsFrom(new Proxy(required, { get: (env, name) => read.add(name) && env[name] }));
    const manual = readFileSync("docs/deploying.md", "utf8");
    expect([...read].filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  });
});

describe(".env", () => {
  test("works through `docker run --env-file`, which keeps quotes, as it is written now and was in 0.1.0", () => {
    const path = join(temporaryFolder(), ".env");
    saveInEnvFile(path, required);
    const asWritten = Object.fromEntries(
      readFileSync(path, "utf8")
        .split("\n")
        .map((line) => line.split(/=(.*)/)),
    );
    const quoted = Object.fromEntries(Object.entries(asWritten).map(([name, value]) => [name, value && `"${value}"`]));
    expect(asWritten.APP_ID).toBe(required.APP_ID);
    for (const env of [asWritten, quoted]) expect(settingsFrom(env)).toEqual(settingsFrom(required));
    expect(settingsFrom({ ...required, WEBHOOK_SECRET: '"hush"' }).webhookSecret).toBe('"hush"');
  });

  test("fills in what the environment lacks", () => {
    const path = join(temporaryFolder(), ".env");
    expect(withEnvFile(path, { PORT: "1" })).toEqual({ PORT: "1" });
    writeFileSync(path, "PORT=2\nAPP_ID=3\nHOST=::1\n");
    expect(withEnvFile(path, { PORT: "1", APP_ID: "" })).toEqual({ PORT: "1", APP_ID: "3", HOST: "::1" });
  });

  test("is read alike with a byte-order mark and CRLF", () => {
    const path = join(temporaryFolder(), ".env");
    writeFileSync(path, "\uFEFFPORT=2\r\nHOST=::1\r\n");
    expect(withEnvFile(path, {})).toEqual({ PORT: "2", HOST: "::1" });
  });

  test("takes credentials into a copy of .env.example, for its owner's eyes only", () => {
    const path = join(temporaryFolder(), ".env");
    writeFileSync(path, `${readFileSync(".env.example", "utf8")}PORT=8080`, { mode: 0o644 });
    expect(Object.values(withEnvFile(path, {})).filter(Boolean)).toEqual(["8080"]);
    saveInEnvFile(path, required);
    expect(settingsFrom(withEnvFile(path, {}))).toEqual(settingsFrom({ ...required, PORT: "8080" }));
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });
});
