import { expect, test } from "vitest";
import { HANDLED_EVENTS } from "../../src/app/events.js";
import { broken, world } from "../github/world.js";
import { readDescription } from "./description.js";

test("every event that the App handles is as GitHub's webhook schemas say", async () => {
  const { description, faultsIn } = readDescription("@octokit/openapi-webhooks");
  const { repository, open } = await world();
  const pull = await open(broken("setup"));
  const group = await pull.enqueue({ "a.ts": "" });
  const events = [
    ...["opened", "reopened", "ready_for_review", "synchronize", "edited", "closed"].map((name) => pull.event(name)),
    repository.click(pull.checkRun, "dana"),
    repository.click(pull.checkRun, "dana", "accept"),
    repository.rerunSuite(pull.headSha, "dana"),
    group.event("checks_requested"),
    group.event("destroyed"),
    await repository.push("main", { "b.ts": "" }),
  ];
  const nameOf = ({ name, payload }) => [name, payload.action].filter(Boolean).join(".");
  // The published schemas do not describe `stacked` yet.
  expect(events.map(nameOf)).toEqual(HANDLED_EVENTS.filter((name) => name !== "pull_request.stacked"));
  const faults = events.flatMap((event) => {
    const { content } = description.webhooks[nameOf(event).replace(/[._]/g, "-")].post.requestBody;
    const found = faultsIn(content["application/json"].schema, JSON.parse(JSON.stringify(event.payload)));
    return found.map(({ instancePath, message }) => `${nameOf(event)} ${instancePath} ${message}`);
  });
  expect(faults).toEqual([]);
});
