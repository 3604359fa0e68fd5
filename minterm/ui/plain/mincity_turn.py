"""A turn at MinCity in plain play: a short list of what to do, then whom, then why."""

from collections.abc import Callable
from functools import partial

from minterm.gameplay.game import Offer
from minterm.gameplay.mincity.game import MinCityGame
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.mincity_lines import standing
from minterm.ui.plain.options import Option, Verbs, Words
from minterm.ui.plain.reading import sentences
from minterm.ui.shared.mincity.lists import calls, kind_of, own_pleas
from minterm.ui.shared.mincity.options import partner_warning

# So few offers of one verb are listed at once, with no list of their own.
FEW = 2
_VOTES = ("vote", "abstain")
_ARGUMENTS = ("accuse", "defend")
_OTHER_TALK = ("ask", "claim", "report", "call_claims")
_HOSTILE = ("accuse", "rally", "vote")
_SPOKEN = (*_HOSTILE, "defend", "ask")
# A role's everyday power is 1.
_NUMBERS = {"sleep": 2, "pierce": 2, "jail": 3, "plan_frame": 3, "plan_claim": 4, "use_favour": 7}
_NUMBERS["skip"] = 8  # it cannot be undone, so it shares its number with nothing
_ANSWER = 9
# A vote cannot be undone either, so these are never the numbers of any talk.
_VOTE, _ABSTAIN, _AS_ARGUED = 10, 11, 12


