import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Environment } from "../environment.js";
import { ExpectedError } from "../expected-error.js";
import { useProxy } from "../github/network.js";
import { code } from "../text/quote.js";
import { startApp } from "./app.js";
import { withEnvFile } from "./env-file.js";
import { createLog } from "./log.js";
import { CREDENTIALS, optionalSettingsFrom, settingsFrom } from "./settings.js";

/** Runs the App until SIGTERM or SIGINT, and resolves once it listens. With no credentials, it registers one first. */
export async function serve(processEnv: Environment, directory = "."): Promise<void> {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory())
    throw new ExpectedError(`${code(resolve(directory))} is not a folder.`);
  process.chdir(directory);
  const envFile = resolve(".env");
  let env = withEnvFile(envFile, processEnv);
  await useProxy(env);
  if (!CREDENTIALS.some((name) => env[name]?.trim()) && env.NODE_ENV !== "production") {
    const { startRegistration } = await import("./registration/registration.js");
    const { url, done } = await startRegistration({ ...optionalSettingsFrom(env), envFile });
    console.log(`APP_ID, PRIVATE_KEY and WEBHOOK_SECRET are not set.\nOpen ${url} to register your GitHub App.`);
    await done;
    console.log(`The App is registered, and its credentials are in ${envFile}.`);
    env = withEnvFile(envFile, processEnv);
  }

  const settings = settingsFrom(env);
  const log = createLog(settings.logLevel);
  const app = await startApp(settings, log);
  // Node would print the whole error, which can hold a token or a request's body.
  process.on("uncaughtException", (error) => {
    log.fatal({ err: error }, "Crashed");
    process.exit(1);
  });
  // A repeated signal changes nothing, since npm and the terminal each send one for a single Ctrl-C.
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, async () => {
      log.info({ signal }, "Draining");
      await app.stop();
      process.exit(0);
    });
  }
}
