import { createHash } from "node:crypto";

/** The id that git gives these bytes. */
export function blobId(bytes: Uint8Array, algorithm: "sha1" | "sha256" = "sha1"): string {
  return createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

export function algorithmOf(objectId: string): "sha1" | "sha256" {
  return objectId.length > 40 ? "sha256" : "sha1";
}
