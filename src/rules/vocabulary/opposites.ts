import type { Topic } from "./topic.js";

function opposites(about: string, ...options: string[]): Topic {
  return { options, about, needsSubject: true };
}

/** Qualities that exclude each other for any one thing. Two rules must name the same thing to conflict. */
export const OPPOSITES: Record<string, Topic> = {
  "letter case": opposites(
    "letter, first, character",
    "uppercase, upper case, capitalize, capital letter, all caps, a capital",
    "lowercase, lower case",
    "sentence case",
    "title case",
  ),
  separator: opposites(
    "separate, separator, name",
    "underscores, snake_case",
    "hyphens, hyphenate, dash, kebab-case",
    "dots, dot-separated",
    "colons",
  ),
  "place in a file": opposites("module", "the top, beginning, at the start", "the bottom, at the end"),
  "sort order": opposites(
    "sort, order",
    "ascending, oldest first, chronological",
    "descending, newest first, reverse chronological",
  ),
  timing: opposites(
    "process, send",
    "synchronous, synchronously, blocking, inline in the request",
    "asynchronous, asynchronously, async, in the background, background job, non-blocking",
  ),
  loading: opposites("load, import", "lazy, lazily, on demand", "eager, eagerly, up front, at startup"),
  necessity: opposites("", "nullable", "non-nullable, `not null`, non-null"),
  mutability: opposites("", "mutable, in place", "immutable"),
  linking: opposites("link", "static, statically", "dynamic, dynamically"),
  explicitness: opposites("", "explicit, explicitly", "implicit, inferred, infer, inference"),
  "side of the wire": opposites(
    "render, side",
    "on the server, server-side, on the backend",
    "on the client, client-side, in the browser, on the frontend",
  ),
  "path form": opposites("path, url, link", "absolute", "relative"),
  "data format": opposites(
    "format, store, serialize, encode, export, output, return",
    "json",
    "yaml",
    "xml",
    "toml",
    "csv",
    "markdown",
    "restructuredtext, rst",
    "asciidoc",
  ),
  "image format": opposites(
    "format, store, export, image, serve, convert",
    "png",
    "svg",
    "webp",
    "jpeg, jpg",
    "avif",
    "pdf",
  ),
  "data type": opposites(
    "type, store, column, serialize, send, return",
    "strings",
    "integers, int, as number, as a number, numeric",
    "floats",
    "booleans",
  ),
  "HTTP method": opposites(
    "http, request, function, verb, endpoint",
    "`put`, Put",
    "`patch`, Patch",
    "`post`, Post",
    "`get`, Get",
  ),
  "log level": opposites(
    "log, level",
    "debug level, `debug`, at debug",
    "info level, `info`, at info",
    "warning level, `warn`, `warning`, at warn, at warning, warn level",
    "error level, at error",
  ),
  "output stream": opposites("print, output, log, send", "stdout, standard output", "stderr, standard error"),
  "empty result": opposites(
    "return",
    "null, nil, `none`",
    "an empty collection, empty list, empty array, empty collection, empty slice, empty string, `[]`",
  ),
  "unit of time": opposites("store, unit, measure", "in seconds", "in milliseconds, in ms"),
  "unit system": opposites(
    "unit, store, measure, display",
    "metric unit, si unit, celsius, kilometre, kilometer, metres, meters",
    "imperial, fahrenheit, miles, feet",
  ),
  "angle unit": opposites("unit, store", "radians", "degrees"),
  indexing: opposites(
    "index, number",
    "zero-based, 0-based, 0-indexed, zero-indexed",
    "one-based, 1-based, 1-indexed, one-indexed",
  ),
  "byte order": opposites("byte, order", "little-endian", "big-endian, network byte order"),
  passing: opposites("parameter, receiver", "by value, value receiver", "by reference, by pointer, pointer receiver"),
  arguments: opposites(
    "parameter",
    "positional",
    "keyword argument, named argument, keyword-only, named parameter, options object",
  ),
  construct: opposites("", "structs", "classes"),
  allocation: opposites("allocate, memory", "on the heap, heap-allocated", "on the stack, stack-allocated"),
  alignment: opposites(
    "align, text",
    "left-aligned, on the left, left-align",
    "right-aligned, on the right, right-align",
    "centered, centred",
  ),
  orientation: opposites("lock, screen", "portrait", "landscape"),
  "default state": opposites(
    "",
    "on by default, enabled by default, opt-out",
    "off by default, disabled by default, opt-in",
  ),
  affix: opposites("", "leading, prefix", "trailing, suffix"),
  tone: opposites("tone, register, voice", "formal, polite, honorific", "informal, casual, conversational"),
  "on failure": opposites(
    "error, missing, process, startup, app, boot, invalid",
    "fail fast, fail loudly, crash, abort, fail closed, halt, refuse to start",
    "carry on, continue, keep going, fail open, fallback, default value, degrade gracefully",
  ),
  "unit of a file": opposites(
    "",
    "its own file, separate file, one per file, own module",
    "a single file, same file, one file, inline",
  ),
};