class Turn:
    """Every offer can be reached from `options`, whatever its verb."""

    def __init__(self, game: MinCityGame, talk: Dialogue, do: Callable[[Offer], None]) -> None:
        self.game = game
        self.say = talk.say
        self._opening = talk.opening
        self._tell = talk.tell
        self._do = do
        self._offers: dict[str, list[Offer]] = {}
        self._own_pleas = own_pleas(game)
        for offer in game.offers:
            if offer not in self._own_pleas:
                self._offers.setdefault(offer.verb, []).append(offer)

    def options(self) -> list[Option]:
        """Each keeps its number within a phase, whatever else is on offer."""
        say, view = self.say, self.game.view
        what = say("plain.mincity.what", count=view.words_left)
        spoken = {1: self.ways("accuse"), 2: self.ways("defend")}
        if other_talk := self._numbered(dict(enumerate(map(self.ways, _OTHER_TALK), 1))):
            other = self._opening(say("plain.mincity.or"), what, other_talk)
            spoken[3] = [other._replace(name=say("plain.mincity.other_talk"))]
        spoken[4] = self.ways("rally")
        slots = {_VOTE: self.ways("vote")}
        if view.phase in ("votum", "exile"):
            slots |= {_ABSTAIN: self.ways("abstain"), _AS_ARGUED: self._as_argued()}
        if view.phase == "exile":
            if talk := self._numbered(spoken):
                slots[4] = [self._opening(say("plain.mincity.speak"), what, talk)]
        elif view.phase == "morning":
            slots = spoken | {5: [o._replace(verb="votum") for o in self.ways("end_talk")]}
        slots[_ANSWER] = self._answer()
        placed = (*_VOTES, *_ARGUMENTS, *_OTHER_TALK, "deny", "rally", "end_talk")
        for verb in (verb for verb in self._offers if verb not in placed):
            number = _NUMBERS.get(verb, 1)
            slots[number] = [*slots.get(number, ()), *self._for(verb)]
        return self._numbered(slots)

    def ways(self, verb: str) -> list[Option]:
        """The options for one verb of the game, if it is on offer."""
        return self._for(verb) if verb in self._offers else []

    def own_defence(self) -> Option:
        """Answering the charge, by the words that a player is likely to try."""
        name, answer = self.say("plain.mincity.myself"), self._answer()
        no_charge = partial(self._tell, self.say("plain.mincity.no_charge"))
        return Option(name, answer[0].choose if answer else no_charge)

    def out_of_turn(self) -> Verbs:
        """The everyday verbs that cannot be done now, each of which says so."""
        is_morning = self.game.view.phase == "morning"
        return {
            verb: partial(
                self._refuse, "vote_later" if is_morning and verb == "vote" else "not_now"
            )
            for verb in _SPOKEN
            if verb not in self._offers
        }

    def _refuse(self, why: str, _: Words) -> None:
        self._tell(self.say(f"plain.mincity.{why}"))

    @staticmethod
    def _numbered(slots: dict[int, list[Option]]) -> list[Option]:
        """Several options in one slot run on from its number."""
        options: list[Option] = []
        for number, some in sorted(slots.items()):
            start = max(number, options[-1].number + 1 if options else 1)
            options += (each._replace(number=n) for n, each in enumerate(some, start))
        return options

    def _as_argued(self) -> list[Option]:
        """Saves going through the whole table for somebody whom the player has just named."""
        view, offers = self.game.view, self._offers.get("vote", [])
        suspect = view.seats[view.you].leans
        return [
            self._option(
                offer, self.say("plain.mincity.as_argued", label=self.game.label(offer))
            )._replace(name=self.say("plain.mincity.argued"), verb="")
            for offer in offers
            if offer.args["target"] == suspect
        ]

    def _answer(self) -> list[Option]:
        """With no reason to give, there is only the denial, and it needs no list."""
        if not self._own_pleas:
            return self.ways("deny")
        return [self._reasons(self.say("mincity.grounded.answer"), self._own_pleas)]

    def _for(self, verb: str) -> list[Option]:
        return [_with_verb(option, verb) for option in self._ways_to(verb)]

    def _ways_to(self, verb: str) -> list[Option]:
        say, offers, key = self.say, self._offers[verb], f"plain.mincity.verb.{verb}"
        if verb == "use_favour":
            return [self._opening(say(key), say("plain.mincity.which_favour"), self._favours())]
        is_named = say.edition.words.has(key)
        if not offers[0].args or (len(offers) <= FEW and not is_named):
            return [self._option(offer) for offer in offers]
        label = say(key) if is_named else say("plain.mincity.more_like", first=self._label(verb))
        if verb == "claim":
            return [self._opening(label, say("lamp_room.prompt.claim"), self._sayings(offers))]
        if verb == "call_claims":
            digits = {call.args["role"]: call.digit or 0 for call in calls(self.game)}
            roles = [self._option(o)._replace(number=digits[o.args["role"]]) for o in offers]
            return [self._opening(label, say("plain.mincity.which"), roles)]
        if not is_named or any("target" not in offer.args for offer in offers):
            return [self._opening(label, say("plain.mincity.which"), [*map(self._option, offers)])]
        targets = dict.fromkeys(offer.args["target"] for offer in offers)
        people = [self._person([o for o in offers if o.args["target"] == t]) for t in targets]
        asks = f"plain.mincity.before.{verb}"
        question = say(asks if say.edition.words.has(asks) else "plain.mincity.whom")
        return [self._opening(label, question, people)]

    def _favours(self) -> list[Option]:
        """Each with what it gives, and then whom, if it takes a target."""
        say, view, options = self.say, self.game.view, []
        for favour in view.favours:
            offers = [o for o in self._offers["use_favour"] if o.args["favour"] == favour.id]
            label = say("plain.mincity.favour", giver=favour.name, rule=favour.rule)
            people = [self._person([offer]) for offer in offers if "target" in offer.args]
            if people:
                options.append(self._opening(label, say("plain.mincity.whom"), people))
            elif offers:
                options.append(self._option(offers[0], label))
        return options

    def _label(self, verb: str) -> str:
        return self.game.label(self._offers[verb][0])

    def _person(self, offers: list[Offer]) -> Option:
        """Each person's number is their seat's, and the player's comes last."""
        number = offers[0].args["target"] or len(self.game.view.seats)
        name = self.game.view.seats[offers[0].args["target"]].name
        return _with_verb(self._about(offers), offers[0].verb)._replace(number=number, name=name)

    def _about(self, offers: list[Offer]) -> Option:
        """Leads to what can be said of one person, unless there is only one thing."""
        say, view, first = self.say, self.game.view, offers[0]
        name = standing(view, first.args["target"], say)
        if first.verb in _HOSTILE and (risk := partner_warning(view, say, first.args["target"])):
            name = sentences(name, risk)
        if first.verb == "report":
            return self._opening(name, say("lamp_room.prompt.report"), self._sayings(offers))
        if len(offers) == 1 and "ground" not in first.args:
            return self._option(first, name)
        if first.verb in _ARGUMENTS:
            return self._reasons(name, offers)
        return self._opening(name, say("plain.mincity.which"), [*map(self._option, offers)])

    def _reasons(self, name: str, offers: list[Offer]) -> Option:
        """Facts, opinions, no reason, and then bluffs. The bare offer repeats the first of them."""
        say, reasoned = self.say, [offer for offer in offers if "ground" in offer.args]
        bare = offers[0]._replace(args={"target": offers[0].args["target"]})
        unreasoned = bare if bare in offers and all("bluff" in o.args for o in reasoned) else None
        unreasoned = next((o for o in reasoned if kind_of(self.game, o) == "none"), unreasoned)

        def worded(kind: str, key: str) -> list[Option]:
            return [
                self._option(offer, say(f"plain.mincity.{key}", reason=self.game.reason(offer)))
                for offer in reasoned
                if kind_of(self.game, offer) == kind
            ]

        true, bluffs = worded("true", "fact"), worded("bluff", "bluff")
        opinions = [*worded("own_lie", "own_lie"), *worded("opinion", "opinion")]
        none = (
            [self._option(unreasoned, say(f"plain.mincity.bare.{bare.verb}"))] if unreasoned else []
        )
        if offers is self._own_pleas:
            none = self.ways("deny")
        label = sentences(name, say("plain.mincity.reasons", count=len(true))) if true else name
        warning = say("plain.mincity.bluffing") if bluffs else ""
        is_hostile = bare.verb in _HOSTILE
        risk = partner_warning(self.game.view, say, bare.args["target"]) if is_hostile else ""
        question = sentences(say("plain.mincity.why", label=self.game.label(bare)), risk, warning)
        return self._opening(label, question, [*true, *opinions, *none, *bluffs])

    def _sayings(self, offers: list[Offer]) -> list[Option]:
        """The options for a claim or a report. The true ones come first, and are marked."""
        game, mark = self.game, "found" if offers[0].verb == "report" else "true"
        true = self.say(f"plain.mincity.{mark}")
        return [
            self._option(o, sentences(game.label(o), true if game.is_true(o.args) else ""))
            for o in sorted(offers, key=lambda offer: not game.is_true(offer.args))
        ]

    def _option(self, offer: Offer, label: str = "") -> Option:
        key = offer.verb, *offer.args.items()
        return Option(label or self.game.label(offer), partial(self._do, offer), key=key)


def _with_verb(option: Option, verb: str) -> Option:
    """These can be said from within any list of the turn."""
    return option._replace(verb=verb) if verb in _SPOKEN else option
