import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { ExpectedError } from "../expected-error.js";

/** Starts a server and gives its address. */
export async function listen(server: Server, host: string, port: number): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new ExpectedError(`PORT ${port} is in use. Stop what uses it, or choose another.`);
    if (code === "EACCES") throw new ExpectedError(`PORT ${port} needs more privileges. Choose one above 1023.`);
    throw new ExpectedError(`HOST is no address of this machine (${code}). Try 127.0.0.1, or 0.0.0.0 for all.`);
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}
