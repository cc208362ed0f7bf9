import { code } from "../../text/quote.js";

export function quote(text: string): string {
  return code(text.replace(/`|\*\*/g, ""), 160);
}
