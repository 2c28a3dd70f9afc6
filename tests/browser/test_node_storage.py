"""The TypeScript SDK's storage in a folder."""

import subprocess

from tests.browser.programs import PACKAGE, find_node
from tests.support.processes import PATIENCE

IMPORTS = """
import { bundle, bundleSdk } from "./scripts/bundle.js";
const load = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);
const { fileStorage } = await load(await bundle("src/sdk/node.ts", { platform: "node" }));
"""


def run_in_node(program, folder, wrapper=()):
    command = [*wrapper, find_node(), "--input-type=module", "-e", IMPORTS + program, folder]
    return subprocess.run(command, cwd=PACKAGE, capture_output=True, text=True, timeout=PATIENCE)


# The sibling's timer does not keep the process alive, as another process's would not.
WAITING_FOR_A_SIBLING = """
const { Device } = await load(await bundleSdk());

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
    done = run_in_node(WAITING_FOR_A_SIBLING, tmp_path)
    assert done.stdout == "asked for a token\n", done.stderr


MANY_ENTRIES = """
const [writer, reader] = [fileStorage(process.argv[1]), fileStorage(process.argv[1])];
for (let number = 0; number < 200; number++) await writer.set(`key ${number}`, "value");
const listings = await Promise.all(Array.from({ length: 200 }, () => reader.keys()));
console.log(...new Set(listings.map((keys) => new Set(keys).size)));
"""


def test_a_journal_can_have_more_entries_than_a_process_may_open_files(tmp_path):
    done = run_in_node(MANY_ENTRIES, tmp_path, ["sh", "-c", 'ulimit -n 100 && exec "$@"', "sh"])
    assert done.stdout == "200\n", done.stderr
