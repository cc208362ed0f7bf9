import fc from "fast-check";
import { expect, test } from "vitest";
import { findSecrets, redact } from "../../src/text/secrets.js";
import { credentials, HEX, noise } from "../support/credentials.js";

const reported = (text) => findSecrets(text).filter(({ certain }) => certain);
const pem = (body) => ["-----BEGIN PRIVATE", `KEY-----${body}-----END PRIVATE`, "KEY-----"].join(" ");
const part = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

test.each(credentials())("finds and masks a $kind", ({ kind, text, random }) => {
  expect(reported(`Set up:\n${text}\nDone.`)).toMatchObject([{ kind }]);
  expect(redact(text)).not.toContain(random.slice(-8));
  expect(redact(text).split("\n")).toHaveLength(text.split("\n").length);
});

test("finds at least 99 of 100 generated credentials", () => {
  const all = Array.from({ length: 200 }, (_, seed) => credentials(seed)).flat();
  expect(all.filter(({ text }) => reported(text).length).length / all.length).toBeGreaterThan(0.99);
});

test.each([
  `ghp_${"x".repeat(36)}`,
  `ghp_${"0123456789".repeat(4)}`,
  `ghs_${"InstallationAccessToken"}${"0".repeat(13)}`,
  `sk-proj-${"put-the-key-of-the-project-in-this-place"}`,
  `sk-${"abc123def456ghi789jkl012mno345pqr678"}`,
  `AKIA${"IOSFODNN7"}EXAMPLE`,
  `aws_secret_access_key = ${noise(30)}EXAMPLEKEY`,
  `pk_live_${noise(24)}`,
  `STRIPE_PUBLISHABLE_API_KEY=${noise(30)}`,
  `firebaseConfig = { apiKey: "AIza${noise(35)}" }`,
  "API_KEY=$OPENAI_API_KEY_FOR_STAGING",
  `token: \${{ secrets.RELEASE_TOKEN_V2 }}`,
  "const apiKey = process.env.S3_V4_ACCESS_KEY_2024",
  "password = hashSha256V2(input1)",
  "secret: prod-eu1-db2-credentials-v3",
  "password: P@ssw0rd!2024",
  "POSTGRES_PASSWORD=postgres",
  "postgres://postgres:postgres@db.ledger.io/main",
  `postgres://app:${noise(14)}1@localhost:5432/main`,
  `redis://:${noise(14)}1@redis:6379`,
  "https://user:<password>@git.ledger.io",
  `https://x-access-token:\${GH_TOKEN}@github.com/a/b`,
  `cache key: ${noise(40, 0, HEX)}`,
  `token_hash: ${noise(64, 0, HEX)}`,
  `uses: actions/checkout@${noise(40, 0, HEX)}`,
  `integrity: sha512-${noise(86)}==`,
  `token: 0x${noise(40, 0, HEX)}`,
  `nextPageToken: ${noise(40)}`,
  `![chart](https://files.ledger.io/a.png?alt=media&token=${noise(32, 0, HEX)})`,
  `For example, api_key=${noise(32)}`,
  `Authorization: Basic ${Buffer.from("username:password1234").toString("base64")}`,
  "Basic authentication/authorization is off.",
  `${part({ alg: "HS256" })}.${part({ name: "John Doe" })}.${noise(43)}`,
  `${part({ alg: "HS256" })}.${part({ role: "anon" })}.${noise(43)}`,
  pem("\\n...\\n"),
  pem(`\n${noise(64)}...\n`),
  `ghs_${"InstallationOrActionToken"}00918273645`,
  `password: ${Buffer.from("this is not it at all").toString("base64")}`,
  "https://user:ab%2F%2Fc@git.ledger.io",
  `${part({ alg: "HS256" })}.${part({ some: "payload" })}.${noise(43)}`,
  pem(` opens the file whose checksum is ${noise(64, 0, HEX)} `),
  `task-${noise(40)}`,
])("does not report %s", (text) => {
  expect(reported(text)).toEqual([]);
});

test("finds a private key on one line of JSON", () => {
  expect(reported(JSON.stringify({ key: pem(`\n${noise(64)}\n${noise(64, 1)}\n`) }))).toHaveLength(1);
});

test("masks what only has the shape of a token", () => {
  expect(redact(`Use ghp_${"a".repeat(36)} here`)).toBe("Use [secret] here");
});

test("sees through an invisible character in a token", () => {
  expect(redact(`a ghp_${noise(18)}\u200B${noise(18, 1)} b`)).toBe("a [secret] b");
});

test("keeps the parameters after a token in a query", () => {
  expect(redact(`https://a.io/?access_token=${noise(32)}&page=2`)).toBe("https://a.io/?access_token=[secret]&page=2");
});

test("gives ordered, separate ranges for any text", () => {
  const pieces = fc.constantFrom(...credentials().map(({ text }) => text), "\n", "\u200B", "token=", "://", "😀");
  fc.assert(
    fc.property(fc.array(fc.oneof(pieces, fc.string())), (parts) => {
      const text = parts.join("");
      const bounds = findSecrets(text).flatMap(({ start, end }) => [start, end]);
      expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
      expect(redact(text).split("\n")).toHaveLength(text.split("\n").length);
    }),
    { seed: 1 },
  );
});
