import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export type Metrics = ReturnType<typeof createMetrics>;

const SECONDS = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 10, 30, 120];

/** No label names a repository or a pull request: the route is open, and there would be no end of series. */
export function createMetrics() {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string) => ({ name: `context_review_${name}`, help, registers: [registry] });
  const histogram = (name: string, help: string) => new Histogram({ ...named(name, help), buckets: SECONDS });
  const counter = <Label extends string>(name: string, help: string, label: Label) =>
    new Counter({ ...named(name, help), labelNames: [label] });
  return {
    registry,
    deliveries: counter("deliveries_total", "Webhook deliveries, by the status of the answer.", "status"),
    acknowledgement: histogram("acknowledgement_seconds", "Time to answer a delivery."),
    jobs: counter("jobs_total", "Attempts at a job, by how they ended.", "outcome"),
    jobTime: histogram("job_seconds", "Time of one attempt at a job."),
    analysisTime: histogram("analysis_seconds", "Time to analyse a change, without waits for GitHub or a worker."),
    requests: counter("github_requests_total", "Requests to GitHub, by status; 0 is no answer.", "status"),
    recovered: counter("recovered_total", "Deliveries asked for again, and pull requests queued by recovery.", "kind"),
    backlog: new Gauge(named("queue_depth", "Pull requests, commits, branches and merge groups with work to do.")),
  };
}
