import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const KEEP = "The ledger forgets nothing.";
export const PURGE = "Purge ledger entries once they are a year old.";

/** The first row of a question that holds `quote`, as a model would cite it. */
export function cite(question, quote) {
  const row = question.split("\n").find((line) => /^\d/.test(line) && line.includes(quote));
  return row && { line: Number.parseInt(row, 10), quote };
}

/** Answers a question with one finding, if it shows both quotations. */
export const finds =
  (statement, against, { also = [], ...rest } = {}) =>
  (question) => {
    const finding = { statement: cite(question, statement), against: cite(question, against), reason: "They differ." };
    const complete = { ...finding, also: also.map((quote) => cite(question, quote)), ...rest };
    return JSON.stringify({ findings: finding.statement && finding.against ? [complete] : [] });
  };

export const findsNothing = () => '{"findings":[]}';

/** A model in this process. `questions` holds the text of all that it was sent. */
export function scripted(answer = findsNothing, settings = {}) {
  const judge = {
    model: "scripted",
    always: true,
    questions: [],
    answer,
    async ask({ text }) {
      judge.questions.push(text);
      const reply = judge.answer(text);
      return typeof reply === "string" ? { text: reply } : reply;
    },
    ...settings,
  };
  return judge;
}

export function answersInMemory() {
  const stored = new Map();
  return {
    stored,
    recall: async () => stored,
    keep(answers) {
      for (const [key, answer] of answers) stored.set(key, answer);
    },
  };
}

export const completion = (content, rest = {}) => ({ body: { choices: [{ message: { content }, ...rest }] } });

/** An endpoint on loopback. `answer` gives the model's text, or `{ status, headers, body }`. */
export async function endpoint(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    requests.push({ url: request.url, headers: request.headers, body });
    const reply = await answer(body.messages[1].content, body);
    const { status = 200, headers, body: sent = {} } = typeof reply === "string" ? completion(reply) : reply;
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(sent));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  return { url, model: "local", requests, env: { JUDGE_URL: url, JUDGE_MODEL: "local" } };
}
