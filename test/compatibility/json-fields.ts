/** Each field of a JSON value with its type, such as "findings[].line: number". */
export function fieldsOf(value, path = "") {
  if (Array.isArray(value)) return [...new Set(value.flatMap((item) => fieldsOf(item, `${path}[]`)))];
  if (typeof value !== "object" || value === null) return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) => fieldsOf(inner, path ? `${path}.${key}` : key));
}

export const SAMPLE = {
  base: {
    "CLAUDE.md": "# Shop\n\n- Use pnpm.\n\n@docs/gone.md\n",
    "api/CLAUDE.md": "Version every route.\n",
    ".claude/skills/ship/SKILL.md": "---\nname: ship\ndescription: Explains releases.\n---\nTag first.\n",
  },
  head: { "CLAUDE.md": "# Shop\n\n- Use pnpm.\n- Use Yarn.\n- Be \u200Bbrief.\n" },
};
