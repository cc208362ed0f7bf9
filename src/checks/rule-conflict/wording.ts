import { code } from "../../text/quote.js";
import type { Location } from "../check.js";

export function quote(text: string): string {
  return code(text.replace(/`|\*\*/g, ""), 160);
}

export function placeOf({ path, line }: Location): string {
  return code(`${path}:${line}`);
}
