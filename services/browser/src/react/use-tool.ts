import { useEffect, useMemo, useState } from "react";
import type { Handler, ToolDefinition } from "../sdk/index.js";
import type { HandlerFor, Schema } from "../sdk/tools.js";
import { parsing, schemaAmong } from "../tool-schemas.js";
import { useShared } from "./context.js";
import { useEnd, useLatest } from "./effects.js";
import type { MountedTool } from "./mounted-tools.js";

export type PageToolDefinition<
  In extends Schema = Schema,
  Out extends Schema = Schema,
> = ToolDefinition<In, Out> & {
  /** While `false`, the tool is not offered. */
  enabled?: boolean;
};

// Counted at a component's first render, so a child outranks its parent, and a dialog its page.
let ranks = 0;

/** Offers a page tool while the component is mounted. A call gets the latest render's handler. */
export function useTool<
  Input = Record<string, unknown>,
  In extends Schema = Schema,
  Out extends Schema = Schema,
>(definition: PageToolDefinition<In, Out>, handler: HandlerFor<In, Out, Input>): void {
  const { tools } = useShared();
  const { enabled = true, parameters, inputSchema, input_schema, ...others } = definition;
  const { output_schema, outputSchema, scope = "page", ...fields } = others;
  const schemas = useMemo(
    () => ({
      parameters: schemaAmong(parameters, inputSchema, input_schema),
      output_schema: schemaAmong(output_schema, outputSchema),
    }),
    [parameters, inputSchema, input_schema, output_schema, outputSchema],
  );
  // As text, a definition that is written anew in each render stays the same.
  const declared = enabled && JSON.stringify({ ...fields, ...schemas, scope });
  const schema = parameters ?? inputSchema ?? input_schema;
  const run = useLatest(parsing(schema, tools.awaitingRender(handler as Handler)));
  const [rank] = useState(() => ++ranks);

  const mount = useMemo(() => {
    if (!declared) return undefined;
    const handler: Handler = (input, context) => run.current(input, context);
    const tool: MountedTool = { definition: JSON.parse(declared), handler, rank };
    return { tools, tool };
  }, [tools, declared, run, rank]);
  useEffect(() => mount?.tools.add(mount.tool), [mount]);
  useEnd(mount, ({ tools, tool }) => tools.remove(tool));
}
