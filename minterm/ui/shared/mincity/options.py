"""What the player can do now, as a short list about the person in focus."""

from functools import partial

from minterm.gameplay.mincity.game import MinCityGame
from minterm.gameplay.mincity.views import MinCityView
from minterm.ui.shared.choices import Choice, choice
from minterm.ui.shared.wording import Wording

_TALK = ("accuse", "defend", "ask")
_HARMLESS = ("sleep", "look_on", "abstain", "end_talk")


def options_for(game: MinCityGame, say: Wording, focus: int, opened: str) -> list[Choice]:
    view, offers, option = game.view, game.offers, partial(choice, game)

    def offered(verb: str) -> list[Choice]:
        return [option(verb, **offer.args) for offer in offers if offer.verb == verb]

    def talk() -> list[Choice]:
        claim = Choice(say("lamp_room.option.claim"), opens="claim")
        if focus == view.you:
            return [option("deny"), claim]
        aimed = [option(verb, target=focus) for verb in _TALK]
        report = say("lamp_room.option.report", name=view.seats[focus].name)
        return [
            *aimed,
            Choice(report, opens="report", why_not=aimed[-1].why_not),
            claim,
            *offered("deny"),
        ]

    if view.over:
        onward = "route" if game.is_part_of_a_campaign else "menu"
        return [Choice(say(f"lamp_room.option.{to}"), opens=to) for to in ("record", onward)]
    if opened == "speak":
        return talk()
    if opened:
        listed = [
            each._replace(note=say("lamp_room.option.true") if game.is_true(each.args) else "")
            for each in offered(opened)
            if each.args.get("target", focus) == focus
        ]
        if opened == "report":
            name = view.seats[focus].name
            listed = [
                each._replace(label=say(f"mincity.finding.{each.args['finding']}", target=name))
                for each in listed
            ]
        return sorted(listed, key=lambda each: not each.note)
    if view.phase == "exile" and view.seats[view.you].state == "free":
        votes = [*offered("vote"), *offered("abstain")]
        speak = Choice(say("lamp_room.option.speak"), opens="speak")
        return [*votes, speak] if view.words_left else votes
    verbs = dict.fromkeys(offer.verb for offer in offers)
    if "ask" in verbs:
        return sorted([*talk(), option("end_talk")], key=lambda each: each.verb == "deny")
    aimed = {offer.verb for offer in offers if "target" in offer.args}
    return [option(verb, target=focus) if verb in aimed else option(verb) for verb in verbs]


def default_option(options: list[Choice]) -> int | None:
    """Nothing is chosen where a key pressed once too often would cost something."""
    is_idle = all(
        each.verb in (*_HARMLESS, "skip") or each.opens in ("record", "menu", "route")
        for each in options
    )
    return 0 if is_idle else None


def question(game: MinCityGame, say: Wording, opened: str = "") -> str:
    """What the player is being asked, by the phase or by the list that is `opened`."""
    view, you = game.view, game.view.seats[game.view.you]
    key = opened or view.phase
    if view.over:
        key = "over"
    elif you.state != "free":
        key = "out"
    elif key == "night" and len(game.offers) == 1:
        key = "asleep"
    elif key in ("votum", "exile") and not you.coins:
        key = "penniless"
    return say(f"lamp_room.prompt.{key}", count=view.words_left)


def worth_a_look(game: MinCityGame) -> int:
    """The seat that the player most probably wants to act on."""
    view = game.view
    open_to = [offer.args["target"] for offer in game.offers if "target" in offer.args]
    told = {report[1:] for report in view.reports if report.seat == view.you}
    untold = [found.target for found in view.findings[::-1] if found[1:] not in told]
    against = [stance.target for stance in view.stances if stance.against]
    own = [s.target for s in view.stances[::-1] if s.against and s.seat == view.you]
    wanted = [
        *(seat for seat, each in enumerate(view.seats) if each.accused),
        *(untold if view.phase == "morning" else own),
        *sorted(against, key=lambda seat: -against.count(seat)),
        *open_to,
    ]
    return next((seat for seat in wanted if seat != view.you and seat in open_to), view.you)


def seat_beside(view: MinCityView, seat: int, step: int) -> int:
    """The next one round the table who is still in the game. Once it is over, anybody."""
    count = len(view.seats)
    others = ((seat + step * distance) % count for distance in range(1, count))
    return next((n for n in others if view.over or view.seats[n].state == "free"), seat)


def option_about(options: list[Choice], seat: int) -> int | None:
    """The first thing that can be done to somebody."""
    aimed = (n for n, each in enumerate(options) if each.args.get("target") == seat)
    return next((n for n in aimed if not options[n].why_not), None)
