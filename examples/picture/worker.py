"""A tool that takes a file, streams its log and returns a file. It shrinks a PNG without loss."""

import tempfile
import zlib
from collections.abc import Generator, Iterator
from pathlib import Path

from toolbridge import File, ToolContext, Worker

SIGNATURE = b"\x89PNG\r\n\x1a\n"
STRATEGIES = {"default": zlib.Z_DEFAULT_STRATEGY, "filtered": zlib.Z_FILTERED, "rle": zlib.Z_RLE}

worker = Worker()


@worker.tool(timeout=300)
def shrink_png(context: ToolContext) -> Generator[str, None, File]:
    """Compress a PNG as tightly as zlib can."""
    (picture,) = context.input_files
    with tempfile.TemporaryDirectory() as folder:
        sections = list(sections_of(picture.save_blocking(Path(folder, "in.png")).read_bytes()))
    best = b"".join(data for kind, data in sections if kind == b"IDAT")
    pixels = zlib.decompress(best)
    yield f"Read {picture.name}: {len(best):,} bytes of image data"

    for name, strategy in STRATEGIES.items():
        compressor = zlib.compressobj(level=9, strategy=strategy)
        packed = compressor.compress(pixels) + compressor.flush()
        best = min(best, packed, key=len)
        yield f"Tried {name}: {len(packed):,} bytes"

    *before, end = (section for section in sections if section[0] != b"IDAT")
    with tempfile.NamedTemporaryFile(delete=False) as small:
        small.write(png_of([*before, (b"IDAT", best), end]))
    return File(small.name, name="small.png", temporary=True)


def sections_of(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    if not png.startswith(SIGNATURE):
        raise ValueError("The file is not a PNG.")
    at = len(SIGNATURE)
    while at < len(png):
        length = int.from_bytes(png[at : at + 4])
        yield png[at + 4 : at + 8], png[at + 8 : at + 8 + length]
        at += 12 + length


def png_of(sections: list[tuple[bytes, bytes]]) -> bytes:
    return SIGNATURE + b"".join(
        len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)
        for kind, data in sections
    )
