export const CONFLICTS = {
  "double negations": [["Redis 的 key 不能没有过期时间。", "Redis 的 key 不要设置过期时间。"]],
  "unsaid objects": [["테스트가 실패하면 수정하지 마세요.", "테스트가 실패하면 수정하세요."]],
  standards: [["Node のバージョン管理は Volta に統一。", "Manage Node versions with nvm."]],
};

export const NEAR_MISSES = {
  "a purpose that avoids something": [
    ["Usa claves de idempotencia para evitar cobros dobles.", "Usa claves de idempotencia."],
  ],
  "a ban on committing untested code": [["테스트를 실행하지 않고 커밋하지 마세요.", "Always run the tests."]],
};
