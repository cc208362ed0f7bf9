import { canSee } from "../auth.js";
import { found, linkTo, page, pageSize, Refusal, type Route } from "../http.js";
import { appJson, installationJson, timestamp } from "../shapes.js";
import type { Delivery } from "../webhooks.js";

const HOUR_MS = 3_600_000;

export const appRoutes: Route[] = [
  { route: "GET /app", needs: "jwt", answer: ({ github }) => appJson(github) },
  {
    route: "GET /app/installations",
    needs: "jwt",
    answer: (call) => page(call, call.github.installations).map((each) => installationJson(call.github, each)),
  },
  {
    route: "POST /app/installations/{installation_id}/access_tokens",
    needs: "jwt",
    status: 201,
    answer({ github, params }) {
      const installation = found(github.installations.find(({ id }) => id === Number(params.installation_id)));
      return {
        token: github.installationToken(installation),
        expires_at: timestamp(Date.now() + HOUR_MS),
        permissions: installation.permissions,
        repository_selection: "all",
      };
    },
  },
  {
    route: "GET /app/hook/deliveries",
    needs: "jwt",
    answer(call) {
      const { deliveries } = call.github;
      const end = Number(call.url.searchParams.get("cursor")?.replace("v1_", "") ?? deliveries.length);
      const start = Math.max(0, end - pageSize(call));
      if (start) call.headers.link = linkTo(call, "next", "cursor", `v1_${start}`);
      return Buffer.from(`[${deliveries.slice(start, end).reverse().map(deliveryText).join()}]`);
    },
  },
  {
    route: "POST /app/hook/deliveries/{delivery_id}/attempts",
    needs: "jwt",
    status: 202,
    answer({ github, params }) {
      void github.redeliver(found(github.deliveries.find(({ id }) => String(id) === params.delivery_id)));
      return {};
    },
  },
  {
    route: "GET /installation/repositories",
    needs: "token",
    answer(call) {
      const all = [...call.github.repositories.values()].filter(
        (each) => each.installation === call.caller.installation,
      );
      const repositories = page(call, all).map(({ json, pulls }) => ({
        ...json,
        open_issues_count: pulls.filter(({ state }) => state === "open").length,
      }));
      return { total_count: all.length, repositories };
    },
  },
  {
    route: "GET /orgs/{org}/repos",
    needs: "token",
    answer(call) {
      const all = [...call.github.repositories.values()].filter(({ owner }) => owner === call.params.org);
      found(all[0]);
      return page(
        call,
        all.filter((each) => canSee(call.caller, each)),
      ).map(({ json }) => json);
    },
  },
  {
    route: "GET /user",
    needs: "token",
    answer({ github, caller }) {
      if (caller.app) throw new Refusal(403, "Resource not accessible by integration");
      const profile = { name: null, bio: null, blog: null, company: null, email: null, hireable: null, location: null };
      const counts = { followers: 0, following: 0, public_gists: 0, public_repos: 0 };
      return {
        ...github.user(caller.login),
        ...profile,
        ...counts,
        created_at: timestamp(0),
        updated_at: timestamp(0),
      };
    },
  },
];

// By hand, because JSON.stringify refuses a bigint.
function deliveryText({ id, guid, event, redelivery, deliveredAt, status, milliseconds }: Delivery): string {
  const { action = null, installation, repository } = event.payload;
  const rest = JSON.stringify({
    guid,
    delivered_at: deliveredAt,
    redelivery,
    duration: milliseconds / 1000,
    status: status === 0 ? "failed to connect to host" : status < 300 ? "OK" : `Invalid HTTP Response: ${status}`,
    status_code: status,
    event: event.name,
    action,
    installation_id: installation?.id ?? null,
    repository_id: repository?.id ?? null,
  });
  return `{"id":${id},${rest.slice(1)}`;
}
