import type { Location } from "../checks/check.js";
import type { Environment } from "../environment.js";
import { ExpectedError } from "../expected-error.js";

/** Where a report's links lead. Without `headUrl`, as on local git, places are plain text. */
export interface Links {
  /** The head commit's files, such as https://github.com/acme/shop/blob/0a1b2c3. */
  headUrl?: string;
  /** The base branch's files, for lines that only it has. */
  baseUrl?: string;
  /** The `docs` folder of the running copy, where it knows its own home. */
  docsUrl?: string;
}

/** A Markdown link, or the text alone where there is no address. */
export function link(text: string, url: string | null | undefined): string {
  return url ? `[${text}](${url})` : text;
}

export function docsUrlFrom(env: Environment): string | undefined {
  const text = env.CONTEXT_REVIEW_DOCS_URL?.trim();
  if (!text) return undefined;
  if (/^https?:\/\/[^\s()<>?#]+$/.test(text)) return text.replace(/\/+$/, "");
  throw new ExpectedError(
    "CONTEXT_REVIEW_DOCS_URL must be the address of a folder, and start with https:// or http://.",
  );
}

export function checkUrl(check: string, { docsUrl }: Links): string | undefined {
  return docsUrl && `${docsUrl}/checks.md#${check}`;
}

export function placeUrl({ path, line, onBase }: Location, { headUrl, baseUrl }: Links): string | undefined {
  const files = onBase ? baseUrl : headUrl;
  // Without plain=1 GitHub renders Markdown and drops the line anchor.
  return files && `${files}/${pathInUrl(path)}?plain=1#L${line}`;
}

/** A file's path or a branch's name, fit for a Markdown link. */
export function pathInUrl(path: string): string {
  const parts = path.split("/").map((part) => encodeURIComponent(Buffer.from(part).toString()));
  return parts.join("/").replaceAll("(", "%28").replaceAll(")", "%29");
}
