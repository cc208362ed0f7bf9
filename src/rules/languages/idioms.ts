/** Turns of phrase that several languages share and English does not, rewritten once the words are in order. */
const IDIOMS: [RegExp, string][] = [
  [
    /\b(?:push|upload|include|add|put)( [^,.;]{1,80}?| `[^`]{1,80}`(?: file)?) (?:to|in) (?:the )?(?:repository|git|version control|commits?)\b(?! (?:message|subject|body|history|hook))/g,
    "commit$1",
  ],
  [/\b(\d{2,5}) port\b/g, "port $1"],
  [/\bask for (confirmation|approval) (?:in|to|from) user\b/g, "ask the user for $1"],
  [/\b(?:get|receive) (?:user )?(confirmation|approval|permission)\b/g, "ask for $1"],
];

export const idiomatic = (english: string): string =>
  IDIOMS.reduce((text, [idiom, wording]) => text.replace(idiom, wording), english);
