export { keyedLinesOf } from "../../rules/keyed-lines.js";
