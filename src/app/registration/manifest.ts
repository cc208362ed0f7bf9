import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { addressIn } from "../../environment.js";
import { ExpectedError } from "../../expected-error.js";
import { packageFile } from "../../package-files.js";
import { WEBHOOK_PATH } from "../server.js";

export interface Manifest {
  name: string;
  url?: string;
  default_permissions: Record<string, string>;
}

/** The package's own app.yml, whatever folder the App was started in. */
export function readManifest(): Manifest {
  return parse(readFileSync(packageFile("app.yml"), "utf8"));
}

/** The manifest to send to GitHub, for a server that it can reach at `address`. */
export function manifestFor(manifest: Manifest, address: string, redirectUrl: string): object {
  const url = addressIn(address);
  if (!url) throw new ExpectedError("The address must start with https://, such as https://review.example.com.");
  // An address with a path is a relay's channel or a proxy's route, and is taken as it is.
  const hookUrl = url.pathname === "/" ? url.origin + WEBHOOK_PATH : url.href;
  return { url: url.origin, ...manifest, hook_attributes: { url: hookUrl }, redirect_url: redirectUrl };
}

/** The page that takes a manifest, on github.com, a ghe.com subdomain or an Enterprise Server. */
export function registrationUrl(apiUrl: string, organisation: string, state: string): string {
  if (!/^[\w-]*$/.test(organisation)) {
    throw new ExpectedError("The organisation must be its name as in its address on GitHub, such as acme-inc.");
  }
  const site = new URL(apiUrl);
  if (site.pathname === "/") site.hostname = site.hostname.replace(/^api\./, "");
  return `${site.origin}${organisation && `/organizations/${organisation}`}/settings/apps/new?state=${state}`;
}
