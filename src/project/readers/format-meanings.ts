// What the values of formatters' options mean.
export const USES_TABS = { true: "tabs", false: "spaces" };
export const INDENTS = { tab: "tabs", space: "spaces" };
export const COMMAS = { all: "always", es5: "always", none: "never" };
export const QUOTES = { single: "single", double: "double" };
