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

const PASSWORD = "Xk7mQ2vLp9zR4tWq";

test.each([
  "curl -u admin:§ https://ci.ledger.io/build",
  "curl -sS -X POST \\\n  --user 'ci@ledger.io:§' $URL",
  "curl -fsu admin:§ https://ci.example.com",
  "http -a admin:§ ci.ledger.io",
  "mysql -h db.ledger.io -u app -p§ shop",
  "mysqldump -uapp -p'§' shop",
  "mysql --password=§",
  "sshpass -p § ssh deploy@box",
  "docker login -u ci -p § registry.ledger.io",
  "echo § | docker login -u ci --password-stdin",
  "redis-cli -h cache.ledger.io -a §",
  "mongosh -u app -p §",
  'sqlcmd -U sa -P "§"',
  "ldapsearch -D cn=app -w §",
  "smbclient //files/share -U app%§",
  "htpasswd -cb .htpasswd app §",
  "keytool -list -storepass §",
  "openssl enc -pass pass:§",
  "CREATE USER app IDENTIFIED BY '§';",
  "ALTER ROLE app WITH PASSWORD '§';",
  "machine ci.ledger.io login app password §",
  'requests.get(url, auth=("app", "§"))',
  "app:§@tcp(db.ledger.io:3306)/shop",
  "Server=db;User Id=app;Password=§;",
  "<password>§</password>",
  "- name: DB_PASSWORD\n  value: §",
  '"args": ["--password", "§"]',
  "| User | Password |\n|---|---|\n| admin | § |",
  "User | **Password** (staging) | Role\n:-- | :-: | --\nguest | | none\nadmin | `§` | all",
  "| Password | § |",
  "Log in as admin with the password `§`.",
  "The password for the staging database is §.",
  "**Password (staging):** §",
  "Login: admin@ledger.io / §",
  "user: admin, pw: §",
  "Passwort: §",
  "密码：§。",
  "The production password: § (for example to run migrations)",
  "For example, run the migration with PGPASSWORD=§",
  "See the sample app; its password is §",
])("finds the password in %j", (form) => {
  const text = form.replace("§", PASSWORD);
  expect(reported(text).map(({ kind, start, end }) => [kind, text.slice(start, end)])).toEqual([
    ["password", PASSWORD],
  ]);
});

test.each(['"args": ["--api-key",\n  "§"]', "| Service | API key |\n| - | - |\n| Maps | § |"])(
  "finds the key in %j",
  (form) => {
    expect(reported(form.replace("§", noise(32)))).toMatchObject([{ kind: "key or token" }]);
  },
);

test.each([
  ["password: §", "Summer2024!"],
  ["password: §", "P@ssw0rd"],
  ["curl -u admin:§ localhost:8080", "orchardlantern"],
  ["postgres://app:§@localhost/shop", "orchard7"],
  ["| User | Password |\n|---|---|\n| admin | § |", "admin123"],
  ["Example password: §", PASSWORD],
  ["Sign in as admin with § and wait.", PASSWORD],
])("masks, and does not report, %j with %s", (form, value) => {
  const text = form.replace("§", value);
  expect(reported(text)).toEqual([]);
  expect(redact(text)).toBe(form.replace("§", "[secret]"));
});

test.each([
  "The password is required, and the token is optional.",
  "curl -u $CI_USER:$CI_PASSWORD https://ci.ledger.io",
  "curl -u user:password https://ci.ledger.io",
  "mysql -u root -p shop_2024",
  "docker run -u 1000:1000 -p 8080:80 mysql",
  "mkdir -p build/x86_64 && mysql --port=3306",
  "postgres://postgres:postgres@localhost/main",
  "| Secret | Use |\n|---|---|\n| `AWS_S3_DEPLOY_KEY_V2` | uploads |",
  "Use `Uint8ArrayToBase64` in `src/a7Xk2mQ9vLp4.ts`.",
])("leaves %j as it is", (text) => {
  expect(redact(text)).toBe(text);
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
