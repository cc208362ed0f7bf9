/** Builds a value when it is first needed, so that a run which needs none does not pay for it at start-up. */
export function lazily<T>(build: () => T): () => T {
  let built: T | undefined;
  return () => {
    built ??= build();
    return built;
  };
}
