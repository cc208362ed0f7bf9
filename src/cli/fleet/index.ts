import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import PQueue from "p-queue";
import { ExpectedError } from "../../expected-error.js";
import { packageFile } from "../../package-files.js";
import { fleetTable } from "../../report/fleet-terminal.js";
import { type Fleet, heaviestFirst } from "../../review/fleet.js";
import { code } from "../../text/quote.js";
import { EXIT, type Host } from "../host.js";
import { type Options, orgPolicyFor } from "../options.js";
import { printJson, printRemark, printText, terminalOf, withProgress } from "../output.js";
import { membersIn } from "./folders.js";
import { type Member, profileCache } from "./member.js";

interface FleetOptions extends Options {
  org?: string;
  format: "terminal" | "json" | "html";
}

// Enough to work while others wait for git or GitHub, and few enough for GitHub's limit on parallel requests.
const AT_ONCE = 3;

export async function fleet(host: Host, folders: string[], options: FleetOptions): Promise<number> {
  const { org, format, directory = "." } = options;
  if (!org === !folders.length) throw new ExpectedError("Name either the repositories' folders or `--org NAME`.");
  const orgPolicy = await orgPolicyFor(host, options);
  const members = org
    ? await (await import("./organisation.js")).membersOf(org, host, orgPolicy)
    : membersIn(folders, resolve(host.cwd(), directory), host.env, orgPolicy);
  if (!members.length) throw new ExpectedError(`The token sees no repository of ${code(org ?? "")}.`);

  const result = await auditEach(members, host, orgPolicy);
  if (format === "terminal") printText(host, fleetTable(result, terminalOf(host, options.color)));
  else {
    if (format === "json") printJson(host, result);
    else host.stdout.write(await pageOf(result));
    for (const { name, reason } of result.unread) printRemark(host, `${code(name)} was not read. ${reason}`);
  }
  return result.repositories.length ? EXIT.passed : EXIT.noReview;
}

async function auditEach(members: Member[], host: Host, settings: unknown): Promise<Fleet> {
  const result: Fleet = { version: 1, repositories: [], unread: [] };
  const cached = profileCache(host);
  await withProgress(host, "Auditing", async (show) => {
    const auditOne = async ({ name, open }: Member) => {
      show(`${result.repositories.length + result.unread.length} of ${members.length} done; auditing ${code(name)}`);
      try {
        const { key, profile } = await open();
        result.repositories.push({ name, ...(await cached([...key, settings], profile)) });
      } catch (error) {
        const reason = error instanceof ExpectedError ? error.message : `This is a bug: ${code(String(error))}.`;
        result.unread.push({ name, reason });
      }
    };
    await new PQueue({ concurrency: AT_ONCE }).addAll(members.map((member) => () => auditOne(member)));
  });
  result.repositories.sort(heaviestFirst);
  result.unread.sort((a, b) => (a.name < b.name ? -1 : 1));
  return result;
}

async function pageOf(result: Fleet): Promise<string> {
  const asset = (ending: string) => readFile(packageFile(`dist/page/fleet.${ending}`), "utf8");
  const { fleetPage } = await import("../../report/fleet-page.js");
  return fleetPage(result, { script: await asset("js"), style: await asset("css") });
}
