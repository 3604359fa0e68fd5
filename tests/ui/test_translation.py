"""Every word on show comes from content/, and survives being a third longer.

Each screen is played twice, in English and in a pseudo-language that can be read back, and every
word of the first must be found in the second. The few exceptions are in allowances.py.
"""

import io
import re
from contextlib import suppress
from random import Random

import pytest
from textual.geometry import Region

from minterm.gameplay.modes import Deal, Posting
from minterm.storage.checks.everything import check_folder
from minterm.storage.content import load_edition
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.desk.paint_coach import OF_THE_MARKET
from minterm.ui.desk.scene import DeskScene
from minterm.ui.drawing import props
from minterm.ui.drawing.colours import INK, PAPER, Pen
from minterm.ui.drawing.slip import set_note
from minterm.ui.plain.run import PlainRun
from minterm.ui.plain.teletype import Leave, Teletype
from minterm.ui.shared.desk.coach import Stage
from minterm.ui.shared.lessons import EVERY_LESSON
from minterm.ui.shared.start import Start
from minterm.ui.shared.wording import wording_of
from scripts.scenes import MOMENTS, SEED
from tests.ui.middle import cut_short_in_the_middle
from tests.ui.proofreading import faults, latin_in, watch
from tests.ui.pseudo_edition import pseudo, read_back, write_pseudo_edition
from tests.ui.seated import SIZES

OPENINGS = {
    "desk": None,
    "inquiry": ("a-man-short", None),
    "mincity": Deal("pay-day"),
    "quarter": Posting(),
}
MOST_ENTRIES = 1500


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_pseudo_edition(tmp_path_factory.mktemp("pseudo") / "content")


@pytest.fixture(scope="module")
def translation(folder):
    return load_edition(folder)


def proofread(moment, edition, translation, size, home):
    english = watch(moment, edition, size, home / "english")
    translated = watch(moment, translation, size, home / "pseudo")
    for key, own, other in zip(("the start", *moment.keys), english, translated, strict=True):
        if found := faults(own, other):
            return "\n".join((f"after {key}:", *found, *own.pages, *other.pages))
    return ""


def test_the_pseudo_language_is_a_third_longer_and_can_be_read_back():
    text = "Hand over {citizen}? It cannot be undone."
    assert latin_in(pseudo(text)) == {"citizen"}
    assert len(pseudo(text).format(citizen="")) >= len(text.format(citizen="")) * 4 / 3
    assert read_back(pseudo(text)) == text


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("name", MOMENTS)
def test_a_screen_survives_translation(edition, translation, tmp_path, name, size):
    if report := proofread(MOMENTS[name], edition, translation, size, tmp_path):
        pytest.fail(report, pytrace=False)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_card_is_whole_under_the_cursor(translation, monkeypatch, size):
    """Which is what lets the small cards be shortened."""
    assert not list(cut_short_in_the_middle(translation, monkeypatch, size))


def test_everything_that_the_major_says_fits_his_note_on_the_smallest_table(translation):
    say = wording_of(translation)
    longest = max(map(translation.name, translation.scenario.cast), key=len)
    for name in translation.words.entry("lessons.coach").keys() - {"heading", "step"}:
        _, said, keys = Stage("take", name, longest, 3, 2).words(say)
        rows = 4 if name in OF_THE_MARKET else 3
        assert len(set_note(said, keys, 76, rows)) <= rows, name


@pytest.mark.parametrize("lesson", EVERY_LESSON)
def test_a_lesson_fits_its_slip(translation, lesson):
    text, keys = (wording_of(translation)(f"lessons.{lesson}.{part}") for part in ("text", "keys"))
    assert len(set_note(text, keys, 76, 6)) <= 6


def _hard_coded(scene, canvas):
    canvas.write(2, 15, "Sorry", Pen(INK))


def _cut_short(scene, canvas):
    canvas.line(Region(21, 18, 14, 1), 0, scene.say("terms.action.link"), Pen(INK))


