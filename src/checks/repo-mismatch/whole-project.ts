import type { Claim } from "../../rules/claim.js";

const THE_PROJECT =
  /^(?:backend|stack|tech|project|repo|repository|monorepo|codebase|code|environment|engines?|platform|needs?)$/;

/** A plain rule, or an entry in a list of the project's stack: "Backend: Rails 7, Ruby 3.3, PostgreSQL". */
export function isAboutWholeProject({ clause, qualifiers, setting }: Claim): boolean {
  const isList = clause.mood === "fragment" || clause.mood === "entry";
  const narrows = ({ text, role, tokens }: Claim["qualifiers"][number]) =>
    /[a-z]/.test(text) && !THE_PROJECT.test(text) && !(isList && role !== "label" && tokens[0]?.capital);
  return !qualifiers.some(narrows) && !setting.parts.size && !setting.axes.has("environment") && !clause.conditional;
}
