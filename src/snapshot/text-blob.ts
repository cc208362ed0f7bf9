import { countTokens } from "../text/tokens.js";
import { blobId } from "../tree/blob-id.js";
import { type Decoded, decode, type Encoding } from "./decode.js";

/** Runs work on a blob under the deadline for one file. The shell supplies it, since the core has no clock. */
export type Guard = <T>(blob: TextBlob, work: () => T) => T;

/** Thrown by an analysis that can tell at once that it would pass the deadline. */
export class NestedTooDeeply extends Error {}

/** The content of one file. It knows no path, so every commit that holds the same bytes shares it and its analyses. */
export class TextBlob implements Decoded {
  readonly text: string;
  readonly encoding: Encoding;
  readonly hasByteOrderMark: boolean;
  #lines?: readonly string[];
  readonly #tokens = new Map<string, number>();

  constructor(
    readonly id: string,
    readonly bytes: Uint8Array,
    private readonly guard: Guard,
    /** The real size in bytes, also of a blob that is unread. */
    readonly size = bytes.length,
    /** The limit that kept it from being read. Its bytes and text are then empty. */
    readonly unread?: string,
  ) {
    ({ text: this.text, encoding: this.encoding, hasByteOrderMark: this.hasByteOrderMark } = decode(bytes));
  }

  /** Line `n` is at index `n - 1`. A final newline adds no line. */
  get lines(): readonly string[] {
    this.#lines ??= this.text ? this.text.replace(/\n$/, "").split("\n") : [];
    return this.#lines;
  }

  /** Runs work whose cost this file's author controls, such as matching its globs, under the deadline. */
  analyse<T>(work: () => T): T {
    return this.guard(this, work);
  }

  /** Another blob, under the same deadline. */
  withText(text: string): TextBlob {
    const bytes = Buffer.from(text);
    return new TextBlob(blobId(bytes), bytes, this.guard);
  }

  /** The tokens of text taken from this blob, counted once. */
  tokens(text = this.text): number {
    let count = this.#tokens.get(text);
    if (count === undefined) {
      // A final newline is how a file was saved, not something that it says.
      count = this.analyse(() => countTokens(text.trimEnd()));
      this.#tokens.set(text, count);
    }
    return count;
  }
}

/** Makes an analysis run once per blob, under the deadline. It must depend on nothing but the blob. */
export function perBlob<T>(analysis: (blob: TextBlob) => T): (blob: TextBlob) => T {
  const results = new WeakMap<TextBlob, T>();
  return (blob) => {
    if (!results.has(blob))
      results.set(
        blob,
        blob.analyse(() => analysis(blob)),
      );
    return results.get(blob) as T;
  };
}
