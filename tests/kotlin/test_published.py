"""What the SDK's users depend on: its API, and its page."""

from tests.docs.manual import blocks_of
from tests.kotlin.programs import PACKAGE
from tests.kotlin.surface import RECORD, read_surface
from tests.support.processes import ROOT


def test_the_public_api_is_as_recorded():
    assert read_surface().splitlines() == RECORD.read_text().splitlines()


def test_each_example_that_needs_no_android_is_one_that_the_build_compiles():
    compiled = (PACKAGE / "src/test/kotlin/examples/Examples.kt").read_text()
    blocks = blocks_of(ROOT / "docs/kotlin.md", "kotlin")
    examples = [code for code in blocks if not code.startswith(("// Android", "// build.gradle"))]
    assert examples
    assert [code for code in examples if code not in compiled] == []
