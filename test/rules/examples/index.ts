import * as choices from "./choices.js";
import * as general from "./general.js";
import * as glosses from "./glosses.js";
import * as grammar from "./grammar.js";
import * as tools from "./tools.js";
import * as values from "./values.js";

/** Pairs of rules by the mechanism that they show. The tests hold the engine to each, and the weights are fitted on them. */
export const EXAMPLES = { general, grammar, tools, choices, values, glosses };
