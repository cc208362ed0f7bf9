import type { EmitterWebhookEvent } from "@octokit/webhooks";
import type { Probot } from "probot";
import type { Answer, Delivery } from "./http-server.js";
import { QueueFailure } from "./jobs.js";

/** Checks a delivery's signature and hands it to Probot. Any answer but a 2xx lets recovery ask for it again. */
export async function receive({ webhooks }: Probot, { id, event, signature, body }: Delivery): Promise<Answer> {
  // `verify` throws on an empty body.
  if (!(await webhooks.verify(body, signature).catch(() => false))) {
    return { status: 401, text: "The signature does not match. WEBHOOK_SECRET must be the App's webhook secret." };
  }
  const payload = objectIn(body);
  if (!payload) return { status: 400, text: "The body is not a JSON object." };
  try {
    await webhooks.receive({ id, name: event, payload } as EmitterWebhookEvent);
    return { status: 202, text: "Accepted." };
  } catch (error) {
    const causes = error instanceof AggregateError ? error.errors : [error];
    return causes.some((cause) => cause instanceof QueueFailure)
      ? { status: 503, text: "The queue cannot be reached." }
      : { status: 400, text: "The payload lacks a field that this event has on GitHub." };
  }
}

function objectIn(json: string): object | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return value && typeof value === "object" && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
