import { newCheckRun, updateCheckRun } from "../check-runs.js";
import { type Call, found, page, Refusal, type Route } from "../http.js";

function runOf({ repository, params }: Call) {
  return found(repository.checkRuns.find(({ id }) => id === Number(params.check_run_id)));
}

export const checkRoutes: Route[] = [
  {
    route: "POST /repos/{owner}/{repo}/check-runs",
    needs: "checks=write",
    status: 201,
    async answer(call) {
      const run = updateCheckRun(await newCheckRun(call), call.body);
      call.repository.checkRuns.push(run);
      return run;
    },
  },
  { route: "GET /repos/{owner}/{repo}/check-runs/{check_run_id}", needs: "checks=read", answer: runOf },
  {
    route: "PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}",
    needs: "checks=write",
    answer(call) {
      const run = runOf(call);
      if (run.app.id !== call.caller.app?.id) throw new Refusal(403, "Invalid app_id: another app created this run");
      return updateCheckRun(run, call.body);
    },
  },
  {
    route: "GET /repos/{owner}/{repo}/commits/{ref}/check-runs",
    needs: "checks=read",
    answer(call) {
      const query = call.url.searchParams;
      const fits = (key: string, value: unknown) => !query.has(key) || query.get(key) === String(value);
      const all = call.repository
        .runsOn(call.params.ref ?? "")
        .filter(
          ({ name, app, status }) => fits("check_name", name) && fits("app_id", app.id) && fits("status", status),
        );
      const latest = new Map(all.map((run) => [`${run.app.id} ${run.name}`, run]));
      const runs = (query.get("filter") === "all" ? all : [...latest.values()]).reverse();
      return { total_count: runs.length, check_runs: page(call, runs) };
    },
  },
];
