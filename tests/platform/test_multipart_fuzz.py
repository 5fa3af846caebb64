"""Damaged multipart bodies are read or refused, and never crash. MULTIPART_FUZZ_CASES digs deeper."""

import os
import random
from contextlib import closing

from leafscout.http.multipart import MultipartReader
from leafscout.http.uploads import Form
from leafscout.infra.errors import BadRequest, UnsupportedMediaType
from leafscout_core.errors import InputError
from leafscout_core.text import storable

CONTENT_TYPE = b'multipart/form-data; charset=utf-8; boundary="b"'
BODY = (
    b'--b\r\nContent-Disposition: form-data; name="model"\r\n\r\npests\r\n'
    b'--b\r\nContent-Disposition: form-data; name="files"; filename="bed 1/a%22.jpg"\r\n'
    b"Content-Type: image/jpeg\r\n\r\n\xff\xd8\r\n--\r\n"
    b"--b\r\ncontent-disposition: form-data; name=files; filename*=UTF-8''%E8%91%89.jpg\r\n\r\n\r\n--b--\r\n"
)
PIECES = [
    *(b"\r\n", b"\r", b"\n", b"--b", b"--", b"\r\n--b\r\n", b"\r\n--b--", b"\r\n\r\n", b" ", b"\t"),
    *(b'"', b"\\", b";", b"=", b":", b"*", b"*0", b"*0*=", b"'", b"%", b"\0", b"\xff", b"\xed\xa0\x80"),
    *(b"name=", b"filename=", b"; name*=bogus''%ff", b"; filename*=idna''a", b"x" * 300, b"*" + b"9" * 4400),
]


def damaged(rng, content):
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(content) + 1)
        source = rng.randrange(len(content) + 1)
        filling = rng.choice([b"", rng.choice(PIECES), rng.choice(PIECES), content[source : source + 60]])
        content = content[:start] + filling + content[start + rng.choice([0, 0, 1, 2, 20]) :]
    return content


def test_damaged_bodies_are_read_or_refused(tmp_path):
    outcomes = set()
    for seed in range(int(os.environ.get("MULTIPART_FUZZ_CASES", 3000))):
        rng = random.Random(seed)
        content_type = damaged(rng, CONTENT_TYPE) if seed % 5 == 0 else CONTENT_TYPE
        body, step = damaged(rng, BODY), rng.choice([3, 17, 10_000])
        form = Form(tmp_path, max_files=3)
        try:
            with closing(MultipartReader(content_type.decode("latin-1"), form.open_part)) as reader:
                for start in range(0, len(body), step):
                    reader.feed(body[start : start + step])
                reader.finish()
            for upload in form.files("files"):
                assert storable(upload.name) == upload.name
                assert upload.path.read_bytes() in body
                assert upload.path.stat().st_size == upload.size
            outcomes.add("read")
        except (BadRequest, UnsupportedMediaType, InputError):
            outcomes.add("refused")
        except Exception as error:
            error.add_note(f"Seed {seed}: {content_type!r}, {body!r}")
            raise
    assert outcomes == {"read", "refused"}
