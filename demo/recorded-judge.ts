// Stands in for a model, so that the demo needs none. It gives one answer, which a model wrote for the sample's question.

import { createServer } from "node:http";
import { listen } from "../src/app/listen.js";

const RECORDED = {
  findings: [
    {
      statement: { line: 3, quote: "Money is a whole number of cents" },
      against: { line: 7, quote: "Math.round(euros * 100) / 100" },
      also: [],
      reason: "The change keeps amounts as euros with two decimals, so money is no longer counted in whole cents.",
      replacement: "Money is a number of euros, rounded to two decimals",
    },
  ],
};

export async function startRecordedJudge(): Promise<{ env: Record<string, string>; stop(): void }> {
  const completion = JSON.stringify({ choices: [{ message: { content: JSON.stringify(RECORDED) } }] });
  const server = createServer((request, response) => request.resume().on("end", () => response.end(completion)));
  const url = `${await listen(server, "127.0.0.1", 0)}/v1`;
  return { env: { JUDGE_URL: url, JUDGE_MODEL: "recorded answer" }, stop: () => server.close().closeAllConnections() };
}
