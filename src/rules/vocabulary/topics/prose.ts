import type { Topic } from "../topic.js";

/** How documents, comments and messages are worded. */
export const PROSE: Record<string, Topic> = {
  voice: { options: ["active voice", "passive voice"], about: "documentation, prose, sentence" },
  "Markdown headings": {
    options: ["ATX, atx", "setext, underlined"],
    about: "heading, markdown, header",
    needs: "heading, header",
  },
  clock: { options: ["24-hour", "12-hour"], about: "clock, format, display", needs: "clock, format" },
  "docstring format": {
    options: [
      "google style, google, google format, google docstring, google convention, `args:`, googledoc",
      "NumPy style, numpy, numpydoc, numpy format, numpy docstring, numpy convention",
      "reST style, sphinx style, restructuredtext, `:param`, sphinx format, sphinx, rest docstring",
    ],
    about: "docstrings, document, function, section, format, parameter, python, underlined, `parameters`, `returns`",
    needs:
      "docstring, numpydoc, document function, document every, document public, document all, document ... function, doc comment",
  },
  "heading case": {
    options: [
      "sentence case, only the first word, first word only, just the first word, like a sentence",
      `title case, every major word, each word, every word, each major word,
        (all|every|each) (the)? (major|main|significant|principal|important) word, headline case, headline style`,
    ],
    about: "heading, title, capitalize, documentation, header, word",
  },
  spelling: {
    options: [
      "american english, american spelling, us english, us spelling, en-us, american, us spelled, american-style, u.s. english",
      "british english, british spelling, uk english, uk spelling, en-gb, british, commonwealth spelling, british-style",
    ],
    about: "spell, english, documentation, text, prose, copy, comments, ui, user, facing, string",
  },
  "grammatical person": {
    options: [
      "second person, reader ... (as|with) (you|`you`)",
      "first person, yourself ... as (i|`i`)",
      "third person",
    ],
    about: "documentation, prose, reader, address, guide, speak, refer, voice",
  },
  "Markdown links": {
    options: [
      "inline links, inline-style, links ... inline, `[text](url)`",
      "reference links, reference-style, `[text][ref]`, links ... as references",
    ],
    about: "link, markdown, documentation, url, bottom, definition, `[text](url)`",
    needs: "link",
  },
  "date order": {
    options: [
      "YYYY-MM-DD, `yyyy-mm-dd`, aaaa-mm-dd, ISO 8601, iso date, iso format, year first",
      "`dd/mm/yyyy`, `dd/mm/aaaa`, `dd.mm.yyyy`, `dd-mm-yyyy`, day first, dd / mm / yyyy, day before the month",
      "`mm/dd/yyyy`, `mm-dd-yyyy`, month first, mm / dd / yyyy, month before the day",
    ],
    about: "date, format, display, show",
    needs: "date",
    yields: true,
  },
  "serial commas": {
    options: ["Oxford commas, serial comma, comma before the (final|last)"],
    about: "list, house, final, last, three, prose, documentation",
  },
  "mood of summaries": {
    options: ["imperative, as a command", "third person, descriptive mood, indicative"],
    about: "docstrings, summary, line, mood, verb, first, phrase",
    needs: "docstring, javadoc, doc comment, jsdoc",
  },
  "case of error messages": {
    options: [
      "lowercase, lower case, small letter",
      "capitalized, capitalize, capital letter, a capital, uppercase, sentence case, (full|complete) sentence",
    ],
    about: "error, message, string, text, letter, sentence, trailing periods, period, punctuation",
    needs: "error (message|string|text)",
    unless: "code, constant",
  },
  "closing periods": {
    options: [
      "a final period, (trailing|closing|final|ending|terminal) (period|punctuation|dot), full stop, (with|in) (a period|a dot|punctuation), no period",
    ],
    about: "line, sentence, text, trailing periods",
    facets: [
      "commit subjects, commit, subject",
      "error messages, error string, error text",
      "log messages, log line",
      "comments",
      "docstrings",
      "headings, title",
      "list items, bullet",
      "tooltips",
      "labels, button",
    ],
  },
  language: {
    options: [
      "english",
      "spanish, castellano",
      "korean",
      "japanese",
      "chinese, mandarin",
      "french",
      "german",
      "portuguese",
      "russian",
      "italian",
      "dutch",
      "vietnamese",
      "turkish",
    ],
    about: "language, user, text, message, name, simplified, brazilian, speak, title, description, word, prose, back",
    facets: [
      "replies, respond, answer, response, communicate, conversation, chat, talk, speak, explanation, communication, reply, address me",
      "commit messages, commit",
      "comments, docstring, javadoc",
      "documentation, docs, readme, document",
      "identifiers, variable, function name, naming",
      "pull requests, pr, prs",
      "interface text, ui, user-facing, label, copy",
      "logs",
      "error messages",
      "test names, test description, test title",
      "issues",
    ],
  },
};
