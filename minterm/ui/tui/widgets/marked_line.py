"""A line with its details marked: `I was 1[in bed by nine], with my chest.`"""

from collections.abc import Container, Iterable, Mapping

from textual.content import Content
from textual.style import Style

from minterm.gameplay.desk.mystery import DetailView
from minterm.ui.tui.palette import BONE, BRASS, INK, STAMP

PIN, USED = "●", "✓"
# It keeps a digit's place, so that no line breaks differently when the digits come to it.
NO_DIGIT = "·"
# A click's `event.style.meta` has the id of the detail under this name.
DETAIL = "detail"

_CAP = Style.parse(f"bold not italic {BONE} on {STAMP}")
_PHRASE = Style(bold=True)
_UNDER_CURSOR = Style.parse(f"bold {INK} on {BRASS}")


def marked_line(
    line: str,
    details: Iterable[DetailView],
    *,
    caps: Mapping[str, str] | None = None,
    cursor: str | None = None,
    used: Container[str] = (),
) -> Content:
    """Details of other lines are ignored. `caps` are what stands before each, by its id: its digit,
    or `PIN`. Every mark has a shape as well as a colour, and the cursor changes no width."""
    parts: list[Content | str] = []
    end = 0
    for detail in sorted((d for d in details if d.line == line), key=lambda d: d.start):
        if detail.id == cursor:
            phrase = Content(f"▸{detail.quote}◂").stylize(_UNDER_CURSOR)
        else:
            phrase = Content(f"[{detail.quote}]").stylize(_PHRASE)
        cap = (caps or {}).get(detail.id, "")
        lead = cap if cap == NO_DIGIT else Content(cap).stylize(_CAP)
        mark = Content.assemble(lead, phrase, USED if detail.id in used else "")
        parts += line[end : detail.start], mark.stylize(Style.from_meta({DETAIL: detail.id}))
        end = detail.start + len(detail.quote)
    return Content.assemble(*parts, line[end:])
