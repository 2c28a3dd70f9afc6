// Packs the SDK, installs the file into an empty project, and type-checks and runs a program there.

import { execSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./bundle.js";

const PROGRAM = `
import { Device } from "toolbridge-device";
import { fileStorage } from "toolbridge-device/node";

const storage = fileStorage("state");
const device = new Device({ url: "http://127.0.0.1:8700", userId: "mia", token: "", storage });
device.register<{ n: number }>("double", ({ n }) => n * 2);
// @ts-expect-error: the types must be real ones, not any
device.on("no such event", () => {});
console.log("The packed SDK has", device.tools.map((tool) => tool.name).join());
`;

const project = mkdtempSync(join(tmpdir(), "toolbridge-"));
const run = (command, cwd = project) => execSync(command, { cwd, stdio: "inherit" });
try {
  run(`npm pack --silent --pack-destination "${project}"`, ROOT);
  const [packed] = readdirSync(project);
  writeFileSync(join(project, "package.json"), '{"type":"module"}');
  writeFileSync(join(project, "program.ts"), PROGRAM);
  run(`npm install --silent --offline --no-audit ./${packed}`);
  run("tsc --strict --module nodenext --target es2022 program.ts");
  run("node program.js");
} finally {
  rmSync(project, { recursive: true });
}
