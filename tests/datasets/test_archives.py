import io
import stat
import struct
import unicodedata
import zipfile
import zlib

import pytest

from leafscout_core.archives import Archive, ArchiveLimits, stream_zip
from leafscout_core.errors import InputError, LimitExceeded


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def names(data, encoding=None, **limits):
    with Archive(io.BytesIO(data), ArchiveLimits(**limits), encoding=encoding) as archive:
        return [entry.name for entry in archive.entries]


def patch_directory(data, offset, value):
    """Overwrites a field of the first entry in the zip's directory."""
    start = data.index(b"PK\1\2") + offset
    return data[:start] + value + data[start + len(value) :]


def test_litter_and_folders_are_skipped_and_names_made_regular():
    litter = ["/", "a/", "__MACOSX/a/._b.jpg", "a/.DS_Store", "a/Thumbs.db"]
    files = dict.fromkeys([*litter, "./a//b.jpg", "a\\c.jpg", unicodedata.normalize("NFD", "é.jpg")], b"")
    assert names(zipped(files)) == ["a/b.jpg", "a/c.jpg", "é.jpg"]


def unflagged(name, encoding, content=b"", extra=b""):
    """A zip as Windows and macOS make them, which does not say what its name is in."""
    raw = name.encode(encoding)
    info = zipfile.ZipInfo("x" * len(raw))
    info.extra = extra
    return zipped({info: content}).replace(b"x" * len(raw), raw)


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp850"])
def test_names_without_the_utf8_flag(encoding):
    assert names(unflagged("Gewächshaus Süd/é.jpg", encoding)) == ["Gewächshaus Süd/é.jpg"]


@pytest.mark.parametrize(
    ("name", "encoding"), [("温室", "gbk"), ("温室", "cp932"), ("ТЕПЛА", "cp866"), ("Řádek", "cp852")]
)
def test_names_in_another_code_page_need_it_named(name, encoding):
    with pytest.raises(InputError, match=r"not in Unicode.*zip_encoding"):
        names(unflagged(name, encoding))
    assert names(unflagged(name, encoding), encoding) == names(unflagged(name, "utf-8"), encoding) == [name]


def test_a_name_that_is_also_given_in_unicode_needs_no_encoding():
    field = b"\1" + struct.pack("<I", zlib.crc32("温室".encode("gbk"))) + "温室".encode()
    assert names(unflagged("温室", "gbk", extra=struct.pack("<HH", 0x7075, len(field)) + field)) == ["温室"]


@pytest.mark.parametrize(
    "name", ["../a", "a/../../b", "..\\a", "/tmp/a", "C:\\a", "a" * 300, "a/" * 40 + "b"]
)
def test_names_that_leave_the_folder_or_do_not_fit_are_refused(name):
    with pytest.raises(InputError, match=r"outside|too long"):
        names(zipped({name: b""}))


def test_links_passwords_and_other_files_are_refused():
    link = zipfile.ZipInfo("a.jpg")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    cases = {
        "link": zipped({link: "b.jpg"}),
        "password": patch_directory(zipped({"a": b"a"}), 8, b"\1\0"),
        "Deflate": zipped({"a": b"a"}, zipfile.ZIP_BZIP2),
        "not a zip": b"",
        "cut short": zipped({"a": b"a"})[:-9],
    }
    for cause, data in cases.items():
        with pytest.raises(InputError, match=cause):
            names(data)


def test_limits():
    data = zipped({"a": bytes(600), "b": bytes(400)})
    assert names(data, max_entries=2, max_unpacked_bytes=1000) == ["a", "b"]
    with pytest.raises(LimitExceeded, match="more than 1 files"):
        names(data, max_entries=1)
    with pytest.raises(LimitExceeded, match="1,000 bytes"):
        names(data, max_unpacked_bytes=999)


@pytest.mark.parametrize("claimed", [50, 1])
def test_too_many_entries_are_refused_before_they_are_parsed(monkeypatch, claimed):
    data = zipped({str(number): b"" for number in range(50)})
    monkeypatch.delattr(zipfile, "ZipInfo")
    with pytest.raises(LimitExceeded, match="more than 5 files"):
        names(data[:-14] + struct.pack("<HH", claimed, claimed) + data[-10:], max_entries=5)


def test_entry_larger_than_it_claims_is_not_unpacked(tmp_path):
    data = patch_directory(zipped({"a": bytes(5_000_000)}), 24, struct.pack("<I", 10))
    with Archive(io.BytesIO(data)) as archive, pytest.raises(InputError, match="damaged"):
        archive.extract(tmp_path)
    assert (tmp_path / "a").stat().st_size <= 10


@pytest.mark.parametrize("second", ["./a", "a/b"])
def test_clashing_entries_do_not_replace_each_other(tmp_path, second):
    with (
        Archive(io.BytesIO(zipped({"a": "1", second: "2"}))) as archive,
        pytest.raises(InputError, match="two"),
    ):
        archive.extract(tmp_path)


def test_streamed_zip_is_lazy_and_readable():
    asked = []

    def files():
        for name in ("é/a.jpg", "b.jpg"):
            asked.append(name)
            yield name, [bytes(2**20)] * 2

    stream = stream_zip(files())
    first = next(stream)
    assert asked == ["é/a.jpg"]
    with zipfile.ZipFile(io.BytesIO(first + b"".join(stream))) as archive:
        assert [archive.read(name) for name in asked] == [bytes(2**21)] * 2
