import { defineConfig } from "vitest/config";

// These change their process: its modules, dispatcher, mocked hosts or variables.
const ISOLATED = ["test/app/{attempt,proxy}.test.ts", "test/github/client.test.ts", "test/judge/endpoint.test.ts"];

export default defineConfig({
  // Without "development", under which the Markdown parser checks and logs its every step.
  ssr: { resolve: { conditions: ["node"] } },
  test: {
    setupFiles: ["test/support/loopback-only.ts"],
    // The slowest files mostly wait for servers, so no core is kept free.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      // Loading the sources takes longer than most files' tests, so the files share their process.
      { extends: true, test: { name: "shared", include: ["test/**/*.test.ts"], exclude: ISOLATED, isolate: false } },
      { extends: true, test: { name: "isolated", include: ISOLATED } },
    ],
  },
});
