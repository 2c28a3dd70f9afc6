"""The TypeScript SDK's storage in a folder."""

import subprocess

from tests.browser.programs import PACKAGE, find_node
from tests.support.processes import PATIENCE

# The sibling's timer does not keep the process alive, as another process's would not.
PROGRAM = """
import { bundle, bundleSdk } from "./scripts/bundle.js";
const load = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);
const { Device } = await load(await bundleSdk());
const { fileStorage } = await load(await bundle("src/sdk/node.ts", { platform: "node" }));

await new Promise((holds) =>
  fileStorage(process.argv[1]).hold("/mia/install", () => {
    holds();
    return new Promise((letGo) => setTimeout(letGo, 1000).unref());
  }),
);
function token() {
  console.log("asked for a token");
  process.exit();
}
const storage = fileStorage(process.argv[1]);
const options = { userId: "mia", token, storage, WebSocket: class {} };
new Device({ url: "http://127.0.0.1", ...options }).connect();
"""


def test_a_process_stays_while_it_waits_for_a_sibling_to_make_the_install_id(tmp_path):
    command = [find_node(), "--input-type=module", "-e", PROGRAM, tmp_path]
    done = subprocess.run(command, cwd=PACKAGE, capture_output=True, text=True, timeout=PATIENCE)
    assert done.stdout == "asked for a token\n", done.stderr
