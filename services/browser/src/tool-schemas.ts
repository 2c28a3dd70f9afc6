/**
 * A tool's schemas: JSON Schema, or a library's that implements Standard JSON Schema.
 * The core and the React entry each bundle a copy, so it has no state and no classes.
 */

import { stringify } from "./sdk/json.js";
import type { Handler } from "./sdk/tools.js";
import type { Tool } from "./wire.js";

interface Standard {
  jsonSchema?: { input(options: { target: string }): object };
  validate?(value: unknown): Parsed | Promise<Parsed>;
}

interface Parsed {
  value?: unknown;
  issues?: readonly { message: string }[];
}

type Given = { "~standard"?: Standard; parse?: unknown } | null | undefined;

/** The type on one side of a library's schema. A JSON Schema has none, and gives `Otherwise`. */
export type TypeOf<Schema, Side extends "input" | "output", Otherwise> = Schema extends {
  "~standard": { types?: Record<Side, infer Type> | undefined };
}
  ? "$schema" extends keyof Schema
    ? Otherwise
    : Type
  : Otherwise;

/** What `z.toJSONSchema` gives has a hidden `~standard` too, and is to stay a JSON Schema. */
const standardOf = (schema: Given) =>
  (schema?.constructor === Object ? { ...schema } : schema)?.["~standard"];

/** Its properties could pass for a JSON Schema that takes anything. */
const isOfLibrary = (schema: Given) => standardOf(schema) || typeof schema?.parse === "function";

/** The one schema that a definition gives under any of a field's names. */
export function schemaAmong(...given: Tool["output_schema"][]): Tool["parameters"] {
  const schemas = given
    .filter((each) => each != null)
    // Also for an output, which is sent as the handler returned it.
    .map((each) => standardOf(each)?.jsonSchema?.input({ target: "draft-2020-12" }) ?? each);
  if (schemas.some((each) => [each, ...Object.values<Given>(each)].some(isOfLibrary))) {
    throw TypeError(
      "Convert a zod shape with z.object(), and a schema without Standard JSON Schema to JSON Schema.",
    );
  }
  if (new Set(schemas.map((each) => stringify(each))).size > 1) {
    throw TypeError("A definition takes one JSON Schema for its input, and one for its output.");
  }
  return schemas[0];
}

/** The handler, behind the defaults, transforms and refinements of a library's schema. */
export function parsing(schema: Given, handler: Handler): Handler {
  const standard = standardOf(schema);
  if (!standard?.validate) return handler;
  return async (input, context) => {
    const { value, issues } = await (standard as Required<Standard>).validate(input);
    if (issues) throw Error(issues.map(({ message }) => message).join("; "));
    return handler(value as typeof input, context);
  };
}
