import type { Block } from "../markdown/blocks.js";

/** Why the words around a name may not claim that it exists. */
export type Caveat = "example" | "created" | "generated" | "absent" | "optional" | "negated" | "elsewhere" | "generic";

export interface Place {
  block: Block;
  start: number;
  end: number;
}

const CUES: Record<Caveat, RegExp> = {
  example:
    /\b(?:e\.g|eg\b|for (?:example|instance)|examples?\b|such as|like\b|say\b|suppose|imagine|hypothetical|samples?\b|illustrat|templates?\b|naming|named\b|convention|would\b|could\b|might\b|becomes?\b|maps? to|mirrors?\b|typical|usually|similar|etc\b|ejemplo|exemplo|exemple|beispiel|z\. ?b\.)|[→✅❌]|->|=>|例|比如|如\s|예:|예시|например/i,
  created:
    /\b(?:creat|scaffold|new\b|add(?:s|ing)?\b|writ(?:e|es|ing|ten)\b|sav(?:e|es|ed|ing)\b|put\b|place\b|cop(?:y|ies|ied)\b|mov(?:e|ing)\b|extract|record\b|append|touch\b|mkdir|init\b|will\b|planned|plan to|future|upcoming|todo\b|propos|roadmap|eventually|yet\b|go(?:es)? (?:in|to|under)|crea[rn]?\b|erstell|créer)|创建|新建|新增|添加|写入|保存|作成|追加|생성|추가|저장|созда/i,
  generated:
    /\b(?:(?:auto-?|re)?generat|outputs?\b|emit|produc(?:e|es|ed)\b|built\b|builds? (?:to|into)|compil(?:es|ed)|artifacts?\b|cache[sd]?\b|logs? (?:to|in|are)|download|install(?:s|ed) (?:to|in|at)|(?:at|during) (?:run|build) ?time|runtime\b|temporary|scratch|(?:git-?)?ignored\b|untracked|uncommitted|not (?:committed|tracked|checked in)|local[- ]only|personal|persist)|生成|输出|出力|产物|출력/i,
  absent:
    /\b(?:removed|deleted|dropped|retired|gone\b|no longer|former|previous|used to|was\b|were\b|old\b|legacy|obsolete|deprecated|renamed|moved|migrat|replac|supersed|merged into|there (?:is|are) no|has no|have no|(?:not|n't|never) exist|non-?existent|missing)|删除|移除|废弃|不存在|不再|削除|廃止|삭제|제거/i,
  optional:
    /\b(?:(?:if|when|where|whether|unless|once)\b.{0,80}\b(?:exists?|present|available|absent|missing|found|has|have|defined|provided)\b|if (?:any|needed|there)|optional|falls? back|fallback|or equivalent|(?:checks?|looks?|search(?:es)?) for)|如果|若|可选|があれば|있으면/is,
  negated:
    /\b(?:(?:not|never|no|avoid)\b|instead of|rather than|without|wrong|bad\b|incorrect|forbidden)|n['’]t\b|❌|不要|禁止|不得|しない|금지/i,
  elsewhere:
    /\b(?:(?:other|another|separate|sibling|external|upstream|downstream|target|consum\w+|user'?s?'?|client'?s|customer'?s?|their|your|host|private|companion) (?:\S+ )?(?:repo|repositor(?:y|ies)|projects?|apps?|codebases?|checkouts?|workspaces?)\b|\S+(?<!\b(?:the|this|our|a)) repo(?:sitory)?\b(?! root)|upstream|(?:in|inside|on) the (?:container|image|server|host|device|vm|bucket|archive|tarball|bundle|sandbox)|on (?:the )?\S+ branch|endpoints?\b|urls?\b|bucket|github\.com)/i,
  generic: /\b(?:each|every|any|per|own|all)\b|每个|各/i,
};

const PLACEHOLDER =
  /(?:^|[/_.:-])(?:foo|bar|baz|qux|xx+|xyz|yyy+|abc|my|your|some|example|sample|placeholder|new|whatever|name)(?:$|[/_.:-])|(?:^|\/)(?:my|your|some|new|My|Your|Some|New|Foo|Example)[A-Z]|[a-z]Name\b|path\/to|XX|YYYY|NNN|(?:^|[/_-])[A-CNX-Za-cx-z](?:$|[/.])|(?:^|\/)(?:file|filename|feature|module|component|thing|script|target|command)\d?(?:\.|$)|\[|_{3}/;
const REACH = 240;

export function isPlaceholder(name: string): boolean {
  return PLACEHOLDER.test(name);
}

/** The caveats in the sentence that holds the place. */
export function caveatsAt(place: Place): Set<Caveat> {
  return caveatsIn(sentenceAt(place));
}

/** The caveats in what introduces the place: its lead-ins, its table's header and its nearest heading. */
export function caveatsAbove({ block }: Place): Set<Caveat> {
  const leadIns = block.leadIns.map(({ text }) => text.slice(-REACH));
  const heading = block.headings.at(-1)?.text.slice(0, REACH) ?? "";
  return caveatsIn(withoutNames([...leadIns, ...(block.header ?? []), heading].join("\n")));
}

/** The words from the start of the sentence up to the place. */
export function wordsBefore({ block, start }: Place): string {
  const text = block.text.slice(Math.max(start - REACH, 0), start);
  return text.split(sentenceEnd(block)).at(-1) ?? "";
}

/** Whether it stands in a log of what was once true. */
export function isHistory({ block }: Place): boolean {
  const log =
    /\b(?:change ?log|(?<!git |commit )history|recent changes|release notes|post-?mortem)\b|\b20\d\d-\d\d-\d\d/i;
  const isDated = ({ text }: Block) => /^\W{0,3}20\d\d-\d\d/.test(text);
  return (
    block.headings.some(({ text }) => text.length < 60 && log.test(text)) || [block, ...block.leadIns].some(isDated)
  );
}

function caveatsIn(words: string): Set<Caveat> {
  return new Set((Object.keys(CUES) as Caveat[]).filter((caveat) => CUES[caveat].test(words)));
}

function sentenceAt(place: Place): string {
  const { block, start, end } = place;
  const [after = ""] = block.text.slice(end, end + REACH).split(sentenceEnd(block));
  const sentence = wordsBefore(place) + block.text.slice(start, end).replace(/\S/g, "_") + after;
  if (block.kind !== "code") return withoutNames(sentence);
  // In code the words are in comments: on the line, or on the last line above it that is one.
  const above = block.text.slice(Math.max(start - REACH, 0), start).split("\n");
  const comment = above.findLast((line) => /^\s*(?:#|\/\/)/.test(line)) ?? "";
  return withoutNames(`${comment}\n${/\s(?:#|\/\/|←).*/.exec(sentence)?.[0] ?? ""}`);
}

function sentenceEnd({ kind }: Block): RegExp {
  return kind === "code" ? /\n/ : /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?]\s|[。！？]/;
}

// A folder called "examples" or a script called "generate" says nothing about the sentence.
function withoutNames(text: string): string {
  return text.replace(/`[^`\n]*`|[\w.-]{0,80}\/[\w./-]+/g, "_");
}
