"""What the player can do now, as a short list about the person in focus."""

from collections import Counter

from minterm.gameplay.mincity.game import MinCityGame
from minterm.gameplay.mincity.views import MinCityView
from minterm.ui.shared.choices import Choice, choice
from minterm.ui.shared.mincity.lists import PLEAS, is_answer, list_for, offered, own_pleas
from minterm.ui.shared.mincity.room import rows_of
from minterm.ui.shared.wording import Wording

_TALK = (*PLEAS, "rally", "ask", "report", "claim", "call_claims", "deny")
_PLANS = ("plan_frame", "plan_claim")
_HARMLESS = ("sleep", "look_on", "abstain", "end_talk")
# These keep their digits whatever comes and goes above them.
_DIGITS = {"end_talk": 8, "deny": 9, "answer": 9, "use_favour": 0}
_EXILE_DIGITS = {"abstain": 3, "rally": 4, "speak": 6}


def options_for(game: MinCityGame, say: Wording, focus: int, opened: str) -> list[Choice]:
    listed = _options(game, say, focus, opened)
    if opened not in ("", "speak"):
        return listed
    if focus == game.view.you:
        listed = [_not_at_oneself(each, say, focus) for each in listed]
    digits = _DIGITS | (_EXILE_DIGITS if game.view.phase == "exile" and not opened else {})
    numbered, seen = [], Counter[str]()
    for each in listed:
        kind = each.verb or each.opens
        numbered.append(each._replace(digit=digits[kind] + seen[kind]) if kind in digits else each)
        seen[kind] += 1
    return numbered


def _not_at_oneself(option: Choice, say: Wording, you: int) -> Choice:
    """What the player cannot do to themselves keeps its row, and asks for somebody else."""
    other = say("lamp_room.option.somebody_else")
    if option.why_not and option.opens in ("accuse", "report"):
        label = say(f"lamp_room.option.{option.opens}", name=other)
    elif option.why_not and option.args == {"target": you}:
        label = say(f"mincity.offers.{option.verb}", target=other)
    else:
        return option
    return option._replace(label=label, why_not=say("lamp_room.option.look_elsewhere"))


def _options(game: MinCityGame, say: Wording, focus: int, opened: str) -> list[Choice]:
    view = game.view
    if view.over:
        onward = "route" if game.is_part_of_a_campaign else "menu"
        return [Choice(say(f"lamp_room.option.{to}"), opens=to) for to in ("record", onward)]
    if opened == "speak":
        return [*_talk(game, say, focus), *_answer(game, say)]
    if opened:
        return list_for(game, say, opened, focus)
    verbs = dict.fromkeys(offer.verb for offer in game.offers)
    listed = []
    if view.phase == "exile" and "abstain" in verbs:
        rallies = (_rally(game, say, each.args["target"]) for each in offered(game, "rally"))
        listed = [*offered(game, "vote"), *offered(game, "abstain"), *rallies]
        if view.words_left:
            listed.append(Choice(say("lamp_room.option.speak"), opens="speak"))
        if view.seats[view.you].accused:
            listed += _answer(game, say)
    elif "ask" in verbs:
        listed = [*_talk(game, say, focus), choice(game, "end_talk"), *_answer(game, say)]
    elif verbs.keys() & _PLANS or (view.plan and "attack" in verbs):
        # They stay once they are settled, so that no number comes to mean a killing.
        listed = _plans(game, say, focus)
    placed = {*_TALK, *_PLANS, "use_favour", *(each.verb for each in listed)}
    listed += (_option(game, verb, focus) for verb in verbs if verb not in placed)
    if "use_favour" in verbs:
        listed.append(Choice(say("lamp_room.option.use_favour"), opens="use_favour"))
    return listed


def _talk(game: MinCityGame, say: Wording, focus: int) -> list[Choice]:
    name = game.view.seats[focus].name

    def opening(verb: str, why_not: str = "") -> Choice:
        key = "defend_yourself" if is_answer(game, verb, focus) else verb
        return Choice(say(f"lamp_room.option.{key}", name=name), opens=verb, why_not=why_not)

    roles = [opening("claim"), opening("call_claims")]
    ask = choice(game, "ask", target=focus)
    # After a first word about somebody, a bluff may be all that is left to offer.
    aimed = {offer.verb for offer in game.offers if offer.args.get("target") == focus}
    return [
        *(
            opening(verb, "" if verb in aimed else choice(game, verb, target=focus).why_not)
            for verb in PLEAS
        ),
        _rally(game, say, focus),
        ask,
        opening("report", ask.why_not),
        *roles,
    ]


def _answer(game: MinCityGame, say: Wording) -> list[Choice]:
    """With no reason to give, there is only the denial, and it needs no list."""
    if own_pleas(game):
        return [Choice(say("lamp_room.option.answer"), opens="answer")]
    return offered(game, "deny")


def _rally(game: MinCityGame, say: Wording, target: int) -> Choice:
    label = say("lamp_room.option.rally", name=game.view.seats[target].name)
    return choice(game, "rally", target=target)._replace(label=label)


def _plans(game: MinCityGame, say: Wording, focus: int) -> list[Choice]:
    cast = Choice(say("lamp_room.option.plan_claim"), opens="plan_claim")
    return [choice(game, "plan_frame", target=focus), cast]


