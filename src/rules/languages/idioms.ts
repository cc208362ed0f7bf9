/** Turns of phrase that several languages share and English does not, rewritten once the words are in order. */
const IDIOMS: [RegExp, string][] = [
  // The engine takes all that follows "because" for the reason.
  [/(^|, )((?:because|even if) [^,]+), (.+)/, "$1$3, $2"],
  [/^(to (?:avoid|prevent|keep|make|reduce) [^,]+), (.+)/, "$2, $1"],
  [/^without ([^,]+)$/, "do not use $1"],
  [/^only if you get ([^,]+), (?:you|(.+?)) (?:can|may) /, "$2 must have $1 to "],
  [/(unless [^,]+), otherwise (?:you )?/, "$1, "],
  [
    /\b(?:if (?:the )?user does not|(?:unless|before|until) (?:the )?user) (?:explicit )?(?:request|requir|ask|instruct|approv)\w*( exists)?/,
    "unless the user asks",
  ],
  [/\bask (?:for )?(confirmation|approval|permission) (?:in|to|from) (?:the )?user\b/, "ask the user for $1"],
  [/\b(?:get|receive) (?:user )?(confirmation|check|approval|permission)\b(?: (?:in|from) user)?/, "ask for approval"],
  [/\bcheck (?:in|for|to the|with the) user\b/, "ask the user"],
  [/\b(?:push|upload|include|add|put) ([^,]+?) (?:to|in) (?:the )?(?:repository|git|version control)\b/, "commit $1"],
  [/\b(?:pushed|uploaded|included|added) (?:to|in) (?:the )?(?:repository|git|version control)\b/, "committed"],
  [/\b(?:include|put) ([^,]+?) in (?:the )?commit$/, "commit $1"],
  [/\bin ((?:[\w-]+ ){1,3})and same (\w+)/, "in the same $2 as $1"],
  [/ and ([^,]+) first afterwards$/, " first and $1 afterwards"],
  [/\b(file|code|test) of (?=`[^`]*\/)/, "$1 in "],
  [/\b(access|call|follows?) to /, "$1 "],
  [/\bto the (?=\d+ (?:second|minute|hour|day|week|month))/, "after "],
  [/\bthe (?=\d)/, ""],
  [/\buse ((?:at least )?\d[\d.x]*) for ([A-Z][\w.]*|port)( version)?/, "use $2 $1"],
  [/\b([A-Z][\w.]*)(?: version)?(?: requires?| is)? at least (\d[\d.]*)(?=,|$)/, "$1 $2 or higher"],
  [/\b(commit [^,]+) (?:to|in) (?:the )?repository\b/, "$1"],
  [/^(?:the )?(?:AI|agent|Claude|AI agent) does not\b/, "do not"],
  [/\b(set [^,]+) (?:in|on) (?=\d)/, "$1 to "],
  [/\ball (?=(?:test )?suite)/, "the whole "],
  [/\bat most (?=[a-z]{3})/, "maximum "],
  [/\bput in cache\b/, "cache"],
  [/^or (?=.+ or )/, "do not use "],
  [/` command\b/, "`"],
  [/\beach (?=\d)/, "every "],
  [/\b(?:do not|never) ([^,]+) except with /, "$1 only with "],
  [/\b(exactly|at least|at most) a /, "$1 1 "],
  [/, as (?=[`"])/, ", such as "],
  [/\b(\d+ \w+) by /, "$1 per "],
  [/\b(\d{2,5}) port\b/, "port $1"],
  [/(?<!only |in |to |with |is |at most )\b1 lines\b/, "each line"],
  [/\b(?:a|1) (second|minute|hour|day|week|month|year)s\b/, "1 $1"],
  [/\beach (second|minute|hour|day)s (\d+) times\b/, "$2 requests per $1"],
  [/\b1 times\b/, "once"],
  [/\b(?:during|while) (?=\d)/, "for "],
  [/\b(kept|stored|retained|cached) (?=\d+ (?:minute|hour|day|week|month|year))/, "$1 for "],
  [/\b(am|pm) (\d+) o'clock/, "$2 $1"],
  [/ o'clock\b/, ":00"],
  [/\bin local(?=,|$)/, "locally"],
  [/\b(new|separate|same|other) tabs\b/, "$1 tab"],
  [/\b(prefer [^,]+) before (?!\w+ing\b)/, "$1 over "],
  [
    /\bedit (?=(?:[\w-]+ ){0,3}(?:bug|error|warning|typo|violation|conflict|failed test)(?:,|$| (?:on|in|with|first|\w+ly)\b))/,
    "fix ",
  ],
  [/\bno need to (?:approve|check|confirm)$/, "no need to ask"],
  [/\bwait (?!for\b|until\b)(?=[a-z])(?!\w+ly\b)/, "wait for "],
  [/\b(PR|pull request|commit) explanation\b/, "$1 description"],
  [
    /^(?:always )?(?:push|send|open|create|make|submit) ((?:all )?(?:PR|pull request)) (?:to|in) (?=`|\w+ branch)/,
    "$1 must target ",
  ],
  [
    /\b(ask for (?:approval|confirmation|permission)) (?!(?:for|in|to|from|before|first|with|when|if|and|or|on|\w+ly)\b)(?=[a-z`])/,
    "$1 for ",
  ],
  [/\b(?:pin|need) ((?:at least )?\d[\d.x]*) for ([A-Z][\w.]*)( version)?/, "use $2 $1"],
  [/\b([A-Z][\w.]* \d[\d.]*) at least\b/, "$1 or higher"],
  [/\bunless (?:request|instruct)(?:ion)?(?=,|$)/, "unless asked"],
  [/\bask (?=(?:confirmation|approval|permission)\b)/, "ask for "],
  [/\bcheck in (?=maintainer|lead|team|human|owner|admin)/, "check with the "],
  [/\brun (?=(?:a )?(?:exception|error)\b|`\w*(?:Error|Exception)`)/, "throw "],
  [/\bfinish(es)? (?=(?:[\w ]+ )?with (?:a )?(?:dot|trailing period))/, "end "],
  [/\bwith (?:a )?dot\b/, "with a period"],
  [/\bcreat(e|ing) code\b/, "generat$1 code"],
  [/\bcode creation\b/, "code generation"],
  [/\b(?:register|make) (?=issue\b|ticket\b)/, "create "],
  [/\bprint (?=(?:\w+ )?tag\b)/, "create "],
  [/\bfinish(ing)? (?=(?:\w+ )?process\b)/, "kill$1 "],
  [/\bset (?=(?:(?:only|at least|at most) )?(?:\d+ )?reviewer)/, "assign "],
  [
    /\binterface(?= (?:path|route|response|request|returns?|fails|succeeds|timeout|timestamp|documentation|version)\b)/,
    "API",
  ],
  [/\b(REST|HTTP|backend|list|pagination|external) interface\b/, "$1 API"],
  [/\ball test(?=,|$)/, "the full test suite"],
  [/"です[・、]?ます[調体]?"(?: tone)?/, "formal tone"],
  [/"(?:だ[・、]?)?である[調体]?"(?: tone)?/, "informal tone"],
  [/\b(tone for [\w ]+) tone\b/, "$1"],
  [/\b(\w+) and \1\b/, "$1"],
  [/\b(each|if) \1\b/, "$1"],
  [/\bby each\b/, "for each"],
  [/\b1 lines\b/, "1 line"],
  [/\bunless (?:asked|requested|instructed) (?:in |to |from )?user\b/, "unless the user asks"],
  [/\bpin (?=account\b)/, "lock "],
  [/\bdo not appear\b/, "do not use"],
  [/\bnative (?=sql)/i, "raw "],
  [/\b(at most|at least|API) \1\b/g, "$1"],
];

const UNTOUCHED = /`[^`]*`|"[^"]*"|\([^()]*\)/g;
/** Stand-ins from the private use area, which no idiom matches. */
const SPACE = "\ue000";
const COMMA = "\ue001";

export function idiomatic(english: string): string {
  const masked = english.replace(UNTOUCHED, (span) => span.replaceAll(" ", SPACE).replaceAll(",", COMMA));
  return IDIOMS.reduce((text, [idiom, wording]) => text.replace(idiom, wording), masked.replaceAll(" ,", ","))
    .replaceAll(SPACE, " ")
    .replaceAll(COMMA, ",")
    .trim();
}
