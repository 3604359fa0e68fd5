"""Each mistake in an event or a passage is named with its file and line."""

import pytest

from minterm.rules.quarter.passages import Acts
from minterm.storage.checks.folder import Folder
from minterm.storage.checks.quarter_plot import check_plot
from minterm.storage.content_files import read_content
from minterm.storage.overlay import Overlay

PARTS = "".join(f'[[acts.{part}]]\nid = "{part}"\ntext = "T"\n' for part in ("turn", "close"))
FALLBACK = '[[acts.opening]]\nid = "plain"\ntext = "T"\n'


def faults(path, opening=FALLBACK, **events):
    (home := path / "quarter/events").mkdir(parents=True)
    (path / "quarter/acts.toml").write_text(f"[[acts]]\n{opening}{PARTS}")
    for name, text in events.items():
        (home / f"{name}.story").write_text(text.replace(" | ", "\n") + '\n@end "E"')
    found = check_plot(Folder(Overlay(path)), ["lyadov"], 1)
    return [f"{fault.file.name}: {fault.place}: {fault.cause}" for fault in found]


@pytest.mark.parametrize(
    ("story", "fault"),
    [
        ("@about hanged | == a", "line 1: the role should be one of"),
        ("@needs not ritch | == a", "line 1: there is no fact called ritch"),
        ("# {note} | @given coat_kept | == a", "line 2: there is no fact called coat_kept, and no"),
        ("== a | @set n = 1 | {n} \\{kept} {m}", "line 3: there is no placeholder {m}"),
        ("== a | @mark rich", "line 2: rich is a fact of the game's own"),
        ("== a | @effect luck 1", "line 2: the effect should be one of"),
        ("@after nothing | == a | {name}", "line 1: there is no event nothing"),
        ("@after e | == a", "line 1: these events follow each other in a circle: e, e"),
        ("== a | One, | {name}.", "line 3: {name} has no subject"),
        ("@after plain | == a | {job}", "line 3: {job} has no subject"),
        ("@needs not has_patron | == a | {patron}", "line 3: {patron} may be shown with no patron"),
        ("@given has_patron | == a | @when not has_patron: {patron}", "line 3: {patron} may be"),
        (
            "@about dead | == a | {nmae}",
            "line 3: there is no placeholder {nmae}. Did you mean name?",
        ),
    ],
)
def test_a_mistake_in_an_event(tmp_path, story, fault):
    (found,) = faults(tmp_path, e=story, plain="== a")
    assert found.startswith(f"e.story: {fault}")


def test_a_sequel_has_the_subject_and_the_marks_of_the_event_before(tmp_path):
    first = "@about dead | @given has_patron | == a | @when has_patron: {patron} | @mark seen"
    second = "@after first | @needs seen | @needs patron_lyadov | == a | {name} {patron}"
    assert faults(tmp_path, first=first, second=second) == []


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ('id = "a"\ntext = "T"\nabout = "hanged"', "line 5: the role should be one of"),
        ('id = "a"\nneeds = ["not seen"]\ntext = "T"', "line 4: there is no fact called seen"),
        ('id = "a"\ntext = "{name}"', "line 4: {name} has no subject"),
        ('id = "a"\ntext = "{patron}"', "line 4: {patron} may be shown with no patron"),
        (f'id = "a"\ntext = "{"x" * 521}"', "line 4: the passage has 521 characters"),
        ('id = "plain"\ntext = "T"', "line 6: another passage is called plain"),
    ],
)
def test_a_mistake_in_a_passage(tmp_path, fields, fault):
    (found,) = faults(tmp_path, f"[[acts.opening]]\n{fields}\n{FALLBACK}")
    assert found.startswith(f"acts.toml: {fault}")


def test_a_passage_keeps_its_paragraphs_and_not_its_line_ends(tmp_path):
    faults(tmp_path, FALLBACK.replace('"T"', '"""\nOne\n two.\n \n\nThree.\n"""'))
    (act,) = read_content(tmp_path / "quarter/acts.toml", Acts).acts
    assert act.opening[0].text == "One two.\n\nThree."


def test_a_part_with_no_fallback(tmp_path):
    (found,) = faults(tmp_path, f'{FALLBACK}needs = ["rich"]\n')
    assert found.startswith("acts.toml: line 2: the opening has no fallback")
