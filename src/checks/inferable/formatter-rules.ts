import { alwaysLoadedBy } from "../../agents/sessions.js";
import { type FormatSetting, formatSettingsFor } from "../../project/formatting.js";
import { isOnlyAboutStyle, styleRulesIn } from "../../rules/layout-styles.js";
import { paragraphsOf } from "../../rules/prose/paragraphs.js";
import { code } from "../../text/quote.js";
import { formatNumber, listOf, plural } from "../../text/wording.js";
import type { Piece, Topic } from "../advice.js";

const MAY_STATE = /indent|\btabs\b|spaces|quote|semi-?colon|trailing comma|line.{0,30}\d\d|\d\d.{0,20}line/i;

export const formatterRules: Topic<Piece & { setting: FormatSetting }> = {
  subject: "formatter rules",
  least: 1,
  agentsOf: alwaysLoadedBy,
  piecesOf: ({ blob }, { snapshot }) =>
    (MAY_STATE.test(blob.text) ? paragraphsOf(blob) : []).flatMap(({ text, line, endLine }) => {
      const rules = text.length < 300 && MAY_STATE.test(text) ? styleRulesIn(text) : [];
      const rest = rules.reduceRight((left, { start, end }) => `${left.slice(0, start)} ${left.slice(end)}`, text);
      if (!rules.length || /\d/.test(rest) || !isOnlyAboutStyle(rest)) return [];
      // EditorConfig guides editors and rewrites nothing.
      const settings = formatSettingsFor(snapshot, "").filter(({ tool }) => tool !== "EditorConfig");
      const enforced = rules.map(({ key, value }) => settings.find((set) => set.key === key && set.value === value));
      return enforced.every((setting) => setting !== undefined)
        ? [...new Set(enforced)].map((setting) => ({ line, endLine, setting }))
        : [];
    }),
  explain: ({ pieces, tokens, agents }) => ({
    what: `${plural(pieces.length, "rule repeats", "rules repeat")} what ${pieces[0].setting.tool} already enforces through ${code(pieces[0].setting.path)}.`,
    consequence: `That takes ${formatNumber(tokens)} tokens in every request of ${listOf(agents)}, and must be kept in step with the settings.`,
    fix: "Name the command that formats the code instead.",
  }),
};
