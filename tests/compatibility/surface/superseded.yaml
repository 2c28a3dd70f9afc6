# Each line of a release's snapshot that reads differently today, and why no program breaks.

- released: toolbridge worker needs 1 arguments
  today: toolbridge worker needs 0 arguments
  why: With --mcp-config the argument may be left out.

- released: 'toolbridge.Consent(categories: tuple[str (max_length 64), ...] (max_length 16) = (), at 1)'
  today: 'toolbridge.Consent(categories: tuple[str (max_length 64), ...] (max_length 16) = a fresh value, at 1)'
  why: The default is still the empty tuple.

- released: 'route /v1/device/calls GET answers 200: CallPage'
  today: 'route /v1/device/calls GET answers 200: PolledCalls'
  why: It has every field of CallPage, and one more.

- released: 'class Conversation has send(text: string, id?: string): Promise<string>;'
  today: 'class Conversation has send(text: string, options?: string | SendOptions): Promise<string>;'
  why: A string is still the message's id.

- released: 'class Device has register<Input = Record<string, unknown>>(tool: string | ToolDefinition, handler: Handler<Input>): this;'
  today: 'class Device has register<Input = Record<string, unknown>, In extends Schema = Schema, Out extends Schema = Schema>(tool: string | ToolDefinition<In, Out>, handler: HandlerFor<In, Out, Input>): this;'
  why: It also takes a zod or ArkType schema.

- released: 'class ToolResult has constructor(output: unknown, extras?: { summary?: string; attachments?: { mimeType: string; data: Uint8Array; }[]; });'
  today: 'class ToolResult has constructor(output: unknown, extras?: { summary?: string; attachments?: { mimeType: string; data: Uint8Array; }[]; files?: Blob[]; });'
  why: The new member is optional.

- released: 'class ToolResult has readonly extras: { summary?: string; attachments?: { mimeType: string; data: Uint8Array; }[]; };'
  today: 'class ToolResult has readonly extras: { summary?: string; attachments?: { mimeType: string; data: Uint8Array; }[]; files?: Blob[]; };'
  why: The new member is optional.

- released: interface ToolContext needs (call, progress, signal)
  today: interface ToolContext needs (call, inputFiles, progress, signal)
  why: A handler is given its context, and building one was never public.

- released: 'type ToolDefinition = Omit<Tool, "consent"> & { consent?: string | Consent; };'
  today: 'type ToolDefinition<In extends Schema = Schema, Out extends Schema = Schema> = Omit<Tool, "consent" | "parameters" | "output_schema"> & { consent?: string | Consent; parameters?: In; inputSchema?: In; input_schema?: In; output_schema?: Out | null; outputSchema?: Out | null; };'
  why: Every new member and type parameter is optional.

- released: Consent is sent with its defaults
  today: 'Consent.categories: tuple[str (max_length 64), ...] (max_length 16) = ()'
  why: Only the new fields are left out. `categories` is sent even when it is empty.

- released: 'EntryFrame.entry: DeltaEntry | ErasedEntry | MessageEntry | StepEntry | TurnEntry'
  today: 'EntryFrame.entry: DeletedEntry | DeltaEntry | ErasedEntry | MessageEntry | PartEntry | StepEntry | TurnEntry'
  why: The release said that kinds may be added, and its SDKs ignore them.

- released: 'EntryPage.entries: list[DeltaEntry | ErasedEntry | MessageEntry | StepEntry | TurnEntry]'
  today: 'EntryPage.entries: list[DeletedEntry | DeltaEntry | ErasedEntry | MessageEntry | PartEntry | StepEntry | TurnEntry]'
  why: The release said that kinds may be added, and its SDKs ignore them.

- released: InstallList is sent with its defaults
  today: InstallList needs (installs)
  why: Its one released field has no default, so it is always sent.

- released: TakenTurn is sent with its defaults
  today: TakenTurn needs (attempt, claim, message)
  why: Its released fields have no default, so they are always sent.

- released: 'WriteText.part: int'
  today: 'WriteText.part: int (ge 0) (le 9223372036854775807)'
  why: A negative part was a mistake that passed in silence.
