"""Topics of help, each as an entry to read. Their numbers are the ones that play uses."""

from minterm.gameplay.document import Entry, Page, Paragraph
from minterm.gameplay.figures import mincity_figures, quarter_figures
from minterm.ui.shared.wording import Wording


def topic(say: Wording, key: str, /, **figures: object) -> Entry:
    paragraphs = say.paragraphs(f"{key}.text", **figures)
    return Entry(say(f"{key}.title"), tuple(map(Paragraph, paragraphs)))


def topics(say: Wording, key: str, /, **figures: object) -> list[Entry]:
    return [topic(say, f"{key}.{name}", **figures) for name in say.edition.words.entry(key)]


def rule(say: Wording, name: str) -> Entry:
    return topic(say, f"rules.topics.{name}")


def all_the_rules(say: Wording) -> list[Page]:
    """A page for each mode."""
    scenario = say.edition.scenario
    roles = tuple(
        Paragraph(say(f"mincity.role.{role}.power"), say(f"mincity.role.{role}.lead"))
        for role in say.edition.words.entry("mincity.role")
    )
    modes = {
        "desk": topics(say, "rules.topics"),
        "inquiry": [topic(say, "inquiry.help")],
        "mincity": [
            *topics(say, "lamp_room.help.topics", **mincity_figures(scenario)),
            Entry(say("lamp_room.help.every_role"), roles),
        ],
        "quarter": topics(say, "route.help.topics", **quarter_figures(scenario)),
    }
    return [Page(mode, say(f"menu.{mode}.title"), tuple(some)) for mode, some in modes.items()]
