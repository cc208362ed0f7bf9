// Credentials without a format of their own, known by where they stand: in a login, after a label or under a heading.
import { matchesOf } from "./matches.js";
import { atEndOf, type Secret } from "./secret-match.js";
import { isDefaultPassword, isReference, isSampleInBase64, isStandIn, looksRandom } from "./secret-values.js";

const ARGUMENTS = String.raw`(?:[^\n|;\x60]|(?<=\\)\n){0,300}?\s`;
const USER = String.raw`["']?[\w.@\\$\{\}-]{0,100}`;

/** What stands right before a password in a command, a statement or a call. */
const BEFORE_PASSWORD = [
  `(?:curl|https?|xh)(?= )${ARGUMENTS}(?:-[a-zA-Z]{0,5}[uU] ?|-a |--(?:proxy-)?user[ =]|--auth[ =])${USER}:`,
  `(?:mysql|mariadb)[a-z-]{0,10}${ARGUMENTS}-p`,
  `(?:sshpass|mongo[a-z]{0,7}|cqlsh|cypher-shell|(?:docker|podman|az|oc|cf|registry) login)${ARGUMENTS}-p ?`,
  `(?:sqlcmd|bcp|zip|unzip|mosquitto_[ps]ub)${ARGUMENTS}-P ?`,
  `(?:redis|valkey)-cli${ARGUMENTS}-a `,
  `ldap[a-z]{3,6}${ARGUMENTS}-w ?`,
  `smbclient${ARGUMENTS}-U ${USER}%`,
  String.raw`htpasswd -[a-zA-Z]{0,3}b[a-zA-Z]{0,3} \S{1,100} \S{1,100} `,
  `sqlplus ${USER}/`,
  `(?:storepass|keypass|requirepass) `,
  String.raw`(?:IDENTIFIED (?:WITH \w{1,40} )?BY|identified by|PASSWORD|with password) (?=')`,
  String.raw`(?:echo|printf) (?:-n )?(?=\S{1,200} ?\|[^\n]{0,200}(?:--password-stdin|sudo -S))`,
  String.raw`(?:auth ?= ?|(?:HTTP)?BasicAuth)\(${USER}["'], ?(?=["'])`,
  String.raw`machine \S{1,200}\s{1,20}login \S{1,100}\s{1,20}password `,
];
const IN_COMMAND = new RegExp(String.raw`\b(?:${BEFORE_PASSWORD.join("|")})["']?([^\s"'\x60]{4,200})`, "g");
// The second form is the connection string of Go's MySQL driver.
const IN_URL =
  /:\/\/[^\s:/@]{0,100}:([^\s/`"']{4,200})(?=@([\w.-]{1,250}))|(?<=\w):([^\s:/@`"']{4,200})(?=@tcp\(([\w.-]{1,250}))/g;
const LOCAL_HOST =
  /^[^.]*$|^(?:127|0)\.|^host\.docker\.|(?:^|[.-])(?:example|your|my(?:host|server|domain)|xxx+)|\.(?:local(?:host)?|test|invalid)$/i;
const HOST = /(?::\/\/|@|\s-[hHS] ?|--host[ =])([\w.-]{1,250})/;

/** Passwords in URLs and commands. For a named host that is not local, one made of words and digits counts too. */
export function logins(text: string): Secret[] {
  const inUrls = matchesOf(IN_URL, text).flatMap((match) => {
    const [password = "", host = ""] = match.slice(1).filter(Boolean);
    const typed = password.replace(/%[\dA-F]{2}/gi, "_");
    const certain = !LOCAL_HOST.test(host) && isChosenPassword(typed);
    return mayBePassword(password) ? atEndOf(match, password, "password", certain) : [];
  });
  const inCommands = matchesOf(IN_COMMAND, text).flatMap((match) => {
    const [, password = ""] = match;
    const secret = atEndOf(match, password, "password", false);
    const host = HOST.exec(lineAround(text, secret).join(" "))?.[1];
    const isReal = host && !LOCAL_HOST.test(host) ? isChosenPassword(password) : isGenerated(password, "password");
    return mayBePassword(password) ? { ...secret, certain: isReal && !isCalledHarmless(text, secret) } : [];
  });
  return [...inUrls, ...inCommands];
}

const PASSWORD = `pass(?:w(?:or)?d|wort|phrase|code)|(?<![a-z])(?:pass|pw)(?=["'*]{0,2} ?[:=])|(?<=[_-])pass|pwd|contraseña|senha|mot de passe|пароль|密码|密碼|パスワード|비밀번호`;
const LOGIN = String.raw`(?:login|credentials|creds|account)\*{0,2}:\*{0,2} \x60?[\w.@+-]{1,100}\x60? ?[/:]`;
const KEY = "secret|token|credentials?|key(?:_base)?|_auth|_pat";
const QUALIFIER = String.raw` (?:\([^()\n]{1,40}\)|(?:for|of|on|to)(?: [\w\x60.@-]{1,30}){1,4}?)`;
const ASSIGNS = [
  String.raw`["'\x60*\]]{0,3}(?:${QUALIFIER})?\*{0,2}(?: {0,20}(?::=|=>|[:=：|])| is:?)\*{0,2}[ \t]{0,20}`,
  // A flag, alone or in a list of arguments.
  String.raw`(?<=--[\w-]{1,30})(?: |["'],\s{0,40}(?=["']))`,
  String.raw` (?=["'\x60])`,
  String.raw`(?<=<\w{1,30})>`,
  String.raw`["']?,?\s{1,40}"?value"?[:=] ?`,
].join("|");
const LABELLED = new RegExp(
  String.raw`(?:(?:(${PASSWORD})|(${KEY}))(?:${ASSIGNS})|(${LOGIN}) ?|\b(?:Bearer|Basic|Authorization: token) )["'\x60]{0,2}(?=([^\s"'\x60,;|\\]{4,500}))`,
  "gi",
);
const SECRET_KEY =
  /(?:api|access|secret|private|signing|encryption|master|account|auth|admin|role|subscription|licen[cs]e)[ _-]?$/i;
const PUBLIC_NAME =
  /(?:public|publishable|anon(?![a-z]{2})|(?<![a-z])site|(?<![a-z])search|page(?!r)|next(?!auth)|continuation|(?<![a-z])sync|csrf|xsrf|idempotency)[\w-]{0,30}$|(?:alt=media&|\.(?:svg|png)\?)$/i;

/** Values that follow a word such as "password" or "token". */
export function labelledValues(text: string): Secret[] {
  return matchesOf(LABELLED, text).flatMap((match) => {
    const [label, password, key, login, written = ""] = match;
    // In a query string the next parameter follows, in XML a tag, and in a sentence punctuation.
    const value = written.replace(/(?:&\w+=|<\/|[。，、）]).*/, "").replace(/(?<![.)\]*])[.)\]*]{1,2}$/, "");
    const before = text.slice(Math.max(0, match.index - 40), match.index);
    if (PUBLIC_NAME.test(before) || (key?.toLowerCase() === "key" && !SECRET_KEY.test(before))) return [];
    const kind = password || login ? "password" : key ? "key or token" : "authorization token";
    return valueAt(text, match.index + label.length, value, kind);
  });
}