def _dropped(scene, canvas):
    if len(text := scene.say("terms.action.link")) <= 14:
        canvas.write(21, 18, text, Pen(INK))


def _overlong(scene, canvas):
    face = props.card(canvas, Region(20, 17, 16, 3), PAPER)
    canvas.wipe(Region(face.right + 1, face.y, 10, 1))
    canvas.write(face.x, face.y, scene.say("terms.action.link"), Pen(INK))


def _overprinted(scene, canvas):
    canvas.write(16, 0, scene.say("terms.action.link"), Pen(INK))


@pytest.mark.parametrize(
    ("mistake", "finding"),
    [
        (_hard_coded, "Latin: Sorry"),
        (_cut_short, "lost: "),
        (_dropped, "lost: "),
        (_overlong, "off its card: Develop a link"),
        (_overprinted, "over other text: Develop a link"),
    ],
)
def test_a_mistake_is_caught(edition, translation, tmp_path, monkeypatch, mistake, finding):
    paint = DeskScene.paint

    def paint_with_it(scene, canvas, area):
        paint(scene, canvas, area)
        mistake(scene, canvas)

    monkeypatch.setattr(DeskScene, "paint", paint_with_it)
    moment = MOMENTS["taking"]._replace(keys=())
    assert finding in proofread(moment, edition, translation, SIZES[0], tmp_path)


class Wanderer:
    """Types by chance at plain play, but is slow to give things up, until the game is over."""

    def __init__(self, game):
        self.game, self.paper, self.chance = game, io.StringIO(), Random(1)
        self.read_to = self.entries = self.entries_after_the_end = 0

    def readline(self, limit):
        self.paper.seek(self.read_to)
        heard, self.read_to = read_back(self.paper.read()), self.paper.tell()
        self.entries += 1
        self.entries_after_the_end += self.game.over
        if self.entries > MOST_ENTRIES or self.entries_after_the_end > 40:
            return b""
        choices = dict(re.findall(r"(?m)^(\d+|Y)\. (.*)", heard))
        if self.game.over:  # the menu would start a game with no seed
            leaving = re.compile("to the menu|Save the audit")
            choices = {n: label for n, label in choices.items() if not leaving.search(label)}
            if not choices:
                return b""
        if not choices or self.chance.random() < 0.05:
            return f"{self.chance.choice(['l', 'n', 'f', 'h', '', '99', 'z'])}\n".encode()
        (number,) = self.chance.choices(list(choices), list(map(self.appeal, choices.values())))
        return f"{number}\n".encode()

    @staticmethod
    def appeal(label):
        if label.startswith(
            ("Hand over", "Yes.", "Work on", "Press", "Roll", "Take it", "Read on")
        ):
            return 8
        return 0.2 if label.startswith(("Submit", "Close the case", "Release", "Hand the")) else 1


def transcript(edition, opening, home):
    store = SaveFolder(edition, home, background=True)
    session = store.start(opening, SEED)
    player = Wanderer(session.game)
    visit = PlainRun(store, session, Teletype(edition, player, player.paper, ascii_only=False))
    with suppress(Leave):
        visit.run(Start(session))
    visit.save()
    assert player.game.over
    return player.paper.getvalue()


@pytest.mark.parametrize("mode", OPENINGS)
def test_plain_play_says_the_same_in_translation(edition, translation, tmp_path, mode):
    english = transcript(edition, OPENINGS[mode], tmp_path / "english")
    translated = transcript(translation, OPENINGS[mode], tmp_path / "pseudo")
    assert not latin_in(translated)
    assert read_back(translated).splitlines() == read_back(english).splitlines()


def test_the_checker_allows_the_longer_text(folder):
    # The pseudo-edition leaves the writers' two references in English.
    stale = re.compile("but the roster says|spoilers.toml")
    assert [fault for fault in map(str, check_folder(folder)) if not stale.search(fault)] == []
