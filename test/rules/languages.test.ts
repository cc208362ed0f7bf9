import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toEnglish } from "../../src/rules/english.js";
import { entriesOf } from "../../src/rules/languages/language.js";
import { CHINESE } from "../../src/rules/languages/vocabulary/chinese.js";
import { FRENCH } from "../../src/rules/languages/vocabulary/french.js";
import { GERMAN } from "../../src/rules/languages/vocabulary/german.js";
import { JAPANESE } from "../../src/rules/languages/vocabulary/japanese.js";
import { KOREAN } from "../../src/rules/languages/vocabulary/korean.js";
import { PORTUGUESE } from "../../src/rules/languages/vocabulary/portuguese.js";
import { SPANISH } from "../../src/rules/languages/vocabulary/spanish.js";

const LANGUAGES = Object.entries({ SPANISH, KOREAN, JAPANESE, CHINESE, FRENCH, PORTUGUESE, GERMAN });

test.each([
  "Always use pnpm.",
  "No TODO comments.",
  "Use ES modules.",
  "No DOS line endings",
  "Order history (订单历史)",
  "Uses an Express server.",
  "Run it solo, as the de facto standard.",
  "Let the worker die on errors.",
  "Update the résumé template.",
  "Import from `@es/de` or docs/en/la.md.",
  'Start when the user says "커밋해 줘".',
  "Keep the 設定 label as it is in the menu.",
  "`不要使用`",
  "",
])("English passes through: %s", (sentence) => {
  expect(toEnglish(sentence)).toBe(sentence);
});

const GLOSSES = {
  Spanish: [
    ["No hagas push directo a `main`.", "do not push to `main` directly."],
    ["Las fechas se guardan siempre en UTC.", "the date is always stored in UTC."],
    ["Nunca edites a mano los archivos de `gen/`.", "never edit the file in `gen/` manually."],
    ["Indenta con tabuladores, no con espacios.", "indent with tabs, not with spaces."],
    ["Está prohibido usar `eval`.", "never use `eval`."],
    ["No uses `eval`.", "do not use `eval`."],
    ["No hace falta escribir pruebas.", "no need to write test."],
    ["El tiempo de espera es de 2,5 segundos.", "the timeout is 2.5 seconds."],
    ["Mensajes de commit", "commit message"],
  ],
  Korean: [
    ["main 브랜치에 직접 푸시하지 마세요.", "do not push to main branch directly."],
    ["사용자가 요청하지 않으면 커밋하지 않는다.", "unless the user asks, do not commit."],
    ["마이그레이션은 수정하거나 삭제하지 않는다.", "do not edit migration, do not delete migration."],
    ["들여쓰기에는 탭이 아니라 스페이스를 쓴다.", "use spaces for indentation instead of tabs."],
    ["Lombok은 안 쓴다.", "do not use Lombok."],
    ["`any` 타입은 써도 됩니다.", "you may use `any` type."],
    ["코드를 변경할 때마다 문서를 업데이트해 주세요.", "when changing code, update documentation."],
    ["console.log 사용 X", "do not use console.log"],
  ],
  Japanese: [
    ["main ブランチへの直接 push は禁止です。", "do not push to main branch directly."],
    ["生成されたファイルを手で編集してはいけません。", "do not edit generated file manually."],
    ["default export ではなく named export を使う。", "use named export instead of default export."],
    ["npm しか使わない。", "use only npm."],
    ["インデントはスペース２つ。", "indentation is 2 spaces."],
    ["テストを書く必要はありません。", "no need to write test."],
    ["禁止事項", "forbidden"],
  ],
  Chinese: [
    ["禁止在循环中查询数据库。", "do not query database in loop."],
    ["使用 pnpm 管理依赖。", "manage dependency with pnpm."],
    ["提交前必须运行 `npm test`。", "before committing, you must run `npm test`."],
    ["除非用户明确要求，否则不要推送。", "unless the user asks explicitly, do not push."],
    ["测试覆盖率不得低于 80%。", "test coverage must not be under 80%."],
    ["請勿手動修改自動產生的檔案。", "do not edit generated file manually."],
  ],
  French: [["N'utilisez jamais `eval` dans les tests.", "never use `eval` in the test."]],
  Portuguese: [
    ["Não use números mágicos.", "do not use magic number."],
    ["A navegação no Flutter usa `go_router`.", "the navigation in the Flutter uses `go_router`."],
  ],
  German: [["Keine Passwörter committen.", "do not commit password."]],
};

describe.each(Object.entries(GLOSSES))("%s", (_, glosses) => {
  test.each(glosses)("%s", (sentence, english) => {
    expect(toEnglish(sentence)).toBe(english);
    expect(toEnglish(english)).toBe(english);
  });
});

test.each([
  ["쿠폰은 캐시하지 않는다.", "쿠폰"],
  ["帳票をキャッシュしない。", "帳票"],
  ["不要缓存优惠券。", "优惠券"],
  ["No guardes los cupones.", "cupones"],
])("an unknown word stays: %s", (sentence, word) => {
  expect(toEnglish(sentence)).toContain(word);
});

test.each(["DTO를 박제하지 않는다.", "DTO を晒さないこと。", "不得篡夺 DTO。", "No sobrecargues el DTO."])(
  "an unknown verb keeps its negation: %s",
  (sentence) => {
    expect(toEnglish(sentence)).toMatch(/\b(not|never)\b/);
  },
);

test("a reason goes last, where it cannot swallow the rule", () => {
  expect(toEnglish("CI が落ちるので、`eval` を使わない。")).toBe("do not use `eval`, because CI fails.");
});

test.each(LANGUAGES)("every entry of %s is well formed", (_, { words }) => {
  for (const glossary of Object.values(words)) {
    for (const entry of glossary.split(";")) expect(entry).toMatch(/^[\s -9<-~]*:[^:]+$/);
    for (const [spelling] of entriesOf(glossary)) expect(spelling).toMatch(/^\S+( \S+)*$/);
  }
});

test.each(LANGUAGES)("any run of %s words is glossed, with its code spans whole", (_, { words }) => {
  const spellings = Object.values(words).flatMap((glossary) => [...entriesOf(glossary)].map(([spelling]) => spelling));
  const part = fc.oneof(fc.constantFrom(...spellings), fc.constantFrom(",", "(", ")", ":", "。", "12", "Vite", "、"));
  const text = fc
    .tuple(fc.array(part, { maxLength: 12 }), fc.constantFrom("", " "))
    .map(([parts, gap]) => parts.join(gap));
  const property = fc.property(text, text, (before, after) => {
    const english = toEnglish(`${before} \`a, b.c\` ${after}`);
    expect(english).toContain("`a, b.c`");
    expect(english).not.toMatch(/undefined|NaN/);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("arbitrary text never throws", () => {
  const property = fc.property(
    fc.string({ unit: "binary" }),
    fc.constantFrom("항상", "しない", "不要", "nunca el "),
    (text, word) => {
      expect(toEnglish(word + text)).toBeTypeOf("string");
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
