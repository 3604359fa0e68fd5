"""Reading what is printed on a card or a choice. Worth is in points of the act's score."""

import re
from collections.abc import Iterable, Sequence

from minterm.bots.quarter import odds
from minterm.bots.quarter.styles import Style
from minterm.gameplay.desk.views import ConditionView, KeepsakeView
from minterm.gameplay.quarter.views import QuarterView

Printed = Sequence[ConditionView | KeepsakeView]

# What each phrase does to the total at which the reviewer notices a false paper.
_REVIEW = {
    "is noticed.": -3,
    "noticed far more": -2,
    "noticed more": -1,
    "noticed less": 1,
    "seldom noticed": 2,
}
# What a story may give, beside suspicion and reputation.
_GIFTS = {"upgrade": 3, "merit": 2, "boost": 2, "tip": 2, "result card": 1, "keepsake": 4}
_MEMORY = {"forgets": 0.5, "remembers": -1}

# A keepsake whose rule has one of these words is of use only to a bot that does such things.
_CALLS_FOR = {
    "read": ("confront", "version", "solved", "page"),
    "force": ("confess", "pressing", "you press", "death in custody"),
    "forge": ("false paper", "with forgery", "a forgery", "protest", "planted", "tray"),
    "bargain": ("a deal",),
    "search": ("search", "find", "true paper", "no forgery"),
}
_PROMISES = {
    r"lifts? \d suspicion|less suspicion|floor falls|noticed less": 2.0,
    r"merit|any article|is stitched in|stitches|no roll": 1.5,
    r"pays (you )?\d reputation|value|worth \d more|tip": 1.0,
    r"pay \d less|(for|costs|pay) \d reputation": -0.5,
    r"^Every": -0.5,  # a tally must be waited for
    r"more suspicion|noticed more": -1.5,
}


def suspicion_cost(suspicion: int, rank: int) -> float:
    """What one more is worth avoiding. It climbs towards arrest, and with the rank's dangers."""
    return (32 + 8 * rank) / max(1.0, 8.5 - suspicion)


def reputation_worth(reputation: int) -> float:
    """A full purse takes no more."""
    return 0.8 if reputation < 8 else 0.3


def forgery_risk(cards: Printed, inspected: bool = False) -> float:
    """The suspicion to be expected from the review of one false paper."""
    shift = sum(n for card in cards for phrase, n in _REVIEW.items() if phrase in card.rule)
    dearer = times_said(cards, "noticed.* more, for 2 suspicion")
    return odds.reaches(odds.REVIEW + shift - inspected) * (1 + dearer)


def confession_pairs(cards: Printed) -> int:
    rules = " ".join(card.rule for card in cards if "confession also succeeds" in card.rule)
    return 3 + len(set(re.findall(r"\d\+\d", rules)))


def boosts_allowed(cards: Printed) -> int:
    """On one roll."""
    return max(
        0, 3 - times_said(cards, "One fewer boost") - 2 * times_said(cards, "Two fewer boost")
    )


def times_said(cards: Printed, pattern: str) -> int:
    return sum(bool(re.search(pattern, card.rule)) for card in cards)


def choice_worth(label: str, view: QuarterView) -> float:
    """A story's choice ends with its terms in brackets, perhaps as a gamble."""
    terms = "".join(re.findall(r"\(([^()]*)\)$", label))
    if gamble := re.fullmatch(r"(.*?)(\d) in 6:(.*); else(.*)", terms):
        sure, won, lost = (_terms_worth(gamble[n], view) for n in (1, 3, 4))
        return sure + (int(gamble[2]) * won + (6 - int(gamble[2])) * lost) / 6
    return _terms_worth(terms, view)


def _terms_worth(terms: str, view: QuarterView) -> float:
    suspicion, reputation = view.suspicion, view.reputation
    worth, dread = 0.0, suspicion_cost(suspicion, view.rank)
    for term in terms.replace("−", "-").split(","):
        number = re.search(r"[+-]?\d+", term)
        amount = int(number[0]) if number else 1
        if "suspicion" in term:
            worth -= max(amount, -suspicion) * dread
        elif "reputation" in term:
            worth += amount * reputation_worth(reputation) - dread * (reputation + amount < 0)
        elif "reprimand" in term:
            worth += 2 if "lift" in term else -dread
        elif "floor" in term:
            worth -= 2 * dread * (-abs(amount) if "falls" in term else amount)
        else:
            worth += amount * sum(n for word, n in (_GIFTS | _MEMORY).items() if word in term)
    return worth


def keepsake_worth(rule: str, family: str, style: Style, held: Iterable[KeepsakeView]) -> float:
    """By what its rule promises, whether the bot can set it off, and the company that it keeps."""
    worth = 3 + sum(n for pattern, n in _PROMISES.items() if re.search(pattern, rule))
    worth += 0.3 * sum(each.family == family and each.rule != rule for each in held)
    rule = rule.lower()
    needs = {deed for deed, words in _CALLS_FOR.items() if any(word in rule for word in words)}
    if not needs <= style.methods | ({"read"} if style.reads else set()):
        worth /= 4
    elif "force" in needs and len(style.methods) > 1:
        worth /= 2  # with a choice of methods, force is seldom the best
    return worth + 3 * (family == style.family)
