// Never run: tsc checks that each handler has exactly the types that its schemas promise.

import { type } from "arktype";
import { type Device, type Handler, type ToolDefinition, ToolResult } from "toolbridge-device";
import { useTool, useToolPrompt } from "toolbridge-device/react";
import { z } from "zod";

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function is<Wanted>(): <T>(
  value: T,
  ...wrong: Same<T, Wanted> extends true ? [] : [never]
) => void;
declare const device: Device;

const name = "tool";
const zod = z.object({ n: z.number().default(1), size: z.string().transform((s) => s.length) });
const ark = type({ n: "number = 1", size: "string.numeric.parse" });
const outputSchema = z.object({ total: z.number() });
type Parsed = { n: number; size: number };

device.register({ name, parameters: zod }, (input) => is<Parsed>()(input));
device.register({ name, inputSchema: ark }, (input) => is<Parsed>()(input));
device.register({ name, input_schema: zod }, (input) => is<Parsed>()(input));
useTool({ name, parameters: ark, enabled: false }, (input) => is<Parsed>()(input));
// @ts-expect-error: the handler disagrees with the schema
device.register({ name, parameters: zod }, (input: { n: string }) => input);
// @ts-expect-error: no such field
device.register({ name, paramters: zod }, () => 1);

device.register({ name, outputSchema }, async () => ({ total: 1 }));
device.register({ name, outputSchema }, () => new ToolResult({ total: 1 }));
device.register({ name, output_schema: outputSchema }, async function* () {
  yield "chunk";
  return { total: 1 };
});
// @ts-expect-error: not the output's type
device.register({ name, outputSchema }, () => ({ total: "1" }));
// @ts-expect-error: not the output's type
useTool({ name, outputSchema: type({ total: "number" }) }, async () => "1");

for (const prompt of useToolPrompt({ name, parameters: zod, outputSchema })) {
  is<Parsed>()(prompt.input);
  prompt.answer({ total: 1 });
  // @ts-expect-error: not the output's type
  prompt.answer({});
}

// A JSON Schema gives no types, also when zod wrote it.
type Untyped = Record<string, unknown>;
declare const definition: ToolDefinition;
declare const handler: Handler<{ n: number }>;
device.register({ name, parameters: z.toJSONSchema(zod) }, (input) => is<Untyped>()(input));
device.register({ name, parameters: { type: "object" } }, (input) => is<Untyped>()(input));
device.register(name, (input) => is<Untyped>()(input));
device.register<{ n: number }>({ name, parameters: { type: "object" } }, ({ n }) =>
  is<number>()(n),
);
device.register(name, ({ n }: { n: number }) => n);
device.register(definition, handler);
