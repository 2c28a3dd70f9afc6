// Runs Playwright for the Python tests. A line in is one method call; a line out is its answer.

import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const require = createRequire(new URL("../../services/browser/", import.meta.url));
const objects = [require("playwright-core").chromium];

const fromWire = (_, value) => (value?.regExp ? RegExp(value.regExp) : value);

function toWire(value) {
  const isData = Object(value) !== value || [Object, Array].includes(value.constructor);
  return isData ? { value } : { object: objects.push(value) - 1 };
}

async function follow(object, steps) {
  let value = await objects[object];
  for (const [name, args] of steps) value = await (args ? value[name](...args) : value[name]);
  return value;
}

for await (const line of createInterface({ input: process.stdin })) {
  const { object, steps, wait } = JSON.parse(line, fromWire);
  try {
    const result = follow(object, steps);
    result.catch(() => {}); // one that is not waited for here fails when it is used
    console.log(JSON.stringify(toWire(wait ? await result : result)));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}
process.exit(); // which also ends the browser
