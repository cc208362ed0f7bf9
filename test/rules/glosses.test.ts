import { describe, expect, test } from "vitest";
import { toEnglish } from "../../src/rules/english.js";

const GLOSSES: Record<string, [sentence: string, english: string][]> = {
  "two negations cancel": [
    ["不能不写测试。", "you must write test."],
    ["型を付けないのは禁止。", "you must add type."],
    ["No dejes de ejecutar las pruebas.", "you must run the test."],
  ],
  "a negation stays with its own verb": [
    ["不要提交没有测试的代码。", "do not commit code without test."],
    ["테스트를 실행하지 않고 커밋하지 마세요.", "do not commit without running test."],
    ["Usa rebase para evitar conflictos.", "use rebase to avoid conflict."],
    ["不用写注释。", "no need to write comment."],
    ["不用 Lombok。", "do not use Lombok."],
  ],
  "what is already done is said": [
    ["不要修改已经合并的迁移文件。", "do not edit already merged migration file."],
    ["適用済みのマイグレーションは編集しないこと。", "do not edit already applied migration."],
    ["이미 적용된 마이그레이션은 수정하지 마세요.", "do not edit already applied migration."],
    ["No edites las migraciones ya aplicadas.", "do not edit the already applied migration."],
  ],
  "a condition needs no conjunction": [
    ["如果测试失败就停止。", "if test fails, stop."],
    ["每完成一个功能就自动提交。", "when finishing a feature, commit automatically."],
    ["Si falla la compilación, detente.", "if the build fails, stop."],
  ],
  "an exception is kept": [
    [
      "本番環境では、緊急時を除き直接 SQL を実行しない。",
      "unless urgent, do not run SQL in production environment directly.",
    ],
    ["コード生成には `make gen` 以外を使わないこと。", "use only `make gen` for code generation."],
  ],
  "a number finds its noun": [
    ["리뷰어를 최소 3명 지정하세요.", "assign at least 3 reviewer."],
    ["ログは 30 日間保持する。", "keep log for 30 days."],
    ["닉네임은 최대 10자로 제한한다.", "limit nickname to at most 10 characters."],
    ["验证码有效期为 5 分钟。", "verification code lifetime is 5 minutes."],
  ],
  "a topic is not the choice": [
    ["HTTP クライアントは ky に統一する。", "use ky for HTTP client."],
    ["权限控制使用 Spring Security。", "use Spring Security for permission control."],
  ],
  "a request to use a thing is no means": [
    ["pnpm을 사용해 주세요.", "use pnpm."],
    ["`eval` を使ってよい。", "you may use `eval`."],
  ],
  "names keep their order": [["Usa React Hook Form.", "use React Hook Form."]],
};

describe.each(Object.entries(GLOSSES))("%s", (_, glosses) => {
  test.each(glosses)("%s", (sentence, english) => {
    expect(toEnglish(sentence)).toBe(english);
  });
});

test.each(["Utilize dependency injection.", "Utilise caching helpers.", "No dependencies."])(
  "English stays: %s",
  (sentence) => {
    expect(toEnglish(sentence)).toBe(sentence);
  },
);
