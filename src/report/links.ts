import type { Location } from "../checks/check.js";

export const HOME_URL = "https://github.com/context-review/context-review";

/** Where a report's links lead. Without `headUrl`, as on local git, places are plain text. */
export interface Links {
  /** The head commit's files, such as https://github.com/acme/shop/blob/0a1b2c3. */
  headUrl?: string;
}

export function checkUrl(check: string): string {
  return `${HOME_URL}/blob/main/docs/checks.md#${check}`;
}

export function placeUrl({ path, line }: Location, { headUrl }: Links): string | undefined {
  const escapePart = (part: string) =>
    encodeURIComponent(Buffer.from(part).toString()).replace(/[()]/g, (bracket) => (bracket === "(" ? "%28" : "%29"));
  // Without plain=1 GitHub renders Markdown and drops the line anchor.
  return headUrl && `${headUrl}/${path.split("/").map(escapePart).join("/")}?plain=1#L${line}`;
}
