// Does what each line of its input says with the TypeScript agent SDK. See driver.py.

import { createWriteStream, openAsBlob } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { pathToFileURL } from "node:url";

const built = process.argv[2];
const sdk = await import(pathToFileURL(`${built}/index.js`));
const { parse, stringify } = await import(pathToFileURL(`${built}/json.js`));

const { HURRY = 1 } = process.env;
const { setTimeout } = globalThis;
globalThis.setTimeout = (ring, ms, ...more) => setTimeout(ring, ms / HURRY, ...more);

const objects = new Map();
const controllers = new Map();
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const print = (answer) => console.log(stringify(answer));

const SPECIAL = { $nan: Number.NaN, $bytes: new Uint8Array(1) };

function keep(object) {
  objects.set(objects.size, object);
  return { handle: objects.size - 1 };
}

function plain(value) {
  if (value?.[Symbol.asyncIterator]) return keep(value);
  if (value instanceof Uint8Array) return Buffer.from(value).toString("base64");
  if (value instanceof sdk.CallResult) {
    return { call: value.call, output: value.output, text: value.text, is_error: value.isError };
  }
  return value ?? null;
}

/** The test answers each turn, through the handle that it is told of. */
const agent = (turn) =>
  new Promise((resolve, reject) => {
    const { handle } = keep(Object.assign(turn, { resolve, reject }));
    turn.signal.addEventListener("abort", () => print({ id: `over-${handle}`, value: null }));
    print({ id: `turn-${turn.conversationId}`, value: { handle } });
  });

async function rest(iterator) {
  const all = [];
  for await (const each of iterator) all.push(each);
  return all;
}

const OWN = {
  open: (_, __, { signal, ...options }) => keep(new sdk.Bridge(options)),
  abort: (_, [id]) => controllers.get(id).abort(),
  next: async (iterator) => (await iterator.next()).value,
  rest,
  leave: async (iterator) => void (await iterator.return()),
  call_all(bridge, args, options) {
    const id = options.onRefused;
    options.onRefused &&= (which, error) => print({ id, value: [which, error.code] });
    const stopId = options.onStopped;
    options.onStopped &&= (call) => print({ id: stopId, value: [call.state, call.may_have_run] });
    return bridge.callAll(...args, options);
  },
  read_all: (bridge, args, options) => rest(bridge.callAll(...args, options)),
  // As the adapter does.
  run_tool: (bridge, [tool], options) => bridge.call(tool, {}, { ...options, cancelOnAbort: true }),
  upload: async (bridge, [path], options) =>
    bridge.upload(await openAsBlob(path), { name: basename(path), ...options }),
  download: async (bridge, [file, path]) =>
    pipeline(await bridge.download(file), createWriteStream(path)),
  async run_agent(bridge, _, options) {
    if (options.onError) {
      options.onError = (error, turn) => {
        print({ id: `error-${turn.conversationId}`, value: error.message });
        throw error;
      };
    }
    await sdk.runAgent(agent, bridge, options);
    options.signal.throwIfAborted();
  },
  read: (turn, names) => names.map((name) => turn[camel(name)]),
  finish: (turn, [text]) => turn.resolve(text),
  fail: (turn, [message]) => turn.reject(new sdk.TurnFailed(message)),
  crash: (turn, [message]) => turn.reject(new TypeError(message)),
  say: (turn, texts) => texts.forEach(turn.say, turn),
};

async function obey({ id, on, method, args, options, as_written }) {
  const object = objects.get(on);
  const named = Object.entries(options).map(([name, value]) => [camel(name), value]);
  const given = { ...Object.fromEntries(named), ...as_written };
  controllers.set(id, new AbortController());
  if (!(object instanceof sdk.Turn)) given.signal = controllers.get(id).signal;
  for (const holder of [args[1] ?? {}, given]) {
    for (const [name, value] of Object.entries(holder)) {
      if (typeof value === "string" && Object.hasOwn(SPECIAL, value)) holder[name] = SPECIAL[value];
    }
  }
  try {
    const done = OWN[method]
      ? OWN[method](object, args, given)
      : object[camel(method)](...args, given);
    print({ id, value: plain(await done) });
  } catch (error) {
    const kind = error.name === "AbortError" ? "aborted" : error.name;
    print({ id, error: error instanceof sdk.Refused ? error.code : kind, message: error.message });
  }
}

// It exits by itself after its input ends, unless the SDK has left something running.
for await (const line of createInterface(process.stdin)) obey(parse(line));
for (const controller of controllers.values()) controller.abort();
