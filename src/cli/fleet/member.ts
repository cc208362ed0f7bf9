import type { Profile } from "../../review/fleet.js";

/** One repository of a fleet, on disk or on GitHub. */
export interface Member {
  name: string;
  /** Finds the commit to audit, which is all that a cached repository costs. */
  open(): Promise<{
    /** All that the profile depends on, apart from `--org-policy` and this program. */
    key: unknown[];
    profile(): Promise<Profile>;
  }>;
}
