"""The short cuts by which a long history is read give what reading it in full would."""

import tomllib
from pathlib import Path

import pytest

from minterm.rules.history import Released
from minterm.storage.faults import FileError
from minterm.storage.saves.history_lines import read_event_line, split_off_history
from minterm.storage.saves.snapshot import load_state
from minterm.storage.strict import ShapeError

SAMPLES = Path(__file__).parents[2] / "saves"
SAVE = (SAMPLES / "desk-1-finished.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("file", sorted(SAMPLES.glob("*.toml")), ids=lambda file: file.stem)
def test_a_history_as_written_is_split_off_whole(file):
    text = file.read_text(encoding="utf-8")
    (rest, lines), whole = split_off_history(text), tomllib.loads(text)
    assert lines == whole["history"]["events"]
    assert tomllib.loads(rest) == whole | {"history": {"events": []}}
    assert rest.count("\n") == text.count("\n")


@pytest.mark.parametrize("edited", ['  "1 ', '    "\\u0031 ', '    # mine\n    "1 '])
def test_a_history_edited_by_hand_reads_the_same(edition, tmp_path, edited):
    (file := tmp_path / "a.toml").write_text(SAVE.replace('    "1 ', edited), encoding="utf-8")
    assert split_off_history(file.read_text(encoding="utf-8"))[1] == []
    original = load_state(SAMPLES / "desk-1-finished.toml", edition.scenario)
    assert load_state(file, edition.scenario) == original


def test_a_history_inside_an_unclosed_text_is_not_taken_for_one(edition, tmp_path):
    text = SAVE.replace("\n[history]", "\nnote = '''\n[history]")
    (file := tmp_path / "a.toml").write_text(text, encoding="utf-8")
    with pytest.raises(FileError, match="is not valid TOML"):
        load_state(file, edition.scenario)


def test_a_repeated_line_keeps_its_own_cause():
    for place, cause in enumerate((5, None, 7)):
        line = f"{place} released citizen=ann" + (f" cause={cause}" if cause else "")
        assert read_event_line(place, line) == Released("ann", cause=cause)
    with pytest.raises(ShapeError, match="bad value for cause"):
        read_event_line(0, "0 released citizen=ann cause=9999999")
