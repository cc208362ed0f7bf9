import { lazily } from "../text/lazily.js";

/** Why the words around a name may not claim that it exists. */
export type Caveat = "example" | "pattern" | "created" | "generated" | "absent" | "optional" | "negated" | "elsewhere";

/** English first, then other languages. Each is a pattern that must start a word. */
const CUES: Record<Caveat, string[]> = {
  example: [
    "e\\.g|eg\\b|for instance|examples?\\b|such as|suppose|imagine|hypothetical|samples?\\b|illustrat|fictional",
    "ejemplo|exemplo|exemple|beispiel|z\\. ?b\\.|例|比如|如\\s|예:|예시|например",
  ],
  pattern: [
    "like\\b|say\\b|naming|named\\b|convention|pattern|would\\b|could\\b|might\\b|becomes?\\b|maps? to|mirrors?\\b",
    "corresponding|matching|typical|usually|similar|etc\\b|should (?:be|live)|must (?:be|live)|belongs?\\b|→|->|=>|✅",
  ],
  created: [
    "creat|scaffold|new\\b|add(?:s|ing)?\\b|writ(?:e|es|ing|ten)\\b|sav(?:e|es|ed|ing)\\b|put\\b|place\\b|store\\b",
    "cop(?:y|ies|ied)\\b|mov(?:e|ing)\\b|rename\\b|split\\b|extract|record\\b|append|init\\b|go(?:es)? (?:in|to|under)",
    "will\\b|planned|plan to|future|upcoming|todo\\b|propos|roadmap|eventually|yet\\b|later\\b|coming soon|tbd\\b",
    "crea[rn]?\\b|erstell|créer|创建|新建|新增|添加|写入|保存|作成|追加|생성|추가|저장|созда",
  ],
  generated: [
    "(?:auto-?|re)?generat|outputs?\\b|emit|produc(?:e|es|ed)\\b|built\\b|builds? (?:to|into)|compil(?:es|ed)",
    "artifacts?\\b|cache[sd]?\\b|logs? (?:to|in|are)|download|fetched|install(?:s|ed) (?:to|in|at)|lands? in|ends? up",
    "(?:at|during) (?:run|build) ?time|temporary|scratch|(?:git-?)?ignored\\b|untracked|uncommitted|persist",
    "not (?:committed|tracked|checked in)|local[- ]only|personal|生成|输出|出力|产物|출력",
  ],
  absent: [
    "removed|deleted|dropped|retired|gone\\b|no longer|former|previous|used to|was\\b|were\\b|old\\b|legacy|obsolete",
    "historical|earlier versions?|any ?more\\b|still (?:contains|has)\\b",
    "is now|deprecated|renamed|moved|migrated|replace[sd]|supersed|merged into|there (?:is|are) no|ha(?:s|ve) no",
    "(?:not|never|\\w+n['’]t) (?:exist|have)|non-?existent|missing|删除|移除|废弃|不存在|不再|削除|廃止|삭제|제거",
  ],
  optional: [
    "(?:if|when|where|whether|unless|once)\\b[^]{0,80}\\b(?:exists?|present|available|absent|found|has|have|defined|provided)\\b",
    "if (?:any|needed|there)|optional|falls? back|fallback|or equivalent|(?:checks?|looks?|search(?:es)?) for",
    "如果|若|可选|があれば|있으면",
  ],
  negated: [
    "(?:not|never|no|avoid|\\w+n['’]t)\\b|instead of|rather than|wrong|bad\\b|incorrect|forbidden",
    "❌|不要|禁止|不得|しない|금지",
  ],
  elsewhere: [
    "(?:scaffolded|generated|other|another|separate|sibling|external|downstream|target|consum\\w+|(?:user|client|customer)['’]?s['’]?|their|your|host) (?:\\S+ )?(?:projects?|apps?|codebases?|checkouts?|workspaces?)\\b",
    "(?<!\\b(?:the|this|our|a|from|in|at) )(?<= )repo(?:sitory|sitories|s)?\\b(?=['’:,.;)]|\\s*$| [_(]| (?:has|holds|is|run|see|at|under|in)\\b)",
    "upstream|(?:in|inside|on) the (?:container|image|server|host|device|vm|bucket|archive|tarball|bundle|sandbox)",
    "on (?:the )?\\S+ branch|urls?\\b|bucket|served (?:at|from)|github\\.com",
  ],
};

// "Never edit X" and "never push without X" take X for granted.
const TAKES_FOR_GRANTED =
  /(?:not|never|\w+n['’]t|avoid) (?:\w+ly |hand-)?(?:edit|modify|touch|chang|delet|remov|skip|forget|bypass|(?=[^\n]{0,60}\b(?:without|until|before)\b))/gi;

const patterns = lazily(() =>
  (Object.keys(CUES) as Caveat[]).map((caveat) => ({
    caveat,
    pattern: new RegExp(`(?:(?<![a-z])|(?![a-z]))(?:${CUES[caveat].join("|")})`, "i"),
  })),
);

export function caveatsIn(words: string): Set<Caveat> {
  const rest = words.replace(TAKES_FOR_GRANTED, "");
  return new Set(patterns().flatMap(({ caveat, pattern }) => (pattern.test(rest) ? caveat : [])));
}
