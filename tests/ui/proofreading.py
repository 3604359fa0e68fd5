"""What can be wrong with a screen, whichever it is: cut text, faint text, and English in code."""

import re
from functools import cache

from rich.color import Color
from rich.segment import Segment
from rich.terminal_theme import TerminalTheme
from textual.color import Color as Background
from textual.widget import Widget

from minterm.gameplay.player.settings import DEFAULT_KEYS
from minterm.ui.shared.keys import YES_LETTER
from minterm.ui.tui.palette import blend, rgb
from minterm.ui.tui.themes import THEMES
from minterm.ui.tui.widgets.picture import Picture

LEAST_CONTRAST = 4.5
KEY_CAPS = {*DEFAULT_KEYS.values(), YES_LETTER}
_XTERM = """000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5
7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"""
_SIXTEEN = [rgb(f"#{colour}") for colour in _XTERM.split()]
XTERM = TerminalTheme(_SIXTEEN[0], _SIXTEEN[7], _SIXTEEN[:8], _SIXTEEN[8:])
_PATH = re.compile(r"\S*/\S*\.(?:toml|story|md)\b|(?<!\S)[/~]\S*/\S+")


def latin_in(text):
    return set(re.findall(r"[A-Za-zÀ-ÖØ-öø-ÿ]+", _PATH.sub("", text))) - KEY_CAPS


def cut_text(screen, may_shorten):
    """Widgets that have no room. One whose stylesheet gives it an ellipsis `may_shorten`."""
    for widget in _shown(screen):
        name, (width, height) = ">".join(map(_name, widget.ancestors_with_self[2::-1])), widget.size
        parent = widget.parent
        scrolls = parent.allow_vertical_scroll or parent.allow_horizontal_scroll
        place = parent.region or screen.region  # an invisible container has none
        if widget.region and not (scrolls or place.contains_region(widget.region)):
            yield f"{name} sticks out of its place: {widget.region} in {place}"
        elif widget.children or widget.is_scrollable or not _has_text(widget):
            continue
        elif not (width and height):
            yield f"{name} has no room at all"
        elif may_shorten and widget.styles.text_overflow == "ellipsis":
            continue
        elif (needed := widget.get_content_height(widget.size, screen.size, width)) > height:
            yield f"{name} needs {needed} rows and has {height}"
        elif widget.styles.text_wrap == "nowrap" and (
            (needed := widget.get_content_width(widget.size, screen.size)) > width
        ):
            yield f"{name} needs {needed} columns and has {width}"


def faint_text(player):
    """Letters and digits that some theme shows at too low a contrast. The player has true colour,
    and the table that a question has put in shadow is not there to be read."""
    screen, cells = player.app.screen, {}
    for y, row in enumerate(player.rows):
        for x, cell in enumerate(row):
            if cell.text.isalnum():
                cells.setdefault(cell.style, []).append((x, y, cell))
    for style, places in cells.items():
        for name, ratio in _too_faint_in(style):
            if read := [cell.text for x, y, cell in places if _is_lit(screen, x, y)]:
                yield f"{ratio:.1f} in theme {name}: {style}: {''.join(read[:30])}"


@cache
def _too_faint_in(style):
    """The themes, each with the contrast that it gives a letter."""
    ratios = {}
    for name, theme in THEMES.items():
        (fitted,) = theme(False).apply([Segment("x", style)], Background(0, 0, 0))
        ratios[name] = contrast(*colours_of(fitted.style))
    return [(name, ratio) for name, ratio in ratios.items() if ratio < LEAST_CONTRAST]


def colours_of(style):
    """The ink and the ground, as xterm shows them on black."""
    ink = (style.color or Color.default()).get_truecolor(XTERM).hex
    ground = (style.bgcolor or Color.default()).get_truecolor(XTERM, foreground=False).hex
    ink = blend(ink, ground, 1 / 3) if style.dim else ink
    return (ground, ink) if style.reverse else (ink, ground)


def contrast(ink, ground):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = (part / 255 for part in rgb(colour))
        red, green, blue = (
            p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, (ink, ground)))
    return (lighter + 0.05) / (darker + 0.05)


def _is_lit(screen, x, y):
    return not screen.is_modal or screen.get_widget_at(x, y)[0] is not screen


def _shown(widget):
    for child in widget.displayed_children:
        if child.visible:
            yield child
        yield from _shown(child)


def _has_text(widget):
    if isinstance(widget, Picture) or type(widget).render is Widget.render:
        return False
    return bool(str(widget.render()).strip())


def _name(node):
    return type(node).__name__ + (f"#{node.id}" if node.id else "")