def _option(game: MinCityGame, verb: str, focus: int) -> Choice:
    """One row for any verb: aimed at the focus, or as it is offered, or opening its offers."""
    first, *rest = listed = offered(game, verb)
    if all(each.args.keys() == {"target"} for each in listed):
        return choice(game, verb, target=focus)
    return Choice(f"{first.label}…", opens=verb) if rest else first


def default_option(options: list[Choice]) -> int | None:
    """Nothing is chosen where a key pressed once too often would cost something."""
    is_idle = all(
        each.verb in (*_HARMLESS, "skip") or each.opens in ("record", "menu", "route")
        for each in options
    )
    return 0 if is_idle else None


def question(game: MinCityGame, say: Wording, opened: str = "", focus: int = 0) -> str:
    """What the player is being asked, by the phase or by the list that is `opened`."""
    view, you = game.view, game.view.seats[game.view.you]
    key = opened or view.phase
    if view.over:
        key = "over"
    elif you.state != "free":
        key = "out"
    elif opened in (*PLEAS, "answer"):
        may_bluff = any(each.args.get("bluff") for each in list_for(game, say, opened, focus))
        key = "answer" if is_answer(game, opened, focus) else opened
        why = say(f"lamp_room.prompt.{key}", name=view.seats[focus].name)
        return f"{why} {say('lamp_room.prompt.bluff')}" if may_bluff else why
    elif key == "night" and len(game.offers) == 1:
        key = "asleep"
    elif key == "night" and any(offer.verb in _PLANS for offer in game.offers):
        key = "planned" if view.plan else "plan"
    elif key in ("votum", "exile") and not you.coins:
        key = "penniless"
    elif key == "exile" and view.words_left:
        key = "exile_word"
    elif key not in say.edition.words.entry("lamp_room.prompt"):
        key = "which"
    return say(f"lamp_room.prompt.{key}", count=view.words_left)


def coins_warning(game: MinCityGame, opened: str = "") -> str:
    """What goes with the question, when the answer could spend one of the last coins."""
    may_vote = not opened and any(offer.verb == "vote" for offer in game.offers)
    return game.view.coins_warning if may_vote else ""


def silence_warning(view: MinCityView, opened: str = "") -> str:
    """What goes with the morning's question, until the player has first spoken."""
    return view.silence_warning if view.phase == "morning" and not opened else ""


def partner_warning(view: MinCityView, say: Wording, seat: int) -> str:
    """What a Criminal risks by speaking or voting against that seat."""
    other = view.seats[seat]
    is_partner = seat != view.you and view.faction == other.faction == "criminal"
    is_at_stake = other.state == view.seats[view.you].state == "free" and not view.over
    return say("lamp_room.partner") if is_partner and is_at_stake and view.phase != "night" else ""


def partners_warning(view: MinCityView, say: Wording) -> str:
    """The same of every partner at once, for where a name can be typed without a look first."""
    names = [seat.name for n, seat in enumerate(view.seats) if partner_warning(view, say, n)]
    series = say.edition.words.series(names)
    return say("lamp_room.partners", count=len(names), names=series) if names else ""


def barred_shield(game: MinCityGame, say: Wording) -> str:
    """Whom the Doctor may not shield tonight, if anybody."""
    for number, seat in enumerate(game.view.seats):
        if (no := game.why_not("shield", target=number)) and no.code == "same_shield":
            key = "yourself" if number == game.view.you else "somebody"
            return say(f"lamp_room.barred_shield.{key}", name=seat.name)
    return ""


def worth_a_look(game: MinCityGame) -> int:
    """The seat that the player most probably wants to act on."""
    view = game.view
    open_to = [offer.args["target"] for offer in game.offers if "target" in offer.args]
    told = {report[1:] for report in view.reports if report.seat == view.you}
    untold = [found.target for found in view.findings[::-1] if found[1:] not in told]
    against = [stance.target for stance in view.stances if stance.against]
    leans = view.seats[view.you].leans
    own = [] if leans is None else [leans]
    framed = view.plan.framed if view.plan and view.phase != "night" else None
    wanted = [
        *(seat for seat in (*own, *range(len(view.seats))) if view.seats[seat].accused),
        *(untold if view.phase == "morning" else own),
        *([] if framed is None else [framed]),
        *sorted(against, key=lambda seat: -against.count(seat)),
        *open_to,
    ]
    return next((seat for seat in wanted if seat != view.you and seat in open_to), view.you)


def seat_beside(view: MinCityView, seat: int, step: int) -> int:
    """The next to the right, or left, who is still in the game. Once it is over, anybody. The
    end of one row leads to the start of the other."""
    count = len(view.seats)
    order = [n for row in rows_of(count) for n in row]
    others = (order[(order.index(seat) + step * distance) % count] for distance in range(1, count))
    return next((n for n in others if view.over or view.seats[n].state == "free"), seat)


def option_about(options: list[Choice], seat: int) -> int | None:
    """The first thing that can be done to somebody."""
    aimed = (
        n
        for n, each in enumerate(options)
        if each.args.get("target") == seat or each.opens in PLEAS
    )
    return next((n for n in aimed if not options[n].why_not), None)
