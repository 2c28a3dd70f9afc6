"""The fault run as a command: `python -m tests.faults --help`. It exits 1 on any violation."""

import argparse
import shutil
import sys
import tempfile

import uvloop

from tests.faults.run import DEPLOYMENTS, run
from tests.faults.trail import DATABASES

parser = argparse.ArgumentParser("python -m tests.faults", description=__doc__)
parser.add_argument("--topology", choices=DEPLOYMENTS, default="single")
parser.add_argument("--calls", type=int, default=3000, help="at least this many")
parser.add_argument("--seconds", type=float, help="make calls this long, in place of --calls")
parser.add_argument("--faults", type=int, default=26, help="with 0, report the backends' memory")
parser.add_argument("--in-hand", type=int, default=32, help="calls that an agent keeps open")
parser.add_argument(
    "--niceness", type=int, default=0, help="of the clients, so that the servers get a core first"
)
parser.add_argument("--audit", choices=DATABASES, default="postgresql", help="the trail's database")
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--only", metavar="FAULT", help="use one kind of fault")
parser.add_argument(
    "--failovers", action="store_true", help="kill primaries, which can lose writes"
)
parser.add_argument("--wait-for-replicas", type=int, default=0, metavar="N")
parser.add_argument("--time-recovery", action="store_true", help="on a single Redis")
parser.add_argument(
    "--backlog", type=int, default=0, help="invocations waiting at each timed death"
)
options = parser.parse_args()
if options.topology == "single" and (options.failovers or options.wait_for_replicas):
    parser.error("a single Redis has no replica; choose another --topology")
if options.topology == "managed" and options.failovers:
    parser.error("--failovers needs --topology sentinel or cluster")
if options.topology != "single" and options.time_recovery:
    parser.error("--time-recovery needs --topology single")

folder = tempfile.mkdtemp(prefix="toolbridge-faults-")
report = uvloop.run(run(folder, **vars(options)))
print(report)
has_grown = report.backend_mib and report.backend_mib[-1] > 1.2 * report.backend_mib[0]
if has_grown:
    print("A backend's memory grew by more than a fifth.")
if report.broken or report.unforced_exits:
    print(f"The records and logs are in {folder}.")
else:
    shutil.rmtree(folder)
sys.exit(bool(report.broken or has_grown))
