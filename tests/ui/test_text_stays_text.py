"""What a writer or a player wrote is never read as markup, and never drives the terminal."""

import re
import unicodedata
from html.parser import HTMLParser

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.cells import cell_len
from textual.events import Paste

from minterm.gameplay.document import Consequence, Entry, Figures, Page, Paragraph
from minterm.gameplay.printable import printable
from minterm.rules.inquiry.graph import mermaid
from minterm.rules.inquiry.story import Exit, Scene, Story
from minterm.storage.content import shipped_edition
from minterm.ui.export.markdown import pages_markdown
from minterm.ui.export.sharing import audit_as
from minterm.ui.export.web_page import pages_html
from minterm.ui.shared.line_breaks import wrapped
from tests.stories import start
from tests.ui.player import play

PIECES = [
    *"!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ a1“\n\t\x1b\x9b\u202e\xa0",
    "~~~",
    "---",
    "```",
    "12.",
]
PIECES += [
    "&amp;",
    "&#42;",
    "<b>",
    "<!--",
    "[a](b)",
    "www.a.org",
    "http://a.org",
    "a@b.org",
    "    ",
]
texts = st.lists(st.sampled_from(PIECES) | st.characters(), min_size=1, max_size=6).map("".join)
written = texts.filter(str.strip)
seeded = settings(max_examples=200, derandomize=True, deadline=None, database=None)


def everywhere(text):
    blocks = (
        Paragraph(text),
        Paragraph(text, text),
        Paragraph("", text),
        Paragraph(text, tone="quote"),
        Consequence(text, "direct", text),
        Figures((text, text), ((text, text),), (text, "")),
    )
    return [Page("a", text, (Entry(f"{text} {text}", blocks, text, text),))]


def read_markdown(source):
    """Each element as its type and its text."""
    # Bare addresses are left to the test of their own: this parser finds more than GitHub does.
    blocks = MarkdownIt("gfm-like", {"linkify": False}).parse(source)
    tokens = [token for block in blocks for token in block.children or [block]]
    return [(token.type, token.content) for token in tokens if token.content or token.tag]


def read_html(source):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, str(attributes)))
    parser.handle_data = lambda text: found.append(("text", text))
    parser.feed(source)
    return found


def with_word_replaced(elements, text):
    shown = printable(" ".join(text.split()))
    return [(kind, content.replace("WORD", shown)) for kind, content in elements]


@seeded
@given(written)
@example("1937. A year")
@example("- Who? - he asked")
@example("~~~ a scrawl")
def test_any_text_parses_from_markdown_as_a_plain_word_would(text):
    words = shipped_edition().words
    plain, hard = (read_markdown(pages_markdown(everywhere(t), words, t)) for t in ("WORD", text))
    assert hard == with_word_replaced(plain, text)


@seeded
@given(written)
def test_any_text_parses_from_html_as_a_plain_word_would(text):
    text = text.strip()  # a quotation sets it between marks, where a space at either end would stay
    plain, hard = (
        read_html(pages_html(everywhere(t), shipped_edition(), t)) for t in ("WORD", text)
    )
    assert hard == with_word_replaced(plain, text)


def test_an_empty_cell_in_a_total_stays_empty(edition):
    pages = [Page("a", "T", (Entry("T", (Figures((), (("a", "b"),), ("", "9")),)),))]
    assert pages_markdown(pages, edition.words).endswith("|  | **9** |\n")


@pytest.mark.parametrize("address", ["http://a.org", "www.a.org", "a@b.org"])
def test_an_address_is_broken_up_so_that_it_makes_no_link(edition, address):
    assert address not in pages_markdown(everywhere(address), edition.words)


def test_the_audit_of_a_story_keeps_its_paragraphs():
    paragraphs = ["12. The house number.", "- Yours? - she said.", "~~~", "=== &lt; +", "Last."]
    game = start("== a\n\\" + "\n\n\\".join(paragraphs) + '\n@end "E"')
    elements = read_markdown(audit_as("md", game))
    assert [text for kind, text in elements if kind == "text"][-5:] == paragraphs


