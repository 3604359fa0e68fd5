"""The lists that a choice opens: reasons for a plea, roles to claim or call for, and findings."""

from minterm.gameplay.game import Offer
from minterm.gameplay.mincity.game import MinCityGame
from minterm.ui.shared.choices import Choice, choice
from minterm.ui.shared.wording import Wording

PLEAS = ("accuse", "defend")
# The lists that are about the person in focus.
PERSONAL = (*PLEAS, "report")
_NO_REASON = (None, "hunch", "faith")
_OPINIONS = ("follows", "grudge")


def kind_of(game: MinCityGame, plea: Offer) -> str:
    """What a plea's reason is worth, as `true`, `own_lie`, `opinion`, `none` or `bluff`."""
    ground = plea.args.get("ground")
    if plea.args.get("bluff"):
        return "bluff"
    if ground in _NO_REASON:
        return "none"
    if not game.is_true(plea.args):
        return "own_lie"
    return "opinion" if ground in _OPINIONS else "true"


def offered(game: MinCityGame, verb: str) -> list[Choice]:
    return [Choice(game.label(o), verb, o.args) for o in game.offers if o.verb == verb]


def list_for(game: MinCityGame, say: Wording, verb: str, focus: int) -> list[Choice]:
    """Every offer of a verb, with whatever is true first."""
    if verb == "use_favour":
        return _favours(game, focus)
    if is_answer(game, verb, focus):
        return _answers(game, say)
    if verb == "call_claims":
        return calls(game)
    listed = offered(game, verb)
    if verb in PERSONAL:
        listed = [each for each in listed if each.args["target"] == focus]
    if verb in PLEAS:
        return _reasons(game, say, [each.offer for each in listed])
    if verb == "report":
        name = game.view.seats[focus].name
        listed = [
            each._replace(label=say(f"mincity.finding.{each.args['finding']}", target=name))
            for each in listed
        ]
    if verb not in ("claim", "report"):
        return listed
    # A finding is not always the truth, since the Boss passes for a Native.
    true = say(f"lamp_room.option.{'found' if verb == 'report' else 'true'}")
    marked = (each._replace(note=true if game.is_true(each.args) else "") for each in listed)
    return sorted(marked, key=lambda each: not each.note)


def calls(game: MinCityGame) -> list[Choice]:
    """A role keeps its digit once another has been called for."""
    refusals = {
        role: game.why_not("call_claims", role=role)
        for role in game.edition.words.entry("mincity.role")
    }
    roles = [role for role, no in refusals.items() if not no or no.code != "no_such_role"]
    listed = offered(game, "call_claims")
    return [each._replace(digit=roles.index(each.args["role"]) + 1) for each in listed]


def is_answer(game: MinCityGame, opened: str, focus: int) -> bool:
    """Whether a list is of the player's answers to a charge."""
    return opened == "answer" or (opened, focus) == ("defend", game.view.you)


def own_pleas(game: MinCityGame) -> list[Offer]:
    """The reasons that the player can give in their own defence."""
    return [o for o in game.offers if (o.verb, o.args.get("target")) == ("defend", game.view.you)]


def _answers(game: MinCityGame, say: Wording) -> list[Choice]:
    """The plain denial stands where giving no reason would: before the bluffs."""
    listed = [*_reasons(game, say, own_pleas(game)), *offered(game, "deny")]
    return sorted(listed, key=lambda each: bool(each.args.get("bluff")))


def _favours(game: MinCityGame, focus: int) -> list[Choice]:
    """A row for each, aimed at the person in focus if it takes a target."""
    is_aimed = {each.args["favour"]: "target" in each.args for each in offered(game, "use_favour")}
    return [
        choice(game, "use_favour", favour=id, **({"target": focus} if aimed else {}))
        for id, aimed in is_aimed.items()
    ]


def _reasons(game: MinCityGame, say: Wording, pleas: list[Offer]) -> list[Choice]:
    """The true ones, then opinions, then none at all, then the bluffs."""

    def worded(*kinds: str) -> list[Choice]:
        return [
            Choice(text[0].upper() + text[1:], p.verb, p.args, note=say(f"lamp_room.option.{kind}"))
            for kind in kinds
            for p in pleas
            if kind_of(game, p) == kind and (text := game.reason(p))
        ]

    # A plea that names no ground would give a true one, so it serves only when there is none.
    bare = [plea for plea in pleas if kind_of(game, plea) == "none"][-1:]
    if held := worded("true", "own_lie", "opinion"):
        bare = [plea for plea in bare if "ground" in plea.args]
    none = [Choice(say(f"lamp_room.option.bare.{p.verb}"), p.verb, p.args) for p in bare]
    return [*held, *none, *worded("bluff")]
