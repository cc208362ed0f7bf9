// How requests reach GitHub: its address, the proxy and `fetch`.
import { addressFrom, addressIn, type Environment } from "../environment.js";
import { ExpectedError } from "../expected-error.js";

const TIMEOUT_MS = 30_000;
const WITHOUT_BODY = [204, 205, 304];

/** Without a final slash. */
export function apiUrlFrom(env: Environment): string {
  const url = new URL(addressFrom(env, "GITHUB_API_URL") ?? "https://api.github.com");
  if (url.username || url.password || url.search || url.hash) {
    throw new ExpectedError("GITHUB_API_URL must have only a host and a path, such as https://HOST/api/v3.");
  }
  return url.href.replace(/\/+$/, "");
}

/** Node's `fetch` ignores HTTPS_PROXY and NO_PROXY. This makes every later https request of the process obey them. */
export async function useProxy(env: Environment): Promise<void> {
  const httpsProxy = (env.https_proxy || env.HTTPS_PROXY)?.trim();
  if (!httpsProxy) return;
  // By its default export, which is all that a bundled CommonJS package has.
  const { EnvHttpProxyAgent, setGlobalDispatcher } = (await import("undici")).default;
  // Like curl, it takes an address without a scheme.
  const address = httpsProxy.includes("://") ? httpsProxy : `http://${httpsProxy}`;
  if (!addressIn(address)) {
    throw new ExpectedError("HTTPS_PROXY must be an address such as http://proxy.example.com:3128.");
  }
  const noProxy = env.no_proxy || env.NO_PROXY || "";
  setGlobalDispatcher(new EnvHttpProxyAgent({ httpsProxy: address, httpProxy: "", noProxy }));
}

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
