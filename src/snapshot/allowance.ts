import { MAX_CONTEXT_FILES, MAX_FILE_BYTES, MAX_REVIEW_BYTES } from "../limits.js";
import { formatNumber } from "../text/wording.js";

const MIB = 1024 * 1024;
const MOST_FILES_AFTER_GIVING_UP = 100;

export function sizeRefusal(size: number): string | undefined {
  if (size <= MAX_FILE_BYTES) return undefined;
  return `it has ${formatNumber(size)} bytes, over the limit of ${MAX_FILE_BYTES / MIB} MiB for one file`;
}

/** How much one review may still read. */
export class Allowance {
  readonly #paths = new Set<string>();
  #bytes = 0;
  #mostFiles = MAX_CONTEXT_FILES;

  /** Lowers the limit for a review that is sure to fail by its number of files, so that it fails quickly. */
  giveUp(): void {
    this.#mostFiles = MOST_FILES_AFTER_GIVING_UP;
  }

  /** Books a file, or says which limit it would pass. */
  refusal(path: string, size = 0): string | undefined {
    if (!this.#paths.has(path) && this.#paths.size >= this.#mostFiles) {
      return `it is past the limit of ${formatNumber(MAX_CONTEXT_FILES)} context files`;
    }
    if (this.#bytes + size > MAX_REVIEW_BYTES) {
      return `it is past the limit of ${MAX_REVIEW_BYTES / MIB} MiB of text for one review`;
    }
    this.#paths.add(path);
    this.#bytes += size;
    return undefined;
  }
}
