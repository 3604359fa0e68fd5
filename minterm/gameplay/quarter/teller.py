"""The events of the route in words. Those that the Desk has too are told in its words."""

from collections.abc import Iterable
from itertools import takewhile
from typing import get_args

from minterm.gameplay.audit.writer import owner_of
from minterm.gameplay.desk.news import DeskNews
from minterm.gameplay.desk.teller import news_of
from minterm.gameplay.edition import Edition
from minterm.gameplay.naming import named
from minterm.gameplay.news import Publisher
from minterm.gameplay.quarter.news import RouteNews
from minterm.gameplay.quarter.roster import RosterWords
from minterm.rules.commands import Play
from minterm.rules.history import Escaped, Event, Succumbed, TakenLater
from minterm.rules.quarter import events
from minterm.rules.quarter.duty import roster_of
from minterm.rules.quarter.play import Journey

_publish: Publisher[RouteNews] = Publisher(get_args(RouteNews))
_FOR_THE_AUDIT = (Succumbed, TakenLater, Escaped, events.StoryClosed, events.OpponentMet)


def tell(
    journey: Journey, edition: Edition, happened: Iterable[Event]
) -> tuple[RouteNews | DeskNews, ...]:
    return tuple(
        _news(journey, edition, event) if event.type in _publish else news_of(edition, event)
        for event in happened
        if not isinstance(event, _FOR_THE_AUDIT)
    )


def _news(journey: Journey, edition: Edition, event: Event) -> RouteNews:
    fields = vars(event)
    script, words, key = journey.script, edition.words, f"quarter.events.{event.type}"
    said = named(edition, fields)
    cause = None if event.cause is None else journey.state.history[event.cause]
    match event:
        case events.Hinted():
            text = RosterWords(roster_of(journey), edition).hint(event)
            return _publish(event.type, text, fields)
        case events.Entered(kind=kind, surprise=surprise):
            said["kind"] = words(f"quarter.kind.{surprise or kind}")
        case events.ActBegan(act):
            said["rule"] = script.conditions.acts[act - 1].rule
        case events.Reprimanded(id) | events.ReprimandLifted(id):
            said |= {"name": (held := script.conditions.reprimands[id]).name, "rule": held.rule}
        case events.Remembered(district, amount=amount):
            key += ".more" if amount > 0 else ".less"
            said["district"] = words(f"terms.district.{district}")
        case events.SuspicionFell(0) if journey.officer.suspicion:
            key = "quarter.events.on_record"
        case events.IndictmentMet(id) | events.IndictmentMissed(id):
            said["name"] = script.indictments[id].name
            if isinstance(cause, events.WalkedAway):
                key = "quarter.events.indictment_dropped"
        case events.Commended() if isinstance(cause, events.IndictmentMet):
            key = "quarter.events.commended_instead"
        case events.FloorMoved(amount) | events.Revalued(amount=amount):
            key += ".up" if amount > 0 else ".down"
        case events.KeepsakeFired() | events.OpponentAnswered():
            said |= firing_words(journey, edition, event)
        case events.Tallied(id):
            said["every"] = script.keepsakes[id].every
        case events.Reworded(material=material):
            key += ".paper" if material else ".confession"
        case events.SuspicionFell(count) | events.Tipped(count):
            said["count"] = count
        case events.Upgraded(upgrade=card):
            said["upgrade"] = journey.scenario.boosts[card].name
        case events.PatronTaken(patron):
            said["patron"] = script.patrons[patron].name
        case events.FavourWon(patron, favour, waived):
            key += ".waived" if waived else ".priced"
            said |= {"patron": script.patrons[patron].name}
            said |= {"rule": script.patrons[patron].favours[favour].rule}
        case events.RosterReturned(well) | events.GangMet(won=well):
            key += ".well" if well else ".badly"
        case events.ActClosed():
            said["plan"] = journey.tuning.table.plan
    return _publish(event.type, words(key, **said), fields)


def firing_words(
    play: Play, edition: Edition, event: events.KeepsakeFired | events.OpponentAnswered
) -> dict[str, object]:
    """The `name` of the keepsake or the opponent, and the `line` that its trigger says."""
    script, cast = edition.scenario.quarter(), edition.scenario.cast
    owner = (
        script.keepsakes[event.keepsake]
        if isinstance(event, events.KeepsakeFired)
        else script.opponents[event.opponent]
    )
    surname = cast[event.citizen].surname if event.citizen else edition.words("quarter.somebody")
    # A later edition may have given it fewer triggers.
    triggers = owner.triggers[event.trigger :]
    line = triggers[0].line(_times_before(play, event)) if triggers else owner.rule
    return {"name": owner.name, "line": line.replace("{surname}", surname)}


def _times_before(play: Play, event: events.KeepsakeFired | events.OpponentAnswered) -> int:
    """How often the same trigger had already fired in this campaign."""
    earlier = takewhile(lambda each: each is not event, play.events_of(type(event)))
    return sum(
        (owner_of(each), each.trigger) == (owner_of(event), event.trigger) for each in earlier
    )