@seeded
@given(written)
def test_a_label_in_mermaid_holds_no_markup_and_decodes_to_itself(text):
    story = Story(scenes=[Scene("a", exits=[Exit(1, "choice", text, 0)])])
    (label,) = re.fullmatch(r'(?s).*-->\|"(.*)"\| s0', mermaid(story)).groups()
    assert re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label) == text
    assert not re.search(r'["#<>&|`*_$%\\]|:\w', re.sub(r"#\d+;", " ", label))


def test_every_control_and_direction_mark_is_spelt_out():
    directions = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
    unsafe = [
        char
        for char in map(chr, range(0x10000))
        if unicodedata.category(char) in ("Cc", "Cs")
        or unicodedata.bidirectional(char) in directions
    ]
    assert all(printable(char).isascii() and printable(char).isprintable() for char in unsafe)
    assert printable("Снег, می\u200cروم\x1b") == "Снег, می\u200cروم\\x1b"


EVERY_PART = """@title "title§"
@clue "key" "clue§" "note§"
@board_link "key" "mud" = "v" "version§"
== a
prose§
@clue_add "key"
@clue_add "mud"
@interrogate "speaker§"
@says "statement§"
@map_move "place§" -> door
== door
@cipher "prompt§" answer "answer§" -> end bypass "round§" -> end
== end
@end "ending§"
"""


@pytest.mark.parametrize("text", ["[bold][/][@click=x]", "雪の町e\u0301\u0323🙂"])
def test_on_screen_every_part_of_a_story_is_drawn_as_it_was_written(text):
    game = start(EVERY_PART.replace("§", text))

    async def script(player):
        for keys, parts in [
            ([], "TITLE prose clue note speaker statement place"),
            ("1", "SPEAKER statement clue note"),
            (["escape", *"b12"], "title clue version"),
            ("bn", "prose"),
            (["down"], "clue note version"),
            (["escape", "2"], "PLACE place prompt round version"),
            (["down", "enter"], "round"),
            (["escape", *"answer", Paste(text)], "prompt answer"),
            (["enter"], "ENDING ending"),
        ]:
            for key in keys:
                # The pilot cannot type a combining accent or an emoji.
                player.app.post_message(key) if isinstance(key, Paste) else await player.press(key)
            await player.wait()
            shown = unicodedata.normalize("NFC", player.text)
            for part in parts.split():
                wanted = part + (text.upper() if part.isupper() else text)
                assert unicodedata.normalize("NFC", wanted) in shown, player.text
            assert {cell_len(line) for line in player.text.splitlines()} == {160}

    play(game, script, (160, 48))


def test_a_japanese_page_fills_its_lines_and_loses_nothing():
    prose = "「雪が降っていた」と彼は言った。" * 12
    game = start(f'== a\nNo. 7 {prose}\n* "出る" -> b\n== b\n@end "E"')

    async def script(player):
        return [line.split("▌")[0].strip("▐ ") for line in player.text.splitlines()[2:12]]

    lines = play(game, script)
    lines = lines[: lines.index("")]
    assert "".join(lines) == f"No. 7 {prose}"
    assert all(cell_len(line) >= 44 for line in lines[:-1])
    assert not any(line[0] in "。」っ" or line[-1] == "「" for line in lines)


@seeded
@given(
    st.lists(st.sampled_from(["a", "word", " ", "雪", "。", "「", "e\u0301", "🙂", "👩\u200d🚒"])),
    st.integers(2, 12),
)
def test_wrapping_keeps_within_the_width_and_parts_no_character(pieces, width):
    lines = wrapped(text := "".join(pieces), width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(cell_len(line) <= width for line in lines)
    assert not any(line.startswith(("\u0301", "\u200d", "🚒")) for line in lines)
