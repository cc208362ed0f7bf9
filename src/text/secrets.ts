import { SECRET_FORMATS } from "./secret-formats.js";
import { isDefaultPassword, isSampleInBase64, isStandIn, isWords, looksRandom } from "./secret-values.js";

export interface Secret {
  /** What kind of credential it is, such as "GitHub token". */
  kind: string;
  start: number;
  end: number;
  /** False for what has a credential's shape but reads as an example. It is masked all the same, and not reported. */
  certain: boolean;
}

const SHORTEST_TEXT = 16;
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

/** `text` with each credential replaced by a mask. Line numbers hold. */
export function redact(text: string): string {
  let masked = "";
  let position = 0;
  for (const { start, end } of findSecrets(text)) {
    masked += `${text.slice(position, start)}[secret]${text.slice(start, end).replace(/[^\n]+/g, "")}`;
    position = end;
  }
  return masked + text.slice(position);
}

// Where two find the same value, the earlier one names it and says whether it is certain.
function scan(text: string): Secret[] {
  return [privateKeys, prefixedTokens, webTokens, passwordsInUrls, namedValues, keyLines].flatMap((find) => find(text));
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

// `matchAll` copies its pattern on every call, which costs more than the search in a short quotation.
function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** The secret `value`, with which `match` ends. */
function atEndOf(match: RegExpExecArray, value: string, kind: string, certain: boolean): Secret {
  const end = match.index + match[0].length;
  return { kind, start: end - value.length, end, certain };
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
    const isPublic = match[0].startsWith("AIza") && /firebase/i.test(around(text, match.index, 200));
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

const URL_PASSWORD = /:\/\/([^\s:/@]{0,100}):([^\s/@`"']{8,200})(?=@([\w.-]{1,250}))/g;
const LOCAL_HOST =
  /^[^.]*$|^(?:127|0)\.|^host\.docker\.|(?:^|[.-])(?:example|your|my(?:host|server|domain)|xxx+)|\.(?:local(?:host)?|test|invalid)$/i;

function passwordsInUrls(text: string): Secret[] {
  return matchesOf(URL_PASSWORD, text).flatMap((match) => {
    const [, user, password = "", host = ""] = match;
    if (password === user || isStandIn(password) || isDefaultPassword(password)) return [];
    const typed = password.replace(/%[\dA-F]{2}/gi, "_");
    const isMixed = /[a-z]/i.test(typed) && /\d/.test(typed);
    if (typed.length < 8 || (!isMixed && !looksRandom(typed))) return [];
    return atEndOf(match, password, "password", !LOCAL_HOST.test(host));
  });
}

const NAME = "passw(?:or)?d|passphrase|[_-]pass|pwd|secret|token|credentials?|key(?:_base)?|_auth";
const ASSIGNS = String.raw`["'\x60*\]]{0,3}(?: {0,20}(?:[:=：|]|:=|=>)| is)\*{0,2} {0,20}`;
const NAMED_VALUE = new RegExp(
  String.raw`(?:(${NAME})(?:${ASSIGNS}|(?<=--[\w-]{1,30}) )|\b(Bearer|Basic|Authorization: token) )["'\x60]{0,2}([^\s"'\x60,;|\\]{10,500})`,
  "gi",
);
const SECRET_KEY =
  /(?:api|access|secret|private|signing|encryption|master|account|auth|admin|role|subscription)[ _-]?$/i;
const PUBLIC_NAME =
  /(?:public|publishable|anon(?![a-z]{2})|(?<![a-z])site|(?<![a-z])search|page(?!r)|next(?!auth)|continuation|(?<![a-z])sync|csrf|xsrf|idempotency)[\w-]{0,30}$|(?:alt=media&|\.(?:svg|png)\?)$/i;
const NO_CREDENTIAL = /^(?:0x[\da-f]{40}$|sha\d{1,3}[:-]|md5:|p[kh]c?[_.]|pub|arn:|ssh-|ENC\[)|:\/\/|^[\w.]+[([]/i;
const CALLED_AN_EXAMPLE = /\b(?:example|e\.g\.|sample|dummy|fake|placeholder|localhost|emulator)\b(?!\.\w)|❌/i;

function namedValues(text: string): Secret[] {
  return matchesOf(NAMED_VALUE, text).flatMap((match) => {
    const [, name = "", scheme, written = ""] = match;
    const isPassword = /pass|pwd/i.test(name);
    // In a query string the next parameter follows, and in a sentence punctuation.
    const value = written.replace(/&\w+=.*/, "").replace(/(?<![.)\]*])[.)\]*]{1,2}$/, "");
    const before = text.slice(Math.max(0, match.index - 40), match.index);
    const isKey =
      value.length >= 20 && /^[\w+/=.~:-]+$/.test(value) && (!/^key$/i.test(name) || SECRET_KEY.test(before));
    if (!(isPassword ? /^[!-~]{10,}$/.test(value) && !isDefaultPassword(value) : isKey)) return [];
    if (PUBLIC_NAME.test(before) || NO_CREDENTIAL.test(value) || isStandIn(value) || !looksRandom(value)) return [];
    const start = match.index + match[0].length - written.length;
    const certain = !isSampleInBase64(value) && !CALLED_AN_EXAMPLE.test(lineAround(text, start));
    const kind = isPassword ? "password" : scheme ? "authorization token" : "key or token";
    return { kind, start, end: start + value.length, certain };
  });
}

function around(text: string, offset: number, reach: number): string {
  return text.slice(Math.max(0, offset - reach), offset + reach);
}

function lineAround(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - 200), offset);
  return before.slice(before.lastIndexOf("\n") + 1) + text.slice(offset, offset + 200).split("\n", 1)[0];
}
