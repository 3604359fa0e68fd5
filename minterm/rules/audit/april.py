"""Who is taken in April on the strength of the notebook, and who hears in time."""

from collections import Counter

from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.commands import Play
from minterm.rules.history import Confronted, Escaped, TakenLater, Warned
from minterm.rules.mystery.april import AT_HOME, burnt, down_for_april
from minterm.rules.people import group_of


def told_by(play: Play, citizen: str) -> list[str]:
    """Whom somebody warns in turn: their kin, and their contacts in their own cell or ring."""
    cast, met = play.scenario.cast, play.city.met
    group = group_of(cast[citizen])
    return [
        contact.id
        for contact in cast[citizen].contacts
        if contact.kin or (group and group_of(cast[contact.id]) == group)
        if contact.id not in met or met[contact.id].whereabouts in AT_HOME
    ]


def kept_off_the_list(play: Play) -> list[str]:
    """Those who would be down for April if no page had been burnt."""
    if not burnt(play):
        return []
    put = Counter(event.citizen for event in play.events_of(Confronted))
    down, enough = down_for_april(play), play.tuning.mystery.april_versions
    named = (citizen for citizen, count in put.items() if count >= enough and citizen not in down)
    return [citizen for citizen in named if play.city.met[citizen].whereabouts in AT_HOME]


def settle_april(play: Play) -> None:
    """Written into the history as a game ends, so that no later content or tuning changes it.
    Word goes one step, and only those who were down for April act on it."""
    dead, gone, events = fatal_acts(play), burnt(play), list(enumerate(play.state.history))
    warnings = {e.citizen: place for place, e in events if isinstance(e, Warned)}
    last_put = {
        e.citizen: place
        for place, e in events
        if isinstance(e, Confronted) and e.version not in gone
    }
    for citizen in down_for_april(play):
        if citizen in dead:
            continue
        word = next((at for by, at in warnings.items() if citizen in told_by(play, by)), None)
        if word is None:
            play.add_event(TakenLater(citizen, cause=last_put[citizen]))
        else:
            play.add_event(Escaped(citizen, cause=word))
