"""What a campaign brings to the table, in words: favours, guards, and who remembers whom."""

from collections.abc import Iterator

from minterm.gameplay.mincity.names import Names
from minterm.gameplay.mincity.views import FavourView
from minterm.rules.mincity import events
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.settlement import PLAYER, Phase


def view_favours(meeting: Meeting, names: Names) -> Iterator[FavourView]:
    used = {each.favour for each in meeting.outlooks[PLAYER].favours_used}
    for favour in meeting.favours:
        rule = names.gift(favour)
        name = meeting.scenario.quarter().giver(favour.id).name
        yield FavourView(favour.id, name, favour.gift, rule, favour.id in used)


def favour_label(meeting: Meeting, names: Names, id: str, target: int | None) -> str:
    favour = next(each for each in meeting.favours if each.id == id)
    giver, key = meeting.scenario.quarter().giver(id).name, f"offers.use_favour.{favour.gift}"
    return names.say(key, giver=giver, target=names(target), count=favour.amount)


def is_guarded(meeting: Meeting, seat: int) -> bool:
    """Tonight, which by day is the night to come."""
    ledger, is_day = meeting.ledger, meeting.settlement.phase is not Phase.NIGHT
    return seat in ledger.free and ledger.is_guarded(seat, ledger.round + is_day)


def town_remarks(meeting: Meeting, names: Names, seat: int) -> Iterator[str]:
    outlook = meeting.outlooks[PLAYER]
    if seat in outlook.files and seat in meeting.ledger.free:
        yield names.say(f"remark.file.{'guilty' if outlook.files[seat] else 'clear'}")
    if is_guarded(meeting, seat):
        yield names.say("remark.guarded", round=meeting.ledger.guarded[seat])
    if known := meeting.ledger.recognised.get(seat):
        yield names.say(f"remark.regard.{known.regard}", citizen=names.citizen(known.citizen))
    if seat == PLAYER:
        if outlook.is_covered:
            yield names.say("remark.covered")
        for favour in view_favours(meeting, names):
            if not favour.used:
                yield names.say("remark.favour", giver=favour.name, rule=favour.rule)


def narrate(meeting: Meeting, names: Names, event: events.FromTown) -> tuple[str, str]:
    """The headline, and the line that is said with it."""
    key, name = f"events.{event.type}", names(event.seat)
    match event:
        case events.Recognised(seat, citizen, regard):
            person, known = names.people[seat], names.citizen(citizen)
            assert person is not None
            line = person.lines[regard][0].format(citizen=known)
            return names.say(f"{key}.{regard}", name=name), line
        case events.FavourUsed(_, id, _, target):
            giver = meeting.scenario.quarter().giver(id)
            # The content may have lost the favour since the game was saved.
            line = giver.mine.says.replace("{name}", names(target)) if giver.mine else ""
            return names.say(key, giver=giver.name), line
        case events.FileRead(_, target, guilty):
            return names.say(f"{key}.{'guilty' if guilty else 'clear'}", name=names(target)), ""
        case events.Guarded(seat, until):
            return names.say(
                f"{key}.{'own' if seat == PLAYER else 'theirs'}", name=name, round=until
            ), ""
        case events.Funded(_, coins):
            return names.say(key, name=name, count=coins), ""
        case events.Covered():
            return names.say(key), ""
