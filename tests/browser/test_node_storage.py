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


MANY_ENTRIES = """
import { bundle } from "./scripts/bundle.js";
const code = await bundle("src/sdk/node.ts", { platform: "node" });
const { fileStorage } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const [writer, reader] = [fileStorage(process.argv[1]), fileStorage(process.argv[1])];
for (let number = 0; number < 200; number++) await writer.set(`key ${number}`, "value");
const listings = await Promise.all(Array.from({ length: 200 }, () => reader.keys()));
console.log(...new Set(listings.map((keys) => new Set(keys).size)));
"""


def test_a_journal_can_have_more_entries_than_a_process_may_open_files(tmp_path):
    node = [find_node(), "--input-type=module", "-e", MANY_ENTRIES, tmp_path]
    command = ["sh", "-c", 'ulimit -n 100 && exec "$@"', "sh", *node]
    done = subprocess.run(command, cwd=PACKAGE, capture_output=True, text=True, timeout=PATIENCE)
    assert done.stdout == "200\n", done.stderr
