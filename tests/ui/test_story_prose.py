"""A story's markup on screen, in plain play, by the protocol and in exports."""

import pytest
from markdown_it import MarkdownIt

from minterm.ui.export.sharing import audit_as
from minterm.ui.protocol import plain
from minterm.ui.tui.inquiry.prose import Passage, Prose
from tests.stories import pick, start
from tests.ui.player import play
from tests.ui.test_plain import piped

STORY = """
@author "A. <Diner>"
== a
@set n += 4
It is *so <b>* thin\\
- {n} _bowls_

* * *

Later.
@examine "Stir" -> a if n < 5
@if n > 5 -> b
== b
@end "E"
"""


def finished():
    game = start(STORY)
    pick(game, "Stir")
    return game


def styled(player, kind):
    return "".join(s.text for row in player.rows for s in row if getattr(s.style, kind, None))


@pytest.mark.parametrize(("theme", "kind"), [("true", "italic"), ("none", "underline")])
def test_the_page_and_the_story_so_far_show_it(theme, kind):
    async def script(player):
        for key in ("n", "escape"):
            assert styled(player, kind).strip() == "so <b>"
            assert player.find("It is")[1] + 1 == player.find("- 4 _bowls_")[1]
            assert player.find("* * *")[0] > player.find("Later.")[0] + 10
            await player.press(key)

    play(start(STORY), script, theme=theme)


def test_the_ending_names_the_author():
    async def script(player):
        assert "By A. <Diner>" in player.words

    play(finished(), script)


def test_emphasis_follows_its_words_onto_the_next_line():
    lines = Prose([Passage("so so so so", emphasis=((3, 8),))]).lines(5)
    assert [(line.text, line.emphasis) for line in lines] == [
        ("so so", ((3, 8),)),
        ("so so", ((0, 2),)),
    ]


def test_plain_play_reads_no_stars(tmp_path):
    (file := tmp_path / "a.story").write_text(STORY)
    opening = ["new", "inquiry", "--story", file, "--plain", "--save", tmp_path / "game.toml"]
    heard = piped(*opening, typed=b"1\ny\n").stdout.decode()
    assert "It is so <b> thin\n- 4 _bowls_\nPause.\nLater.\n" in heard.replace(" (stressed)", "")
    assert " (stressed)" in heard
    assert "By A. <Diner>" in heard
    assert "*" not in heard


def test_the_protocol_has_plain_text_and_the_rest_beside_it():
    view = plain(start(STORY).view)
    assert view["text"] == "It is so <b> thin\n- 4 _bowls_\n\n* * *\n\nLater."
    marks = [(each["tone"], each["emphasis"]) for each in view["paragraphs"]]
    assert marks == [("verse", [[6, 12]]), ("break", []), ("plain", [])]


@pytest.mark.parametrize("kind", ["md", "html"])
def test_an_export_keeps_the_markup_and_escapes_the_rest(kind):
    text = audit_as(kind, finished())
    page = MarkdownIt().render(text) if kind == "md" else text
    for part in ("It is <em>so &lt;b&gt;</em> thin<br>- 8 _bowls_", "<hr", "By A. &lt;Diner&gt;"):
        assert part in page
