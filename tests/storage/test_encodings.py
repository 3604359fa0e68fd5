import pytest

from minterm.storage.documents import read_text
from minterm.storage.faults import FileError

UNMARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("encoding", UNMARKED)
@pytest.mark.parametrize(
    "start", ["", "\n", "\r\n\r\n", "#Снег\n", "\t", "\u00a0", "\ufeff", "\ufeffСнег\n"]
)
def test_every_unicode_encoding_gives_the_same_text(tmp_path, encoding, start):
    (file := tmp_path / "file").write_bytes(f'{start}title="Снег"\n'.encode(encoding))
    expected = start.removeprefix("\ufeff").replace("\r", "")
    assert read_text(file, 1) == f'{expected}title="Снег"\n'


@pytest.mark.parametrize(
    ("encoding", "word"),
    [("cp1251", "Снег"), ("koi8-r", "Снег"), ("cp866", "Снег"), ("cp1252", "café")],
)
def test_a_legacy_code_page_is_refused_at_its_line(tmp_path, encoding, word):
    (file := tmp_path / "file").write_bytes(f'# one\ntitle = "{word}"\n'.encode(encoding))
    with pytest.raises(FileError, match="line 2: is not UTF-8 or UTF-16 text"):
        read_text(file, 1)


def test_half_of_a_character_is_not_text(tmp_path):
    (file := tmp_path / "file").write_bytes("a\ud83d\n".encode("utf-16", "surrogatepass"))
    with pytest.raises(FileError, match="is not UTF-8 or UTF-16 text"):
        read_text(file, 1)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_unmarked_utf_16_that_begins_with_no_latin_letter_is_never_misread(tmp_path, encoding):
    (file := tmp_path / "file").write_bytes("Снег\n== a\n".encode(encoding))
    with pytest.raises(FileError, match="UTF-16 with no byte-order mark"):
        read_text(file, 1)
