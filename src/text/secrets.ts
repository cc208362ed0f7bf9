import { matchesOf } from "./matches.js";
import { SECRET_FORMATS } from "./secret-formats.js";
import { atEndOf, type Secret } from "./secret-match.js";
import { labelledValues, logins, tableCells } from "./secret-places.js";
import { isStandIn, isWords, looksRandom } from "./secret-values.js";

const SHORTEST_TEXT = 12;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** The credentials in `text`, in order and without overlap. */
export function findSecrets(text: string): Secret[] {
  if (text.length < SHORTEST_TEXT) return [];
  const found = [...(INVISIBLE.test(text) ? scanVisible(text) : []), ...scan(text)];
  const secrets: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const last = secrets.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else secrets.push(secret);
  }
  return secrets;
}

// Not a part of a path or an address.
const WORD = /(?<![\w/+.\\-])[a-zA-Z\d][\w!#%^&*+@$-]{10,200}[a-zA-Z\d](?![\w/+-]|\.\w)/g;

/** `text` with a mask for each credential, and for each generated word, which may be an unlabelled one. Lines hold. */
export function redact(text: string): string {
  let masked = "";
  let position = 0;
  for (const { start, end } of findSecrets(text)) {
    masked += `${text.slice(position, start)}[secret]${text.slice(start, end).replace(/[^\n]+/g, "")}`;
    position = end;
  }
  const isGenerated = (word: string) =>
    /\d/.test(word) && /[a-z]/.test(word) && /[A-Z]/.test(word) && looksRandom(word);
  return (masked + text.slice(position)).replace(WORD, (word) => (isGenerated(word) ? "[secret]" : word));
}

// Where two find the same value, the earlier one names it and says whether it is certain.
function scan(text: string): Secret[] {
  const finders = [privateKeys, prefixedTokens, webTokens, logins, labelledValues, tableCells, keyLines];
  return finders.flatMap((find) => find(text));
}

/** An invisible character in the middle of a token hides it from a pattern, and not from a reader. */
function scanVisible(text: string): Secret[] {
  const offsets: number[] = [];
  let shown = "";
  for (const { 0: part, index } of text.matchAll(/\P{Default_Ignorable_Code_Point}{1,1000}/gu)) {
    shown += part;
    for (let offset = 0; offset < part.length; offset += 1) offsets.push(index + offset);
  }
  return scan(shown).map((secret) => ({
    ...secret,
    start: offsets[secret.start] ?? 0,
    end: (offsets[secret.end - 1] ?? 0) + 1,
  }));
}

const PRIVATE_KEY = /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----((?:[^-]|-(?!----)){0,8000})/g;
const KEY_LINE = /(?<![a-zA-Z\d+/])[a-zA-Z\d+/]{40,}={0,2}/g;

function privateKeys(text: string): Secret[] {
  return matchesOf(PRIVATE_KEY, text).flatMap((match) => {
    const body = match[1] ?? "";
    const lines = matchesOf(KEY_LINE, body);
    const [first, last] = [lines[0], lines.at(-1)];
    // Headers and a blank line may come first. Anything further off belongs to other text.
    if (!first || !last || first.index > 200) return [];
    const bodyEnd = match.index + match[0].length;
    const end = text.startsWith("-----END", bodyEnd) ? bodyEnd : bodyEnd - body.length + last.index + last[0].length;
    const material = lines.map(([line]) => line).join("");
    const isCutShort = /\.\.\.|…/.test(text.slice(match.index, end + 4)) && material.length < 200;
    const followsHeader = !/\w/.test(body.slice(0, first.index).replace(/^[\w-]+: .*|\\[nr]/gm, ""));
    const certain = followsHeader && material.length >= 60 && !isCutShort && !/EXAMPLE|x{8}|X{8}/.test(material);
    return { kind: "private key", start: match.index, end, certain };
  });
}

/** One line of a private key, quoted without the header that says what it is. */
function keyLines(text: string): Secret[] {
  return matchesOf(KEY_LINE, text)
    .filter(
      ([line]) =>
        line.length >= 64 && /[a-z]/.test(line) && /(?:[G-Z][^G-Z]*){9}/.test(line.slice(0, 64)) && looksRandom(line),
    )
    .map((match) => atEndOf(match, match[0], "key", false));
}

const PREFIXED = new RegExp(`(?<![a-zA-Z\\d])(?:${SECRET_FORMATS.map(([, { source }]) => source).join("|")})`, "g");

function prefixedTokens(text: string): Secret[] {
  return matchesOf(PREFIXED, text).map((match) => {
    const format = match.slice(1).findIndex(Boolean);
    const random = match[format + 1] ?? "";
    // The key in a Firebase web configuration is sent to every browser.
    const around = text.slice(Math.max(0, match.index - 200), match.index + 200);
    const isPublic = match[0].startsWith("AIza") && /firebase/i.test(around);
    const certain = !isStandIn(random) && !isWords(random) && !isPublic;
    return atEndOf(match, match[0], SECRET_FORMATS[format]?.[0] ?? "", certain);
  });
}

const WEB_TOKEN = /(?<![\w-])eyJ[\w-]{10,}\.(eyJ[\w-]{10,})\.([\w-]{20,})/g;
const REAL_CLAIMS = /"(?:exp|iat|iss|sub|aud|jti|role|scopes?|\w*[iI]d)"/;
const HARMLESS_CLAIMS = /John Doe|1234567890|example|demo|localhost|"role": ?"anon"/i;

function webTokens(text: string): Secret[] {
  return matchesOf(WEB_TOKEN, text).map((match) => {
    const [token, claims = "", signature = ""] = match;
    const said = Buffer.from(claims, "base64url").toString();
    const certain = REAL_CLAIMS.test(said) && !HARMLESS_CLAIMS.test(said) && !isStandIn(signature);
    return atEndOf(match, token, "JSON Web Token", certain);
  });
}
