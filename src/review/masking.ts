// A password is known only by the words around it, which a short quotation lacks. The whole file has them.
import { perBlob, type TextBlob } from "../snapshot/text-blob.js";
import { findSecrets, redact } from "../text/secrets.js";

// A quotation that is cut short may end within a credential.
const CUT_WORD = /(?<![^\s`])[^\s`…]{4,}(?=…)/g;

// In parts too, since a quotation may hold one line of a private key.
const secretsOf = perBlob(({ text }) => {
  const secrets = findSecrets(text).map(({ start, end }) => text.slice(start, end));
  return [...new Set(secrets.flatMap((secret) => [secret, ...(secret.match(/\S{4,}/g) ?? [])]))];
});

/** The credentials in these files. The longest come first, so that masking one cannot break up another. */
export function secretsIn(files: readonly TextBlob[]): string[] {
  return [...new Set(files)].flatMap(secretsOf).sort((a, b) => b.length - a.length);
}

/** `text` without these credentials, and without any that it shows by itself. */
export function withoutSecrets(text: string, secrets: readonly string[]): string {
  const masked = secrets.reduce((rest, secret) => rest.replaceAll(secret, "[secret]"), text);
  const startsOne = (word: string) => secrets.some((secret) => word.includes(secret.slice(0, 4)));
  return redact(masked.replace(CUT_WORD, (word) => (startsOne(word) ? "[secret]" : word)));
}
