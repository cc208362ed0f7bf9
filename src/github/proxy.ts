import type { Environment } from "../environment.js";
import { ExpectedError } from "../expected-error.js";

/** Node's `fetch` ignores HTTPS_PROXY and NO_PROXY. This makes every later https request of the process obey them. */
export async function useProxy(env: Environment): Promise<void> {
  const httpsProxy = (env.https_proxy || env.HTTPS_PROXY)?.trim();
  if (!httpsProxy) return;
  const { EnvHttpProxyAgent, setGlobalDispatcher } = await import("undici");
  // Like curl, it takes an address without a scheme.
  const address = httpsProxy.includes("://") ? httpsProxy : `http://${httpsProxy}`;
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new ExpectedError("HTTPS_PROXY must be an address such as http://proxy.example.com:3128.");
  }
  const noProxy = env.no_proxy || env.NO_PROXY || "";
  setGlobalDispatcher(new EnvHttpProxyAgent({ httpsProxy: address, httpProxy: "", noProxy }));
}
