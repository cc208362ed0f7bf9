/** A fault in the input or the surroundings. Its message names the cause and the remedy, so it needs no stack trace. */
export class ExpectedError extends Error {
  override name = "ExpectedError";
}
