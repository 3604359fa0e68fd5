"""What a player is told about the table, their own role, and the rules."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from minterm.gameplay.document import Entry, Paragraph
from minterm.gameplay.mincity.views import MinCityView
from minterm.ui.shared.topics import topics
from minterm.ui.shared.wording import Wording


class RoleCard(NamedTuple):
    """The last two are empty for most roles."""

    title: str
    power: str
    goal: str
    mates: str
    contract: str


def roles_in_play(view: MinCityView, say: Wording) -> str:
    words = say.edition.words
    parts = [
        say(f"mincity.role.{role}.{'the' if count == 1 else 'many'}", count=count)
        for role, count in Counter(view.roles).items()
    ]
    for some in view.one_of:
        choices = (say(f"mincity.role.{role}.the") for role in dict.fromkeys(some))
        parts.append(say("lamp_room.intro.one_of", roles=words.series(choices, "or")))
    listed = say("lamp_room.intro.roles", roles=words.series(parts))
    return listed[0].upper() + listed[1:]


def role_card(view: MinCityView, say: Wording, figures: dict[str, int]) -> RoleCard:
    goal = view.role if view.faction == "renegade" else view.faction
    gang = [seat.name for seat in view.seats if seat.person and seat.faction == "criminal"]
    mates = say.edition.words.series(gang) if view.faction == "criminal" else ""
    mark = "" if view.contract is None else view.seats[view.contract].name
    others = dict.fromkeys(chain(view.roles, *view.one_of))
    keys = (f"lamp_room.beware.{view.role}.{other}" for other in others)
    warnings = [say(key) for key in keys if say.edition.words.has(key)]
    return RoleCard(
        say("lamp_room.intro.you", role=say(f"mincity.role.{view.role}.the")),
        " ".join((say(f"mincity.role.{view.role}.power"), *warnings)),
        say(f"lamp_room.goal.{goal}", **figures),
        mates and say("lamp_room.intro.mates", names=mates),
        mark and say("lamp_room.intro.contract", name=mark),
    )


def help_entries(view: MinCityView, say: Wording, figures: dict[str, int]) -> list[Entry]:
    """The player's own role comes first."""
    title, *lines = role_card(view, say, figures)
    game, *others = topics(say, "lamp_room.help.topics", **figures)
    roles = tuple(
        Paragraph(say(f"mincity.role.{role}.power"), lead=say(f"mincity.role.{role}.lead"))
        for role in dict.fromkeys(chain(view.roles, *view.one_of))
    )
    own = Entry(title, tuple(Paragraph(text) for text in lines if text))
    return [own, game, Entry(say("lamp_room.help.roles"), roles), *others]
