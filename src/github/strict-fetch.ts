const TIMEOUT_MS = 30_000;
const WITHOUT_BODY = [204, 205, 304];

/** Octokit turns a cut-off body into an empty answer, which a gate would read as "no changes". Here it throws. */
export const strictFetch: typeof fetch = async (url, init) => {
  // AbortSignal.any would do, but on Node 20 it leaks through a long-lived signal and lets a timeout be collected.
  const controller = new AbortController();
  const abort = () => controller.abort(init?.signal?.reason);
  const timer = setTimeout(() => controller.abort(new Error("GitHub did not answer in time.")), TIMEOUT_MS);
  if (init?.signal?.aborted) abort();
  init?.signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(url, { ...init, signal: controller.signal });
    // An archive is too large to hold, and whoever reads it notices where it ends.
    if (response.ok && /\/tarball\/[\da-f]{40,}$/.test(String(url))) return response;
    const body = await response.arrayBuffer();
    const whole = new Response(WITHOUT_BODY.includes(response.status) ? null : body, response);
    return Object.defineProperty(whole, "url", { value: response.url });
  } finally {
    clearTimeout(timer);
    init?.signal?.removeEventListener("abort", abort);
  }
};
