import { expect, test } from "vitest";
import { claimsOf } from "../../src/rules/claims/claims.js";
import { clashOf, GRADES } from "../../src/rules/conflicts/clash.js";
import { blobOfText } from "../../src/snapshot/text-blob.js";

/** The surest grade at which two texts clash. */
function gradeOf(a, b) {
  const [first, second] = [a, b].map((text) => claimsOf(blobOfText(text)));
  const grades = first.flatMap((one) =>
    second.map((other) => one.families.some((family) => other.families.includes(family)) && clashOf(one, other)),
  );
  return GRADES.find((grade) => grades.includes(grade));
}

test.each([
  ["Use tabs.", "Use spaces."],
  ["Indent with tabs.", "Never use tabs."],
  ["Use 2-space indentation.", "Use 4-space indentation."],
  ["This project uses pnpm.", "Package manager: Yarn"],
  ["Use semicolons.", "Do not use semicolons."],
  ["Always run the tests before committing.", "Don't run tests before you commit."],
  ["Always use `any`.", "## Don't\n- Use `any`"],
  ["Keep lines under 80 characters.", "| Setting | Value |\n|---|---|\n| Line length | 120 |"],
  ["Set the request timeout to 30 seconds.", "Set the request timeout to 2 minutes."],
  ["Use `edition = 2021`.", "Use edition 2024."],
  ["Wrap Python at 88 columns.", "The line length for Python is 120."],
  ["Use Node 18.", "Requires Node.js >= 22"],
  ["Use camelCase for variables.", "Use snake_case for variables."],
  ["Always use pnpm.", "## Releasing\n- Use Yarn."],
  ["<rules>\n- Always use pnpm.\n</rules>", "Use Yarn."],
  ["Usa siempre pnpm.", "Usa siempre yarn."],
  ["Siempre borra las ramas fusionadas.", "Nunca borres las ramas fusionadas."],
  ["Sempre use ponto e vírgula.", "Nunca use ponto e vírgula."],
  ["O limite de linha é de 80 caracteres.", "O limite de linha é de 120 caracteres."],
  ["Indentez avec des tabulations.", "Indentez avec des espaces."],
  ["Toujours écrire des tests.", "Ne jamais écrire de tests."],
  ["Schreibe immer Tests.", "Schreibe niemals Tests."],
  ["Maximale Zeilenlänge: 80 Zeichen.", "Maximale Zeilenlänge: 120 Zeichen."],
  ["必ずテストを書いてください。", "テストを書かないでください。"],
  ["1行は80文字以内にする。", "1行は120文字以内にする。"],
  ["들여쓰기는 탭을 사용한다.", "들여쓰기는 스페이스를 사용한다."],
  ["항상 세미콜론을 사용하세요.", "절대 세미콜론을 사용하지 마세요."],
  ["提交前必须运行测试。", "提交前不要运行测试。"],
  ["每行最多 80 个字符。", "每行最多 120 个字符。"],
  ["Always use pnpm.", "必ず yarn を使用すること。"],
])("%j and %j exclude each other", (a, b) => {
  expect([gradeOf(a, b), gradeOf(b, a)]).toEqual(["certain", "certain"]);
});

test.each([
  ["Always use pnpm.", "Prefer Yarn."],
  ["Always use pnpm.", "Run `npm install` before you start."],
  ["Always use pnpm.", "## Mobile app\n- Use Yarn."],
  ["## Queues\n- Always log payloads.", "## Tracing\n- Never log payloads."],
  ["Never use `console.log`.", "Use `console.log` for debugging."],
  ["Never mock the database.", "Always mock the database in tests."],
  ["Deploy only with `make ship`.", "Deploy with `fly deploy`."],
  ["`make fmt` - Run Prettier", "`make fmt` - Run Biome"],
  ["Node 18+", "Node 20+"],
  ["All logging goes through Pino.", "Workers must log with Winston."],
  ["Provision cloud resources with Terraform.", "Services get their cloud resources through Pulumi."],
  ["Never put `autofocus` on a form field.", "Set `autofocus` on the first field of every form."],
  ["Never cache invoices.", "Cache invoices at the edge."],
  ["Design notes go in `notes/`.", "Save design notes under `docs/design/`."],
  ["Prefix environment variables with `SHOP_`.", "Our env vars all begin with `STORE_`."],
  ["Deploy with `fly deploy`.", "```sh\n# the only way to deploy\nmake ship\n```"],
  ["Seed the ledger with `ops seed`. There is no other way.", "Seed the ledger with `make data`."],
  ["Invite links expire after 2 days.", "Invite link lifetime: 1 hour"],
  ["Keep functions under 40 lines.", "Functions may be up to 90 lines."],
  ["Set the pool size to 10.", "Pool size: 40"],
  ["Never use recursion. I only mean the contracts.", "Always use recursion."],
])("%j and %j conflict, but not beyond doubt", (a, b) => {
  expect(["direct", "partial"]).toContain(gradeOf(a, b));
});

