import { randomUUID } from "node:crypto";
import { Webhooks } from "@octokit/webhooks";
import type { LocalGitHub } from "./index.js";
import { timestamp } from "./shapes.js";

export interface WebhookEvent {
  name: string;
  payload: { action?: string; installation?: { id: number }; repository?: { id: number } };
}

export interface Delivery {
  /** Above 2^53, as GitHub's can be. */
  id: bigint;
  guid: string;
  event: WebhookEvent;
  redelivery: boolean;
  deliveredAt: string;
  /** 0 when nothing answered. */
  status: number;
  milliseconds: number;
}

const DEADLINE_MS = 10_000;

export async function deliver(github: LocalGitHub, event: WebhookEvent, repeats?: string): Promise<Delivery> {
  const guid = repeats ?? randomUUID();
  const body = JSON.stringify(event.payload);
  const headers = {
    "content-type": "application/json",
    "x-github-event": event.name,
    "x-github-delivery": guid,
    "x-hub-signature-256": await new Webhooks({ secret: github.app.webhookSecret }).sign(body),
  };
  const url = typeof github.webhookUrl === "function" ? github.webhookUrl() : github.webhookUrl;
  const start = performance.now();
  const status = url ? await post(url, { headers, body }) : 0;
  const milliseconds = performance.now() - start;
  const id = 2n ** 60n + BigInt(github.nextId());
  const delivery = {
    id,
    guid,
    event,
    redelivery: repeats !== undefined,
    deliveredAt: timestamp(),
    status,
    milliseconds,
  };
  github.deliveries.push(delivery);
  return delivery;
}

async function post(url: string, request: RequestInit): Promise<number> {
  try {
    const response = await fetch(url, { ...request, method: "POST", signal: AbortSignal.timeout(DEADLINE_MS) });
    await response.arrayBuffer();
    return response.status;
  } catch {
    return 0;
  }
}
