"""The notebook goes upstairs with the report, and in April the next officer works through it."""

from collections import Counter

from minterm.rules.commands import Play
from minterm.rules.history import Burned
from minterm.rules.mystery.notebook import Formed
from minterm.rules.mystery.written import concerned_by
from minterm.rules.officer_and_city import Whereabouts

AT_HOME = (Whereabouts.TABLE, Whereabouts.RELEASED)


def burnt(play: Play) -> set[str]:
    return {event.version for event in play.events_of(Burned)}


def pages_left(play: Play) -> list[Formed]:
    """The versions that are still in the notebook."""
    versions = play.state.notebook.versions
    gone = burnt(play) if versions else ()
    return [each for each in versions if each.version not in gone]


def pages_put(play: Play) -> Counter[str]:
    """For each person, how many of those they were confronted with."""
    return Counter(concerned_by(each.version) for each in pages_left(play) if each.confronted)


def down_for_april(play: Play) -> list[str]:
    """Those who will be taken if the notebook is handed in as it is."""
    met, enough = play.city.met, play.tuning.mystery.april_versions
    named = (citizen for citizen, count in pages_put(play).items() if count >= enough)
    return [citizen for citizen in named if met[citizen].whereabouts in AT_HOME]