test.each([
  ["languages", "Indent Go files with tabs.", "Indent YAML with spaces."],
  ["environments", "In CI, use npm.", "Locally, use pnpm."],
  ["folders", "In `web/`, use Yarn.", "In `api/`, use pnpm."],
  ["headings that name parts", "## Admin app\nAlways use Yarn.", "## Billing service\nAlways use pnpm."],
  ["parallel headings", "## Draft PRs\nNever request reviewers.", "## Ready PRs\nAlways request reviewers."],
  ["the files' titles", "# Search service\nUse uv.", "# Billing service\nUse Poetry."],
  ["XML tags", "<storefront>\nUse Yarn.\n</storefront>", "<ledger>\nUse pnpm.\n</ledger>"],
  ["a lead within the sentence", "**Domain layer** – never use Lombok.", "**Web layer** – always use Lombok."],
  ["a note on scope", "Applies to: `charts/**`\n\nIndent by 2 spaces.", "Applies to: `dags/**`\n\nIndent by 4 spaces."],
  ["what is named", "Use PascalCase for classes.", "Use camelCase for methods."],
  ["agreement through a contrast", "Use Vitest instead of Jest.", "Never use Jest."],
  ["agreement through two negations", "Never skip the tests.", "Always run the tests."],
  ["a relative clause", "Always write tests.", "Don't write tests that aren't isolated."],
  ["a ban on one command", "Use npm.", "Never run `npm publish`."],
  ["a tool's name", "Use pnpm.", "The npm package is built from `dist/`."],
  ["a catalogue", "- Pylint: must score 10", "- Ruff: fix every lint error"],
  ["a choice left open", "Use Jest or Vitest.", "Use Vitest."],
  ["an exception", "Use named exports, except in pages.", "Use default exports."],
  ["an example", "Never use `eval`.", "## Bad examples\n- Use `eval`."],
  ["history", "Use pnpm.", "We previously used Yarn."],
  ["a range", "Use Node 22.", "Node 20 or newer"],
  ["one value in two units", "Set the request timeout to 30 seconds.", "Set the request timeout to 30000 ms."],
  ["another order of the same words", "Always log errors as events.", "Never log events inside errors."],
  ["one verb in the middle of a sentence", "Always commit.", "Those files are scratch, never commit."],
  ["a ban beyond the limit", "Keep functions under 40 lines.", "Functions must never exceed 100 lines."],
  ["direction", "Always copy from staging to backups.", "Never copy from backups to staging."],
  ["two commands for one job", "Check the types with `make mypy`.", "Check the types with `make pyre`."],
  ["the rest of the cases", "Use tabs in Makefiles.", "Use spaces everywhere else."],
  ["the machine's own programs", "Use pnpm.", "Install global tools with npm."],
  ["someone else's job", "Never run the load tests.", "CI runs the load tests every night."],
  ["a ban on doing it directly", "Do not commit directly to `main`.", "Commit to `main` through a PR."],
  [
    "a tighter limit for one case",
    "Keep functions under 80 lines.",
    "Keep interrupt handler functions under 20 lines.",
  ],
  ["two lifetimes", "Access tokens expire after 1 hour.", "Refresh tokens expire after 30 days."],
  ["a folder as a case", "Changes under `auth/` need a review.", "Changes under `site/` need a review."],
  ["agreement through without", "Always build with Docker.", "Never build without Docker."],
  ["what a tool cannot do", "Use Black.", "Black doesn't sort imports."],
  ["a rule that the next sentence withdraws", "Use Vite.", "Use webpack. That was the old rule."],
  ["two verbs on one object", "Never write migrations.", "Always run migrations."],
  [
    "a ban that leans on its sentence",
    "Retries must be done by the host, not implemented in mail plugins.",
    "Keep mail plugins small.",
  ],
])("no clash: %s", (_, a, b) => {
  expect([gradeOf(a, b), gradeOf(b, a)]).toEqual([undefined, undefined]);
});
