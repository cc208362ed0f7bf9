import { createPublicKey, generateKeyPairSync, randomBytes, verify } from "node:crypto";
import { Refusal } from "./http.js";
import type { Installation, Permissions, Repository } from "./repository.js";

export interface Caller {
  login: string;
  permissions: Permissions;
  /** Absent for a personal token. */
  app?: { id: number; slug: string };
  installation?: Installation;
}

let pem: string | undefined;

/** One key for the process, since making one is slow. */
export function privateKey(): string {
  pem ??= generateKeyPairSync("rsa", { modulusLength: 2048 })
    .privateKey.export({ type: "pkcs1", format: "pem" })
    .toString();
  return pem;
}

export function verifyJwt(jwt: string, appId: number): void {
  const [header, claims = "", signature = ""] = jwt.split(".");
  const key = createPublicKey(privateKey());
  if (!verify("sha256", Buffer.from(`${header}.${claims}`), key, Buffer.from(signature, "base64url"))) {
    throw new Refusal(401, "A JSON web token could not be decoded");
  }
  const { iss, exp } = JSON.parse(Buffer.from(claims, "base64url").toString());
  const secondsLeft = exp - Date.now() / 1000;
  if (Number(iss) !== appId) throw new Refusal(404, "Integration not found");
  if (!(secondsLeft > 0 && secondsLeft <= 600)) throw new Refusal(401, "The token's expiration time is not valid");
}

export class Tokens {
  readonly #callers = new Map<string, Caller>();

  issue(caller: Caller): string {
    const random = () => randomBytes(16).toString("base64url");
    // An installation's token has the form ghs_APPID_JWT.
    const token = caller.app ? `ghs_${caller.app.id}_eyJ${random()}.eyJ${random()}.${random()}` : `local_${random()}`;
    this.#callers.set(token, caller);
    return token;
  }

  callerOf(token: string): Caller {
    const caller = this.#callers.get(token);
    if (!caller) throw new Refusal(401, "Bad credentials");
    return caller;
  }

  /** Those of one installation, or all. */
  revoke(installation?: Installation): void {
    for (const [token, caller] of this.#callers) {
      if (!installation || caller.installation === installation) this.#callers.delete(token);
    }
  }
}

export function canSee({ installation }: Caller, repository: Repository): boolean {
  return !installation || installation === repository.installation;
}

export function permit(caller: Caller, needs: string): void {
  const [name = "", level] = needs.split("=");
  const granted = caller.permissions[name];
  if (!level || granted === "write" || granted === level) return;
  throw new Refusal(403, `Resource not accessible by ${caller.app ? "integration" : "personal access token"}`, {
    headers: { "x-accepted-github-permissions": needs },
  });
}
