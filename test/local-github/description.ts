import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";

/** One of GitHub's OpenAPI descriptions, and the means to hold a value against a schema in it. */
export function readDescription(packageName) {
  const path = new URL(`../../node_modules/${packageName}/generated/api.github.com.json`, import.meta.url);
  // Ajv accepts `nullable` only beside a `type`.
  const description = JSON.parse(readFileSync(path, "utf8"), (_, value) => {
    if (value?.nullable !== true) return value;
    const { nullable, ...rest } = value;
    return { anyOf: [{ type: "null" }, rest] };
  });
  const options = { strict: false, logger: false, validateSchema: false, inlineRefs: false, allErrors: true };
  const ajv = addFormats(new Ajv(options));
  const faultsIn = (schema, value) => {
    const validate = ajv.compile({ ...schema, components: { schemas: description.components.schemas } });
    return validate(value) ? [] : validate.errors;
  };
  return { description, faultsIn };
}
