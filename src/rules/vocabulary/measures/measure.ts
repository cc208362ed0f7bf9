import type { Phrases } from "../topic.js";

/** A number that projects commonly set. */
export interface Measure {
  /** The dimensions that it comes in, or the nouns that it counts. */
  units: string[];
  /** One of these must stand in the sentence. */
  needs: Phrases;
  /** Wording after which a bare number is this measure. */
  keys?: Phrases;
  /** One of these must stand there too, whether the number has a unit or a key. */
  beside?: Phrases;
  /** Further words that name the measure itself, so they do not narrow a rule. */
  about: Phrases;
  /** What a number without a bound means. Default: exactly that. */
  bound?: "min" | "max";
  /** A number outside these is something else. */
  within?: [number, number];
  /** Files also quote the present figure, so a number is a rule only with a bound or in an order. */
  isAlsoReported?: boolean;
  /** A project sets it for many things, so two rules must be about the same one. */
  isPerThing?: boolean;
}

/** A measure that is a bare number after its name, or counts one of `units`. */
export function named(keys: Phrases, about: Phrases, more: Partial<Measure> = {}): Measure {
  return { units: [], needs: keys, keys, about, ...more };
}

/** A measure that always comes with its unit. */
export function measured(units: string, needs: Phrases, about: Phrases, more: Partial<Measure> = {}): Measure {
  return { units: units.split(", "), needs, about, ...more };
}
