"""A model is given no file that would make its provider refuse the whole request."""

from toolbridge import Attachment
from toolbridge.agent.observations import Observation


def test_an_image_that_providers_refuse_is_named_instead():
    given = [("image/jpg", b"a"), ("image/tiff", b"a"), ("image/png", b"")]
    observation = Observation("", attachments=tuple(Attachment(*each) for each in given))
    assert observation.parts() == [
        Attachment("image/jpeg", b"a"),
        "Attachment (image/tiff): not shown. Only PNG, JPEG, GIF and WebP can be.",
        "Attachment (image/png): empty.",
    ]
