// Fills agent/dist/, which is all that `npm pack` in agent/ ships.

import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { buildAgent, ROOT } from "./bundle.js";

const dist = join(ROOT, "agent/dist");
rmSync(dist, { recursive: true, force: true });
execSync("tsc --project tsconfig.agent.json", { cwd: ROOT, stdio: "inherit" });
await buildAgent(dist);
