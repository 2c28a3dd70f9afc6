/** A tool's definition as every large provider takes it. Calls are checked against the original. */

// biome-ignore lint/suspicious/noExplicitAny: a keyword of JSON Schema may hold anything
type Schema = Record<string, any>;

interface Definition {
  description?: string | null;
  instructions?: string | null;
  parameters?: Schema;
}

const HOLDS_SCHEMAS =
  /^((all|any|one)Of|not|if|then|else|contentSchema|contains|propertyNames|items|prefixItems|(additional|unevaluated)(Items|Properties))$/;
const HOLDS_NAMED_SCHEMAS =
  /^(properties|patternProperties|dependentSchemas|dependencies|\$defs|definitions)$/;
const ANTHROPIC_PROPERTY = /^[\w.-]{1,64}$/;
// OpenAI compiles patterns with Python's `re`, which lacks these parts of JavaScript's syntax.
const NOT_IN_PYTHON = /\\[pPkcz]|\\u\{|\(\?<[^=!]/;
const PATTERN_TOKEN = /\\[pPux]\{[^}]*\}?|\\.|\[(?:\\.|[^\]\\])*\]?|\{(?![\d,]+\})/gs;
const CLASS_TOKEN = /(\\[dDsSwW])-(?!\])|-(?=\\[dDsSwW])|(\\.)/gs;
const PORTABLE_TOKENS: Record<string, string> = {
  "[^]": "[\\s\\S]",
  "{": "\\{",
  "\\<": "<",
  "\\>": ">",
  "\\Z": "$",
};

/** Providers have one field for all of it, and some show a model only named properties. */
export function descriptionForModel({ description, instructions, parameters }: Definition): string {
  const unnamed = refusedByAnthropic(parameters ?? {});
  const more = JSON.stringify(Object.fromEntries(unnamed));
  const note = unnamed.length > 0 && `It also takes these properties: ${more}`;
  return [description, instructions, note].filter(Boolean).join("\n\n");
}

export function parametersForModel({ parameters = { type: "object" } }: Definition): Schema {
  const { $schema: _, ...root } = parameters;
  root.properties = { ...root.properties };
  for (const [name, schema] of refusedByAnthropic(root)) {
    delete root.properties[name];
    root.patternProperties = { ...root.patternProperties, [patternOf(name)]: schema };
  }
  const visit = (given: unknown): unknown => {
    if (Array.isArray(given)) return given.map(visit);
    if (!isSchema(given)) return given;
    const schema = forOpenAi(as202012(given));
    if (String(schema.$ref).startsWith("#/")) schema.$ref = mended(schema.$ref, parameters);
    return mapValues(schema, (part, keyword) => {
      if (HOLDS_SCHEMAS.test(keyword)) return visit(part);
      return HOLDS_NAMED_SCHEMAS.test(keyword) && isSchema(part) ? mapValues(part, visit) : part;
    });
  };
  return visit(root) as Schema;
}

function as202012(given: Schema): Schema {
  const schema = { ...given };
  for (const [bound, exclusive] of [
    ["minimum", "exclusiveMinimum"],
    ["maximum", "exclusiveMaximum"],
  ] as const) {
    if (typeof given[exclusive] === "boolean") delete schema[exclusive];
    if (given[exclusive] === true && bound in given) move(schema, bound, exclusive);
  }
  if (Array.isArray(schema.items)) {
    move(schema, "items", "prefixItems");
    if ("additionalItems" in schema) move(schema, "additionalItems", "items");
  }
  if (typeof schema.pattern === "string") {
    schema.pattern = schema.pattern.replace(PATTERN_TOKEN, portable);
  }
  return schema;
}

function forOpenAi(schema: Schema): Schema {
  const describe = (sentence: string) => {
    schema.description = `${schema.description ?? ""} ${sentence}`.trim();
  };
  const types = [schema.type].flat();
  if (types.includes("object")) schema.properties ??= {};
  if (isSchema(schema.properties)) schema.properties = mapValues(schema.properties, asObject);
  if (types.includes("array")) {
    schema.items = asObject(schema.items ?? schema.unevaluatedItems ?? true);
  }
  if (isNotPython(schema.pattern)) {
    describe(`Must match /${schema.pattern}/u.`);
    delete schema.pattern;
  }
  const refused = Object.keys(schema.patternProperties ?? {}).filter(isNotPython);
  if (refused.length > 0) {
    schema.patternProperties = { ...schema.patternProperties };
    for (const pattern of refused) delete schema.patternProperties[pattern];
    delete schema.additionalProperties; // it would now refuse those keys
    describe(`Takes keys that match /${refused.join("|")}/u.`);
  }
  return schema;
}

/** A reference into `root`, to where its target has moved. */
function mended(reference: string, root: Schema): string {
  const steps = decodeURIComponent(reference).split("/").slice(1);
  const names = steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  const moved = [...names];
  let parent: Schema | undefined = root;
  for (const [at, name] of names.entries()) {
    if (Array.isArray(parent?.items) && name === "items") moved[at] = "prefixItems";
    if (Array.isArray(parent?.items) && name === "additionalItems") moved[at] = "items";
    parent = parent?.[name];
  }
  if (names[0] === "properties" && names[1] !== undefined && !ANTHROPIC_PROPERTY.test(names[1])) {
    moved.splice(0, 2, "patternProperties", patternOf(names[1]));
  }
  if (moved.every((name, at) => name === names[at])) return reference;
  const escaped = moved.map((name) => name.replaceAll("~", "~0").replaceAll("/", "~1"));
  return `#/${escaped.map(encodeURIComponent).join("/").replaceAll("%24", "$")}`;
}

function portable(token: string): string {
  if (token in PORTABLE_TOKENS || !token.startsWith("[")) return PORTABLE_TOKENS[token] ?? token;
  // A dash beside a class, as in `[\w-.]`, makes no range.
  return token.replace(CLASS_TOKEN, (_, before = "", escaped) => escaped ?? `${before}\\-`);
}

function move(schema: Schema, from: string, to: string): void {
  schema[to] = schema[from];
  delete schema[from];
}

const refusedByAnthropic = (root: Schema) =>
  Object.entries(root.properties ?? {}).filter(([name]) => !ANTHROPIC_PROPERTY.test(name));

const patternOf = (name: string) => `^${name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}$`;

const isNotPython = (pattern: unknown) =>
  typeof pattern === "string" && NOT_IN_PYTHON.test(pattern.replaceAll("\\\\", ""));

const isSchema = (value: unknown): value is Schema => typeof value === "object" && value !== null;

const asObject = (schema: unknown) => (schema === true ? {} : schema || { not: {} });

const mapValues = (schema: Schema, change: (value: unknown, key: string) => unknown): Schema =>
  Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, change(value, key)]));
