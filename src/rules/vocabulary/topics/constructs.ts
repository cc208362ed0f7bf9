import type { Topic } from "../topic.js";

/** Rival constructs of one programming language. */
export const CONSTRUCTS: Record<string, Topic> = {
  "module system": {
    options: [
      "ES modules, esm, ecmascript module, es6 module, es import, `import`/`export`",
      "CommonJS, `require`, `module.exports`",
    ],
    about: "module, import, export, load, system, format",
  },
  "optional types": {
    options: ["`X | None`, `| none`, `t | none`, `str | none`, pipe syntax", "`Optional`, `typing.optional`"],
    about: "type, optional, nullable, annotation, union, hint",
  },
  "absent values": {
    options: ["`null`", "`undefined`"],
    about: "absent, missing, empty, return, absence, optional",
    needs: "absent, missing, absence, no value",
  },
  equality: {
    options: ["`===`, strict equality, triple equals", "`==`, loose equality"],
    about: "compare, comparison, equality",
  },
  iteration: {
    options: [
      "array methods, `map`, `.map`, `foreach`, `.foreach`, stream api, linq, comprehension",
      "loops, for loop, `for...of`, `for`, for-of, explicit loop",
    ],
    about: "iterate, iteration, array, collection, transform, list, loop",
    mixes: true,
  },
  "header guards": {
    options: ["`#pragma once`, pragma once", "include guards, `#ifndef`, header guard"],
    about: "header, guard",
  },
  reuse: { options: ["composition", "inheritance, base class"], about: "reuse, share, behaviour, class", mixes: true },
  "exception kind": {
    options: ["checked exceptions, checked", "unchecked exceptions, unchecked, runtime exception, runtimeexception"],
    about: "exception, error, custom, domain, extend, throw",
    needs: "exception",
  },
  "variable declarations": {
    options: ["`const`, `let`", "`var`"],
    about: "variable, declaration, binding, local",
    needs: "`const`, `let`, javascript, typescript, js",
    yields: true,
  },
  "array types": {
    options: ["`t[]`, `string[]`", "`array<t>`, `array<string>`"],
    about: "array, type, generic, shorthand",
  },
  "generic collections": {
    options: [
      "built-in generics, builtin generics, `list[str]`, `list[int]`, `dict[str`",
      "`typing.list`, `typing.dict`",
    ],
    about: "type, annotation, hint, collection, generic, type hint",
  },
  "C# namespaces": {
    options: ["file-scoped", "block-scoped, braced"],
    about: "namespace, declaration, type",
    needs: "namespace, `namespace`",
  },
  "R assignment": { options: ["`<-`", "`=`"], about: "assign, assignment, operator, r", needs: "assign, assignment" },
  "fixed sets": {
    options: ["enums, `enum`", "union types, literal union, string union, union of string, `as const`, const object"],
    about: "fixed, set, string, literal, constant, closed, status, object",
  },
  "object types": {
    options: ["interfaces, `interface`", "type aliases, `type`, `type` alias, types over, use types, prefer types"],
    about: "object, shape, type, describe, definition, data, structure",
    needs: `shape, alias, object type, to interfaces, over type, over interface, over \`type\`, over \`interface\`,
      not \`type\`, not \`interface\`, instead, rather, props, object`,
  },
  "log arguments": {
    options: [
      "lazy formatting, lazy `%s`, `%s` placeholders, parameterized logging, message templates",
      "f-strings, string interpolation, interpolated strings",
    ],
    about: "log, message, parameter, format",
    needs: "log, logging, logger",
  },
  exports: {
    options: [
      "named exports, export by name, exported by name",
      "default exports, `export default`, export default, default-export, as the default, as default, (a|one|single) default export, export ... by default",
    ],
    about: "export, module, import",
  },
  "import paths": {
    options: [
      "absolute, path alias, import alias, `@/`, `~/`, (full|fully qualified) (package|module|dotted) path, `package:`, from the (package|project) root",
      "relative, leading dot, `../`, relatively, `./`",
    ],
    about: "import, path, module, package, internal, sibling, alias, uri, project, root",
    needs: "import",
  },
  "function form": {
    options: [
      "arrow functions, arrow syntax, fat arrow, `const` arrow, arrows",
      "function declarations, function keyword, `function`, named function, `function` (keyword|declaration|statement)",
    ],
    about: "function, const, assign, top",
  },
  "asynchronous style": {
    options: [
      "async/await, `async`/`await`, `await`, async await",
      "promise chains, `.then`, then chain, .then(), promise chaining, chain promises, chain ... `.then`",
      "callbacks, completion handler",
    ],
    about: "async, flow, promise, chain, operation, logic",
    needs: "async, asynchronous, await, promise, `await`, `async`, `.then`",
  },
  "error signalling": {
    options: [
      `result values, \`result\`, result type, result object, \`either\`, error value, errors as values,
        error code, return an error, return errors, \`result<\`, (return|returned) ... as (a value|values),
        (ok|error|tagged) tuple, return code, status return, \`std::expected\``,
      "exceptions, throw, raise",
    ],
    about: "error, return, report, signal, expected, function, handling, subclass, fail, typed, custom, domain",
    needs: "error, failure, fail, exception, throw",
    lookalikes: "(no|without|any) exception, not an exception",
  },
  "string formatting": {
    options: [
      `f-strings, template literal, use string interpolation, with string interpolation,
        prefer string interpolation, template string, backticks, interpolated string`,
      "str.format, `.format`, `str.format`",
      "percent formatting, `%`, %-formatting, %-style",
      "concatenation, concatenate, (join|build|combine|concatenate) ... with `+`, `+` operator",
    ],
    about: "string, format, build, interpolate, interpolation, join, combine",
    needs: "string, f-string, formatting, literal, interpolate, interpolation",
  },
  "local types": {
    options: [
      "`var`, type inference, `auto`, let the compiler infer",
      `explicit types, explicit type name, spell out the type, spell out their type, explicit type,
        explicitly typed, (write|spell) out ... type, (concrete|full) type name`,
    ],
    about: "local, variable, type, declaration",
    needs: "local, variable",
  },
  "return types": {
    options: [
      "explicit return types, (annotate|declare|specify|write|state|have|need|add) ... return type, return type annotation",
      "inferred return types, infer (the|their|its)? return type, return type ... (inferred|to inference|implicit)",
    ],
    about: "function, typescript, compiler, return types, type",
  },
  "arrow parameters": {
    options: [
      "always parenthesize, parenthesize, (with|in) (parentheses|parens), `(x) => x`",
      "without parentheses, no (parentheses|parens), bare, unparenthesized, `x => x`",
    ],
    about: "arrow, function, parameter, lone, sole, wrap",
    needs: "arrow, `x => x`, `(x) => x`",
  },
  "private members": {
    options: [
      "`#private`, hash private, `#` prefix, with `#`, `#field`, `#fields`, `#name`, `#` (field|syntax|private)",
      "`private` keyword, `private` modifier, typescript `private`, with `private`",
    ],
    about: "private, field, member, class, typescript, ecmascript, native",
  },
  "exits of a function": {
    options: [
      "early returns, return early, guard clause, (bail|exit) (out)? early, early exit",
      "a single return, (single|one) (`return`|return|exit), one point of exit, return (only)? once",
    ],
    about: "function, precondition, end, bottom, nest, fail, condition, exit, early returns, last",
    lookalikes: "(one|single) return (type|value)",
  },
  "conditional rendering": {
    options: ["the && operator, `&&`, `cond && <x />`, short-circuit, logical and", "ternaries, ternary"],
    about: "render, conditional, conditionally, jsx, `null`, operator, component",
    needs: "jsx, render, rendering",
  },
  "explicit receivers": {
    options: ["explicit self, `self.`, `this.`, `this->`, explicit (`self`|`this`), (omit|drop|write) (`self`|`this`)"],
    about: "member, access, property, instance, qualify, compiler, function, field",
    unless: "closure, static",
  },
  "argument passing": {
    options: [
      "positional arguments, positionally, positional parameter",
      "named arguments, (options|config|parameter|params) object, (keyword|named) (argument|parameter), keyword-only, arguments ... by (name|keyword)",
    ],
    about: "function, parameter, input, several, multiple, object",
    unless: "cli, command, flag, boolean, sql, script",
  },
  "Ruby hashes": {
    options: [
      "hash rockets, rocket, `=>`",
      "symbol shorthand, 1.9 syntax, json-style, colon syntax, `key: value`, `{ key: value }`, `key:`, new (hash)? syntax, shorthand",
    ],
    about: "hash, key, symbol, ruby, literal",
    needs: "hash, hashes",
  },
  "nested constants": {
    options: [
      `nested modules, nested \`module\`, nested definition, nested style,
        (separate|nested|explicit) (\`module\`|module) (block|definition|declaration), nest ... namespace`,
      "compact style, compact namespacing, compact namespace, compact definition, compact (form|syntax|notation)",
    ],
    about: "namespace, module, class, definition, nest, ruby",
    needs: "namespace, namespacing, module, `module`, namespaced, nesting",
  },
  "PHP arrays": {
    options: [
      "short array syntax, `[]`, short syntax, short (form|array), square bracket",
      "`array`, long array syntax, long syntax, long (form|array)",
    ],
    about: "array, php, literal",
    needs: "php, short array, long array, long form, short form, `array`",
  },
  "Rust module files": {
    options: [
      "`mod.rs`, mod.rs, `foo/mod.rs`, `name/mod.rs`, `<name>/mod.rs`, `<module>/mod.rs`, `dir/mod.rs`",
      "`foo.rs`, named module file, `name.rs`, `<name>.rs`, `<module>.rs`",
    ],
    about: "module, rust, parent, child, folder, `foo/`, next",
  },
  "trait bounds": {
    options: ["where clauses, `where`", "inline bounds, bounds ... inline, in the angle brackets"],
    about: "trait, bound, clause, generic, rust",
    needs: "bound",
  },
  "R pipes": {
    options: ["the native pipe, `|>`, base pipe", "the magrittr pipe, `%>%`, magrittr"],
    about: "pipe, pipeline, r, operator, chain",
  },
  "LINQ syntax": {
    options: [
      "method syntax, fluent syntax, method chain, extension method",
      "query syntax, query expression, like sql, query comprehension",
    ],
    about: "linq, query, read",
    needs: "linq",
  },
  "imported names": {
    options: [
      "whole modules: import (the|whole|only)? module, qualified import, `import x`, `import module`",
      "single names: import (individual|specific|the)? (names|symbols) (directly)?, `from x import y`, `from module import name`",
    ],
    about: "import, python, name, `from x import y`",
    needs: "individual, names, symbols, qualified, `from x import y`",
  },
  "path handling": {
    options: ["pathlib, `pathlib`", "os.path, `os.path`"],
    about: "path, filesystem, manipulation, operation, join, python",
  },
  "shell tests": {
    options: ["double brackets, `[[`, `[[ ]]`", "single brackets, `[ ]`, posix `test`"],
    about: "test, conditional, condition, shell, bash, script",
    needs: "shell, bash, script, conditional, `[[`, `[[ ]]`",
  },
  "shell dialect": {
    options: ["bash, `#!/bin/bash`, `#!/usr/bin/env bash`, bashism", "POSIX sh, posix, `#!/bin/sh`"],
    about: "shell, script, shebang, portable, compatible, target",
    needs: "shell script, shebang, scripts are, scripts must, write script, scripts in, all scripts, every script",
    yields: true,
  },
  "passing a context": {
    options: [
      "as an argument: (context|ctx|`context.context`|`ctx`) ... (argument|parameter)",
      "in a struct: (context|ctx|`context.context`|`ctx`) ... (in|on|inside|as) (a|the)? (service|worker|server|client)? struct",
    ],
    about: "store, stash, first, function, field, go",
    needs: "struct, first argument, first parameter, `context.context`, `ctx`",
  },
  "named results": {
    options: [
      "named return values, named (return|result), name the (result|return)",
      "unnamed results, (result|return) ... unnamed, unnamed return",
    ],
    about: "go, function, parameter, return",
  },
  "unit of code": {
    options: [
      "classes, as a class, in a class, class-based, object-oriented, oop",
      "plain functions, (free|pure|standalone|top-level) function, modules of function, functional style",
    ],
    about: "implement, module, stateless",
    facets: ["services", "utilities, helper, util", "handlers, controller", "repositories", "business logic"],
    yields: true,
  },
};
