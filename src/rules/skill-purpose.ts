import type { Block } from "../markdown/blocks.js";

const SHIPS = /\b(?:deploy|releas|publish|ship|push|merg|roll ?out|promot|commit)|部署|发布|デプロイ|リリース|배포/i;
const INFORMS =
  /^(?:\w+ )?(?:guid|explain|describ|document|reference|background|knowledge|best practices|patterns|conventions|troubleshoot|debug|diagnos|review|check|list|show|draft|summari|how\b)/i;
const SHIPS_LIVE =
  /^(?:\w+,? (?:and )?){0,2}(?:deploy|ship|push|publish|release|promote|roll)(?:e?s)? (?:\S+ ){0,6}to (?:the )?(?:production|prod|live|npm|pypi|crates\.io|app store)\b/i;
const DEPLOYS_THIS = /^deploys? (?:the|this|our) (?:\w+ )?(?:app(?:lication)?|service|site|project|api)\b/i;
const WAITS_FOR_PERSON =
  /\b(?:ask|confirm with|check with) (?:the |a )?(?:user|human|maintainer|operator|person|me)\b|\b(?:ask|wait|prompt)\w* (?:\w+ ){0,3}(?:confirm|approv|permission|go-ahead)|\b(?:user|explicit|human)(?:'s)? (?:confirm|approv|consent|request)|\bexplicitly (?:ask|request|invo|instruct|approv|authori)|\b(?:ask|confirm) before\b|AskUserQuestion|用户确认|ユーザーに確認/i;

interface Purpose {
  /** The first sentence of the description. */
  text: string;
  /** It is about deploying, publishing or pushing. */
  ships: boolean;
  /** It says so in words that leave no doubt that production is meant. */
  shipsLive: boolean;
  onlyInforms: boolean;
}

export function purposeOf({ name, description }: { name: string; description: string }): Purpose {
  const [text = ""] = description.split(/\. |\n| - /, 1);
  return {
    text,
    ships: SHIPS.test(`${name} ${text}`),
    shipsLive: SHIPS_LIVE.test(text) || DEPLOYS_THIS.test(text),
    onlyInforms: INFORMS.test(text),
  };
}

export function waitsForPerson(text: string): boolean {
  return WAITS_FOR_PERSON.test(text);
}

/** Whether the commands in a block are for a person or CI to run. */
export function isLeftToOthers({ text, leadIns }: Block): boolean {
  const words = [text, ...leadIns.map((leadIn) => leadIn.text)].join("\n").slice(0, 2000);
  return /\b(?:tell|remind|print|suggest|show)\b.{0,40}\b(?:user|command)|\b(?:user|CI|workflow|pipeline|maintainer) (?:will |can |then )?runs?\b|\buser (?:will|can) `/i.test(
    words,
  );
}
