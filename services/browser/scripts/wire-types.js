// TypeScript types for the wire shapes, from the project's JSON Schema.

import { compile } from "json-schema-to-typescript";

const BANNER = "// Generated from schemas/toolbridge.schema.json by `npm run build`. Do not edit.";
const ANNOTATIONS = ["default", "description", "examples", "title"];

export function wireTypes({ $defs }) {
  // A schema that allows anything would otherwise become "any object".
  const shapes = structuredClone($defs);
  for (const field of Object.values(shapes).flatMap((shape) =>
    Object.values(shape.properties ?? {}),
  )) {
    if (Object.keys(field).every((keyword) => ANNOTATIONS.includes(keyword)))
      field.tsType = "unknown";
  }
  const anyOf = Object.keys(shapes).map((name) => ({ $ref: `#/$defs/${name}` }));
  return compile({ $defs: shapes, anyOf }, "Shape", {
    additionalProperties: false,
    bannerComment: BANNER,
    ignoreMinAndMaxItems: true,
    style: { printWidth: 100 },
  });
}
