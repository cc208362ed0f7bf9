import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";

/** One of GitHub's OpenAPI descriptions, and the means to hold a value against a schema in it. */
export function readDescription(packageName) {
  const path = new URL(`../../node_modules/${packageName}/generated/api.github.com.json`, import.meta.url);
  const description = JSON.parse(readFileSync(path, "utf8"));
  const components = { schemas: forAjv(description.components.schemas) };
  const options = {
    strict: false,
    logger: false,
    validateSchema: false,
    inlineRefs: false,
    allErrors: true,
    code: { optimize: false },
  };
  const ajv = addFormats(new Ajv(options));
  // Added once, so that each shared schema is compiled once.
  ajv.addSchema({ $id: "github", components });
  const faultsIn = (schema, value) => {
    const validate = ajv.compile(forAjv(schema));
    return validate(value) ? [] : validate.errors;
  };
  return { description, faultsIn };
}

/** Ajv accepts `nullable` only beside a `type`. */
function forAjv(schema) {
  if (Array.isArray(schema)) return schema.map(forAjv);
  if (typeof schema !== "object" || !schema) return schema;
  if (typeof schema.$ref === "string" && !schema.nullable) return { $ref: `github${schema.$ref}` };
  const { nullable, ...rest } = schema;
  if (nullable === true) return { anyOf: [{ type: "null" }, forAjv(rest)] };
  return Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, forAjv(value)]));
}
