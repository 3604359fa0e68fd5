"""Chooses the line in which a thing is said: the speaker's own, and one that fits the moment."""

from collections import Counter
from collections.abc import Sequence

from minterm.gameplay.mincity.names import Names
from minterm.gameplay.words import Words
from minterm.rules.chance import Chance
from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.events import Demur, Ground
from minterm.rules.mincity.grounds import DAMNING
from minterm.rules.mincity.roles import GANG_ACTS, Act, Finding, Role
from minterm.rules.mincity.settlement import PLAYER

_Address = events.Accused | events.Asked | events.Reported
_FACTIONS = (Finding.NATIVE, Finding.LEGEND, Finding.RENEGADE)
_WITHOUT_FACTS = (*events.EMPTY, Ground.FOLLOWS)
# The occasion for somebody's answer to each kind of accusation. Any other is simply denied.
_EXPLAINED: dict[Ground | None, str] = {
    **dict.fromkeys((Ground.SIDED, Ground.HOUNDED, Ground.FORSWORN), "explain_conduct"),
    **{each: f"explain_{each}" for each in (Ground.SHELTERED, Ground.BASELESS, Ground.QUIET)},
    **dict.fromkeys((Ground.CAUGHT_ROLE, Ground.MUDDLED, Ground.RIVAL), "explain_claim"),
    **dict.fromkeys((Ground.CAUGHT_REPORT, Ground.IMPOSTOR, Ground.SLANDER), "explain_claim"),
    **dict.fromkeys((Ground.NAMED, Ground.WENT_OUT, Ground.FOLLOWS), "explain_report"),
}
_ONLY_OCCASION: dict[type[Event], str] = {
    events.Asked: "ask",
    events.Rallied: "rally",
    events.Pledged: "pledge",
    events.Called: "call",
    events.Framed: "frame",
    events.Cast: "cast",
    events.Agreed: "agreed",
}


def _charged_by(said: Event) -> tuple[int, ...]:
    """Whom a fact, a report or a disputed claim tells against."""
    match said:
        case events.Reported(_, target, finding) if finding in DAMNING:
            return (target,)
        case events.Claimed(seat, _, int(rival)):
            return seat, rival
        case events.Accused(_, target, ground) | events.Voted(target=int(target), ground=ground):
            return (target,) if ground in events.AGAINST and ground not in _WITHOUT_FACTS else ()
    return ()