const TABLE = /^([^|\n]*\|.*)\n[ \t>]{0,40}\|? ?:?-[-:| ]*\n(?:[^|\n]*\|.*\n?)+/gm;
const PASSWORD_COLUMN = new RegExp(`(?:${PASSWORD})s?$`, "i");
const KEY_COLUMN = /(?:secret|token|credential|(?:api|access|secret)[ _-]?key)s?$/i;

/** Values in a table's column that is headed "Password", "Token" or the like. */
export function tableCells(text: string): Secret[] {
  if (!text.includes("|")) return [];
  return matchesOf(TABLE, text).flatMap(({ 0: table, 1: header = "", index }) => {
    const kinds = header.split("|").map((cell) => {
      const title = cell
        .slice(0, 200)
        .replace(/\([^()]*\)|[*`]/g, "")
        .trim();
      return PASSWORD_COLUMN.test(title) ? "password" : KEY_COLUMN.test(title) && "key or token";
    });
    let [column, start] = [0, index + header.length];
    return table
      .slice(header.length)
      .split(/(?=[|\n])/)
      .flatMap((cell) => {
        column = cell.startsWith("|") ? column + 1 : 0;
        const [lead = "", value] = /^[|\n][ `*]{0,80}(?=([^\s`*]{4,500}))/.exec(cell) ?? [];
        const [kind, offset] = [kinds[column], start + lead.length];
        start += cell.length;
        return kind && value ? valueAt(text, offset, value, kind) : [];
      });
  });
}

function valueAt(text: string, start: number, value: string, kind: string): Secret | [] {
  // Prose follows these labels too, so a plain word or name is not taken for a value.
  const isValue = kind === "password" ? /\d|\w[!#$%&*@^]/.test(value) : value.length >= 16 && /\d/.test(value);
  const isRandom = isGenerated(value, kind);
  if (!isRandom && !(isValue && mayBePassword(value) && !/^[A-Z\d]+_\w+$|^[\d./]{1,5}$/.test(value))) return [];
  const secret = { kind, start, end: start + value.length, certain: false };
  return { ...secret, certain: isRandom && !isSampleInBase64(value) && !isCalledHarmless(text, secret) };
}

const NO_CREDENTIAL = /^(?:0x[\da-f]{40}$|sha\d{1,3}[:-]|md5:|p[kh]c?[_.]|pub|arn:|ssh-|ENC\[)|:\/\/|^[\w.]+[([]/i;

function isGenerated(value: string, kind: string): boolean {
  const fits =
    kind === "password" ? /^[!-~]{10,}$/.test(value) && !isDefaultPassword(value) : /^[\w+/=.~:-]{20,}$/.test(value);
  return fits && !NO_CREDENTIAL.test(value) && !isStandIn(value) && looksRandom(value);
}

function isChosenPassword(value: string): boolean {
  const isMixed = /[a-z]/i.test(value) && /\d/.test(value);
  return value.length >= 8 && (isMixed || looksRandom(value)) && !isStandIn(value) && !isDefaultPassword(value);
}

/** Masking "postgres" or a variable would hide nothing, and would garble every message that has the word. */
function mayBePassword(value: string): boolean {
  const isStockWord = /^[a-z_-]+$/i.test(value) && (value.length < 8 || isDefaultPassword(value) || isStandIn(value));
  return !isStockWord && (!isReference(value) || isGenerated(value, "password"));
}

const EXAMPLE = String.raw`\b(?:example|e\.g\.|sample|dummy|fake|placeholder)`;
// Only as the value's own label: "for example" elsewhere on the line says nothing about it.
const EXAMPLE_BEFORE = new RegExp(String.raw`${EXAMPLE}[,:]? \W{0,3}(?:[\w-]{1,40} )?[\w-]{0,40}\W{0,8}$`, "i");
const EXAMPLE_AFTER = new RegExp(String.raw`^\W{1,12}(?:(?:just |only )?an? )?${EXAMPLE}(?: \w+)?\W{0,4}$`, "i");

function isCalledHarmless(text: string, secret: Secret): boolean {
  const [before, after] = lineAround(text, secret);
  const harmless = secret.kind === "password" ? /\b(?:localhost|127\.0\.0\.1|emulator)\b|❌/i : /\bemulator\b|❌/i;
  return EXAMPLE_BEFORE.test(before) || EXAMPLE_AFTER.test(after) || harmless.test(`${before} ${after}`);
}

function lineAround(text: string, { start, end }: Secret): [before: string, after: string] {
  const before = text.slice(Math.max(0, start - 200), start);
  return [before.slice(before.lastIndexOf("\n") + 1), text.slice(end, end + 200).replace(/\n.*/s, "")];
}
