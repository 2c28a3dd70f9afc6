"""Files in a run. An input follows from the call's key, and a result from the input and the run."""

import hashlib
import random
from pathlib import Path

from tests.faults.records import MARK, Downloaded
from toolbridge import File, Refused

SUFFIX = "_with_files"  # each tool has a twin of this name that takes a file and returns one


def input_of(key, size):
    return random.Random(key).randbytes(size)


def digest_of(data):
    return hashlib.sha256(data).hexdigest()[:16]


async def answer_file(context, run, folder):
    """The input with the run's id after it. Its name, too, must stay private."""
    path = await context.input_files[0].save(Path(folder, f"{run}.result"))
    with path.open("ab") as file:
        file.write(run.encode())
    return File(path, name=MARK, temporary=True)


async def upload_inputs(bridge, plan, folder):
    if not plan.file_bytes:
        return []
    path = Path(folder, f"{plan.key}.input")
    path.write_bytes(input_of(plan.key, plan.file_bytes))
    file = await bridge.upload(path, user_id=plan.user, name=MARK)
    path.unlink()
    return [file]


async def download_result(bridge, key, call):
    try:
        return Downloaded(key, [digest_of(await bridge.read_file(file)) for file in call.files])
    except Refused as refusal:
        return Downloaded(key, [str(refusal)])


def count_wrong(asked, endings, downloads):
    """A completed call has one file: that of the run that answered."""
    runs = {e.output.removeprefix(MARK) for e in endings if e.state == "completed" and e.output}
    if not (asked.file_bytes and runs):
        return sum(bool(download.digests) for download in downloads)
    given = input_of(asked.key, asked.file_bytes)
    expected = [[digest_of(given + run.encode())] for run in runs]
    return (not downloads) + sum(download.digests not in expected for download in downloads)