class Voices:
    """Is given each event once, in order, since an answer depends on what the player last said."""

    def __init__(self, chance: Chance, words: Words, names: Names) -> None:
        self._chance = chance
        self._words = words
        self._names = names
        self._uses: Counter[tuple[int | None, str]] = Counter()
        self._claims: dict[int | None, Role] = {}
        self._players_word: Event | None = None
        self._have_answered: set[int] = set()
        # Those of whom it can no longer be said that nothing has been shown.
        self._charged: set[int] = set()

    def claim_of(self, seat: int | None) -> Role | None:
        return self._claims.get(seat)

    def speak(self, said: Event, seat: int) -> str:
        """The line, or nothing for what is done in silence."""
        if isinstance(said, events.Claimed):
            self._claims[seat] = said.role
        self._charged.update(_charged_by(said))
        if seat == PLAYER or isinstance(said, events.Voted):
            self._players_word, self._have_answered = said, set()
        fields = self._fields(said)
        line = self._to_his_face(said) or self.line(seat, self._occasion(said))
        if isinstance(said, events.Statement):
            self._have_answered.add(seat)
        return line.format_map(fields)

    def line(self, seat: int, occasion: str) -> str:
        """The next of somebody's own lines for an occasion, if they have any."""
        key = f"galoshes.says.{occasion}"
        if person := self._names.people[seat]:
            own = self.next_of(person.lines.get(occasion, ()), seat, occasion)
            return own or (self._by_manner(seat, occasion) if occasion else "")
        return self.next_of(self._words.entry(key) if self._words.has(key) else (), seat, occasion)

    def next_of(self, lines: Sequence[str], seat: int | None, occasion: str) -> str:
        if not lines:
            return ""
        self._uses[seat, occasion] += 1
        start = self._chance.fixed(f"lines/{seat}/{occasion}", len(lines))
        return lines[(start + self._uses[seat, occasion]) % len(lines)]

    def _fields(self, said: Event) -> dict[str, str]:
        names, target = self._names, getattr(said, "target", None)
        is_faction = isinstance(said, events.Reported) and said.finding in _FACTIONS
        return {
            "name": names(target),
            "other": names(getattr(said, "other", None)),
            "role": names.role(getattr(said, "role", self.claim_of(target))),
            "faction": names.say(f"found.{vars(said)['finding']}") if is_faction else "",
        }

    def _occasion(self, said: Event) -> str:
        match said:
            case events.Acted(seat, act) if act in GANG_ACTS:
                return "pierce" if (seat, act) == (PLAYER, Act.PIERCE) else "propose"
            case events.Claimed(role=Role.RESIDENT):
                return "resident"
            case events.Claimed(other=other):
                return "claim" if other is None else "counterclaim"
            case events.Reported(seat, _, Finding.RENEGADE) if seat == PLAYER:
                return "renegade"
            case events.Reported(finding=finding):
                return "clean" if finding in _FACTIONS else finding
            case events.Defended(seat, _, Ground.CLEARED | Ground.STAYED_IN as ground, other) if (
                seat == other == PLAYER
            ):
                return f"{ground}_by_me"
            case events.Defended(seat, _, Ground.STAYED_IN) if seat != PLAYER:
                return Ground.CLEARED  # those lines say only that a report speaks for somebody
            case events.Defended(seat, target, ground) if seat == target:
                return f"myself_{ground}"
            case events.Accused(seat, _, Ground.BASELESS, other) if seat == other:
                return "baseless_me"
            case events.Accused(ground=ground) | events.Defended(ground=ground):
                return ground
            case events.Denied(seat, Ground.BASELESS, other) if seat != other == PLAYER:
                return "explain_baseless_you"
            case events.Denied(seat, ground, other):
                # The explanations own up to the fact, and speak of a third person.
                is_invented = getattr(self._players_word, "bluff", None)
                is_plain = is_invented or seat == PLAYER or other in (seat, PLAYER)
                return "deny" if is_plain else _EXPLAINED.get(ground, "deny")
            case events.Reacted(against=against, moved=moved):
                return ("convinced" if against else "relieved") if moved else "unmoved"
            case events.Declined(why=Demur.UNCONVINCED):
                return "unmoved"
            case events.Declined(why=why, other=other):
                return Demur.DISTRUSTS if why is Demur.PREFERS and other in (None, PLAYER) else why
        return _ONLY_OCCASION.get(type(said), "")

    def _to_his_face(self, said: Event) -> str:
        """A line for where the person's own would speak of the player, or of themselves, as of
        somebody absent, would thank him for a fact that he has not given, or would overlook one."""
        match said:
            case events.Accused(seat, _, Ground.BLUFFED, other) if other == seat:
                return self._by_manner(seat, "bluffed_me")
            case events.Accused(seat, target, Ground.BLUFFED, other) if other == target:
                return self._by_manner(seat, "false_excuse")
            case events.Accused(seat, target, ground) if (
                target == PLAYER or ground is Ground.BITTER
            ):
                return self._turning(seat, ground)
            case events.Declined(seat, _, Demur.PREFERS, other) if other == PLAYER:
                return self._by_manner(seat, "suspects_you")
            case events.Defended(seat, target, Ground.FAITH) if target in self._charged:
                return self._by_manner(seat, "unpersuaded")
            case events.Reacted(seat, target, moved=moved) if target == PLAYER:
                return self._by_manner(seat, "believed" if moved else "disbelieved")
            case events.Reacted(seat, against=True, moved=True):
                is_bare = getattr(self._players_word, "ground", None) in _WITHOUT_FACTS
                return self._by_manner(seat, "swayed") if is_bare else ""
        return ""

    def _turning(self, seat: int, ground: Ground) -> str:
        """An accusation of the player by somebody to whom he has just spoken."""
        word, key = self._players_word, f"galoshes.charge.{ground}"
        is_answer = isinstance(word, _Address) and word.target == seat
        if not (is_answer or ground is Ground.BITTER) or not self._words.has(key):
            return ""
        charge: str = self._words.entry(key)
        if not is_answer or seat in self._have_answered:
            return charge
        if isinstance(word, events.Asked):
            return self._words("galoshes.turning.asked", charge=charge)
        if isinstance(word, events.Reported) and word.finding not in DAMNING:
            return charge
        return self._words(
            "galoshes.turning.accused", denial=self.line(seat, "deny"), charge=charge
        )

    def _by_manner(self, seat: int, occasion: str) -> str:
        person = self._names.people[seat]
        if not person or not self._words.has(key := f"galoshes.{occasion}.{person.manner}"):
            return ""
        return self.next_of(self._words.entry(key), seat, occasion)
