// Builds the agent SDK as it is packed, and the JSON that agent.mjs talks in, into a folder.

import { writeFileSync } from "node:fs";
import { buildAgent, bundle } from "../../services/browser/scripts/bundle.js";

const folder = process.argv[2];
await buildAgent(folder);
writeFileSync(`${folder}/json.js`, await bundle("src/sdk/json.ts"));
writeFileSync(`${folder}/package.json`, '{"type":"module"}');
