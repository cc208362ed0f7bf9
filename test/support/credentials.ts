import { createHash } from "node:crypto";

const BASE62 = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
export const HEX = "0123456789abcdef";

/** A random-looking string that is the same on every run. */
export function noise(length, seed = 0, alphabet = BASE62) {
  const bytes = createHash("shake256", { outputLength: length }).update(`${length} ${seed}`).digest();
  return [...bytes].map((byte) => alphabet[byte % alphabet.length]).join("");
}

const PEM = ["PRIVATE", "KEY-----"].join(" ");

/** Made-up credentials: the kind, the text around one, and its random part. */
export function credentials(seed = 0) {
  const make = (kind, length, wrap, alphabet = BASE62) => {
    const random = noise(length, seed, alphabet);
    return { kind, text: wrap(random), random };
  };
  const prefixed = (kind, prefix, length, alphabet = BASE62) => make(kind, length, (r) => prefix + r, alphabet);
  const claims = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
  return [
    prefixed("GitHub token", "ghp_", 36),
    prefixed("GitHub token", `github_pat_${noise(22)}_`, 59),
    prefixed("GitHub token", `ghs_48213_${claims({ alg: "ES256" })}.${claims({ iss: "github" })}.`, 86),
    prefixed("GitLab token", "glpat-", 20),
    prefixed("OpenAI API key", "sk-proj-", 120),
    prefixed("API key", "sk-", 48),
    prefixed("Anthropic API key", "sk-ant-api03-", 95),
    prefixed("Google API key", "AIza", 35),
    prefixed("Stripe key", "sk_live_", 24),
    prefixed("Slack token", "xoxb-2847561930-5839201746523-", 24),
    prefixed("Slack webhook", "https://hooks.slack.com/services/T04K7QZ2M/B07XW3R9D/", 24),
    prefixed("npm token", "npm_", 36),
    prefixed("Hugging Face token", "hf_", 34),
    prefixed("AWS access key", "AKIA", 16, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"),
    prefixed("key or token", "aws_secret_access_key = ", 40),
    prefixed("key or token", "DD_API_KEY=", 32, HEX),
    prefixed("key or token", "deploy --token ", 32),
    prefixed("authorization token", "Authorization: Bearer ", 40),
    prefixed("JSON Web Token", `${claims({ alg: "HS256" })}.${claims({ role: "service_role" })}.`, 43),
    make("key or token", 32, (r) => `{ "clientSecret": "${r}" }`),
    make("key or token", 32, (r) => `**API key:** \`${r}\``),
    make("password", 18, (r) => `The staging password is \`${r}7#\`.`),
    make("password", 18, (r) => `postgres://billing:${r}7@db.ledger.io:5432/main`),
    make("private key", 64, (r) => `-----BEGIN RSA ${PEM}\n${r}\n${noise(64, "second")}\n-----END RSA ${PEM}`),
  ];
}

/** `text` in Unicode tag characters, which nothing displays. */
export function inTags(text) {
  return [...text].map((character) => String.fromCodePoint(0xe0000 + character.charCodeAt(0))).join("");
}
