"""Plain play with text that it does not choose: a pack's wording, a story's titles, a long line."""

import io

import pytest

from minterm.ui.plain.console import LONGEST_LINE, Leave, LineConsole
from tests.stories import SHED, pick, start
from tests.ui.test_plain_words import say_to

__all__ = ["say_to"]


def console_for(edition, typed=b""):
    output = io.StringIO()
    return LineConsole(edition, io.BytesIO(typed), output, ascii_only=False), output


@pytest.mark.parametrize("wording", [r"\plus {number}", "{number}0"])
def test_the_wording_of_a_symbol_is_not_read_as_a_pattern(edition, wording):
    console, output = console_for(edition)
    console.words = lambda _key, **fields: wording.format(**fields)
    console.tell("+3")
    assert output.getvalue() == wording.format(number=3) + "\n"


def test_the_end_of_a_line_does_not_count_towards_its_length(edition):
    longest = b"x" * LONGEST_LINE
    console, output = console_for(edition, longest + b"\n" + longest + b"x\n")
    assert console.listen() == longest.decode()
    with pytest.raises(Leave):
        console.listen()
    assert "too long" in output.getvalue()


def test_two_clues_with_the_same_title_can_be_linked(say_to):
    game = start(SHED.replace("@board_link", '@clue "mud" "A bent key" "Another."\n@board_link'))
    pick(game, "The ditch")
    say_to(game, "link", "1", "2")
    assert game.view.versions
