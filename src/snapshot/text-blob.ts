import { isUtf8 } from "node:buffer";
import { LRUCache } from "lru-cache";
import { decode } from "../text/decode.js";
import { countTokens } from "../text/tokens.js";
import { blobId } from "../tree/blob-id.js";
import { createMemo } from "./memo.js";

/** Thrown by an analysis that can tell from a blob's text that it would take too much work. */
export class TooComplex extends Error {
  /** The id of the file's blob, also where the analysis was of an excerpt. */
  readonly id: string;

  constructor(blob: TextBlob, reason: string) {
    super(reason);
    this.id = blob.id.replace(/\/.*/, "");
  }
}

// A byte-order mark, or letters that each have a NUL beside them, which alone is valid UTF-8 too.
const UTF_16_START = /^(?:\xff\xfe|\xfe\xff|(?:[^\0]\0){8}|(?:\0[^\0]){8})/;

/** The content of one file. It knows no path, so every commit that holds the same bytes shares it and its analyses. */
export class TextBlob {
  readonly text: string;
  readonly isUtf8: boolean;
  readonly hasByteOrderMark: boolean;
  readonly memo = createMemo();

  constructor(
    readonly id: string,
    readonly bytes: Uint8Array,
    private readonly cache = new BlobCache(),
    /** The real size in bytes, also of a blob that is unread. */
    readonly size = bytes.length,
    /** The limit that kept it from being read. Its bytes and text are then empty. */
    readonly unread?: string,
  ) {
    this.text = decode(bytes);
    this.isUtf8 = isUtf8(bytes);
    this.hasByteOrderMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  }

  /** Agents decode such a file as UTF-8 all the same, and so does `text`. */
  get isUtf16(): boolean {
    return UTF_16_START.test(Buffer.from(this.bytes.subarray(0, 16)).toString("latin1"));
  }

  /** Line `n` is at index `n - 1`. A final newline adds no line. */
  get lines(): readonly string[] {
    return linesOf(this);
  }

  /** The blob with this text, and whatever is known about it already. */
  withText(text: string): TextBlob {
    const bytes = Buffer.from(text);
    return this.cache.add(blobId(bytes), bytes);
  }

  /** A part of this blob, made once for each name. */
  excerpt(name: string, text: () => string): TextBlob {
    const id = `${this.id}/${name}`;
    return this.cache.get(id) ?? this.cache.add(id, Buffer.from(text()));
  }

  /** The tokens of text taken from this blob, counted once. */
  tokens(text = this.text): number {
    // A final newline is how a file was saved, not something that it says.
    return this.memo(text, () => countTokens(text.trimEnd()));
  }
}

/** Makes an analysis run once for each blob. It must depend on nothing but the blob. */
export function perBlob<T>(analysis: (blob: TextBlob) => T): (blob: TextBlob) => T {
  return (blob) => blob.memo(analysis, () => analysis(blob));
}

const linesOf = perBlob(({ text }) => (text ? text.replace(/\n$/, "").split("\n") : []));

// A parsed blob weighs about 50 times its bytes, and most are never parsed.
const CACHED_BYTES = 3_000_000;

/** Blobs with their analyses. Each review makes its own, unless its caller keeps one from push to push. */
export class BlobCache {
  readonly #blobs: LRUCache<string, TextBlob>;

  constructor(maxBytes = CACHED_BYTES) {
    this.#blobs = new LRUCache({ maxSize: maxBytes, sizeCalculation: ({ size }) => size + 200 });
  }

  get(id: string): TextBlob | undefined {
    return this.#blobs.get(id);
  }

  add(id: string, bytes: Uint8Array): TextBlob {
    const blob = this.get(id) ?? new TextBlob(id, bytes, this);
    this.#blobs.set(id, blob);
    return blob;
  }
}

export function blobOfText(text: string): TextBlob {
  const bytes = Buffer.from(text);
  return new TextBlob(blobId(bytes), bytes);
}
