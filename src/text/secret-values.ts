// Tells a generated value from one that a person typed to stand for it.

const STAND_IN_WORDS =
  "example sample dummy fake placeholder redacted changeme replace insert your mock test demo here".split(" ");
// In one letter case only: a random string holds "tEsT" far more often than "test".
const STAND_IN = new RegExp(
  STAND_IN_WORDS.flatMap((word) => [word, word.toUpperCase(), word.replace(/./, (first) => first.toUpperCase())])
    .map((word) => (word.length > 4 ? word : `(?<![a-zA-Z])${word}|${word}(?![a-zA-Z\\d])`))
    .join("|"),
);
const TEMPLATE = /^[$%@][A-Za-z_]\w*%?$|^\$2[aby]\$|^\$argon|^[<[{(/~.]|[<>{}…]|\$\(|\.\.\.|\*\*\*|x{5}|X{5}/;

// The starts of values that vendors print in their manuals or build into their local emulators.
const PUBLISHED = [
  "16C7e42F292c", // GitHub
  "4eC39HqLyjWD", // Stripe
  "Eby8vdM02xNO", // Azurite
  "C2y6yDjf5/R+", // Cosmos DB emulator
  "ac0974bec39a", // Hardhat and Anvil
  "59c6995e998f",
  "2YotnFZFEjr1", // RFC 6749
  "tGzv3JOkF0XG",
  "ABC-DEF1234g", // Telegram
  "123e4567-e89", // UUIDs
  "550e8400-e29",
  "f47ac10b-58c",
  "Tr0ub4dor",
];

const REFERENCE =
  /^(?:[$%@][A-Za-z_]\w*%?$|[<[{(/~.-])|[<>{}…]|\$\(|\.\.\.|\*\*\*|:\/\/|^[\w.]+[([]|^[a-z_]\w*\.[a-z_]/i;

/** Whether the value is a variable, a blank to fill in, a path or code, and so cannot be a credential itself. */
export function isReference(value: string): boolean {
  return REFERENCE.test(value);
}

/** Whether the value is a placeholder, a template or a published example. */
export function isStandIn(value: string): boolean {
  return (
    TEMPLATE.test(value) ||
    STAND_IN.test(value) ||
    PUBLISHED.some((start) => value.includes(start)) ||
    isPatterned(value.toLowerCase())
  );
}

/** Whether much of the value repeats or counts up, as in "0000" and "abc123def456". */
function isPatterned(value: string): boolean {
  let [steps, streak] = [0, 0];
  for (let index = 1; index < value.length; index += 1) {
    const step = value.charCodeAt(index) - value.charCodeAt(index - 1);
    streak = step === 0 || step === 1 ? streak + 1 : 0;
    if (streak) steps += 1;
    if (streak > 6 + value.length / 20) return true;
  }
  return steps > value.length * 0.45 || new Set(value).size < Math.min(value.length / 2, 8);
}

const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const PRONOUNCEABLE = /^(?=.*[aeiouy])(?!.*[^aeiouy]{5})[a-z]{3,}$/i;

/** Whether letters and digits alternate as in a generated key, and not as in words, names and versions. */
export function looksRandom(value: string): boolean {
  const sample = value.slice(0, 200);
  const pieces = sample.match(PIECE) ?? [];
  const inWords = pieces.filter((piece) => PRONOUNCEABLE.test(piece) && !/^[a-f]+$/i.test(piece)).join("").length;
  const switches = pieces.length - sample.split(/[-_./:]+/).length;
  return /[a-z]/i.test(sample) && switches >= Math.max(4, sample.length / 6) && inWords < sample.length * 0.6;
}

const LOOKALIKES: Record<string, string> = { "0": "o", "1": "i", "3": "e", "4": "a", "5": "s", "@": "a", $: "s" };

/** Whether a password is a spelling of "password", "secret" or a well-known default. */
export function isDefaultPassword(value: string): boolean {
  const plain = value.toLowerCase().replace(/[01345@$]/g, (character) => LOOKALIKES[character] ?? character);
  return /pass|secret|admin|root|guest|postgres|mysql|change|default|local|hunter2|qwerty|letmein|test/.test(plain);
}

/** Whether the part after a token's prefix is written in words. */
export function isWords(value: string): boolean {
  const words = (value.slice(0, 200).match(/[A-Z][a-z]{4,}/g) ?? []).filter((word) => PRONOUNCEABLE.test(word));
  return /^[a-z_-]+$|^[A-Z]+[_-][A-Z_-]+$/.test(value) || words.join("").length > value.length / 2;
}

/** Whether the value is the Base64 of a made-up login or of a sentence. */
export function isSampleInBase64(value: string): boolean {
  const decoded = Buffer.from(value, "base64").toString("latin1");
  return /^[ -~]+$/.test(decoded) && (isDefaultPassword(decoded) || isStandIn(decoded) || !/\d/.test(decoded));
}
