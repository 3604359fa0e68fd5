"""Stories, setups and zone tables that are as costly as the limits allow, and mutated stories."""

from collections.abc import Callable
from random import Random

from minterm.rules.inquiry import limits
from minterm.rules.inquiry.graph import mermaid
from minterm.rules.inquiry.parser import parse, tidy_lines
from minterm.ui.export.sharing import KINDS, audit_as
from tests.stories import SHED, findings, start

END = '== end\n@end "End"\n'
LEAVE = '* "Leave" -> end\n'
LINES = limits.MOST_LINES - 20
SCRAPS = [*'"\\@*#=()<>:-+ \n\x00«»“”→', "->", " if ", " not ", "9" * 5000, "clues", "== lane\n"]
SCRAPS += ["\n-> lane\n", "\n@set n = n + 1\n@if n < 99 -> lane\n", "\u202e", "\u0301" * 99]


def each(count: int, line: str) -> str:
    """The line so many times, with its number for {n} and the next for {m}."""
    return "".join(line.format(n=n, m=n + 1) + "\n" for n in range(count))


def loop(turns: int, body: str = "") -> str:
    """A scene called loop that runs its body 90 × `turns` times, and goes on to the hall."""
    inner = "@set i = i + 1\n@if i < 90 -> loop\n@set i = 0\n"
    return f"== loop\n{body}\n{inner}@set j = j + 1\n@if j < {turns} -> loop\n@set j = 0\n-> hall\n"


def clues(count: int) -> str:
    return "P.\n" + each(count, '@clue_add "c{n}"')


def _full_board() -> str:
    wide = "\N{MUSICAL SYMBOL G CLEF}"
    cards = each(limits.MOST_CLUES, f'@clue "c{{n}}" "{wide * 100}" "{"note " * 200}"')
    said = each(limits.MOST_STATEMENTS, f'@says "{wide * 1000}"')
    ways = each(limits.MOST_CHOICES, f'* "{"go " * 333}" -> end')
    return f'{cards}== hall\n{clues(limits.MOST_CLUES)}@interrogate "X"\n{said}{ways}{END}'


def _links() -> str:
    links = (
        f'@board_link "c{n % 50}" "c{50 + n % 49}" = "v{n % 1900}" "V"\n' for n in range(20_000)
    )
    read = " and ".join(f'version "v{n}"' for n in range(1900))
    return f'{"".join(links)}== hall\n{clues(100)}* "Out" -> end if {read}\n{END}'


def _locks(answer: Callable[[int], str], prose: str) -> str:
    lock = '== l{}\n@cipher "?" answer "{}" -> hall bypass "B" -> end\n'
    locks = "".join(lock.format(n, answer(n)) for n in range(190))
    doors = each(190, '* "L" -> l{n}') + each(8, '@examine "X" -> hall')
    return f"== hall\n{doors}{locks}{END}{prose}"


def _flags(count: int, first: int, second: int) -> str:
    read = " and ".join(f"v{n} = {second}" for n in range(count))
    ways = each(count, '* "S" -> s{n}') + f'* "Out" -> end if {read}\n'
    flips = each(count, f"== s{{n}}\n@set v{{n}} = {second}\n-> hall")
    return f"== door\n{each(count, f'@set v{{n}} = {first}')}-> hall\n== hall\n{ways}{flips}{END}"


HARD_STORIES: dict[str, Callable[[], str]] = {
    "counted-loop": lambda: (
        f'== hall\n* "A" -> a\n* "B" -> b\n* "Out" -> end if a > 90 and b > 90\n{loop(99)}'
        f"== a\n@set a = a + 1\n-> loop\n== b\n@set b = b + 1\n-> loop\n{END}"
    ),
    "prose-loop": lambda: f"{loop(99, 'Snow falls. ' * 3400)}== hall\n{LEAVE}{END}",
    "idle-loops": lambda: "== hall\n" + each(200, '* "W" -> loop') + loop(99, "@effect e 1\n" * 90),
    "rolled-loop": lambda: (
        "@roll a\n@roll b\n@roll c\n" + loop(99, "@set i = i\n" * 90) + f"== hall\n{LEAVE}{END}"
    ),
    "long-page": lambda: f'== hall\n{"Snow falls. " * 16_000}\n@end "End"',
    "many-paragraphs": lambda: "== hall\n" + each(4000, "{n}\n") + '@end "End"',
    "one-word": lambda: f'== hall\n{"x" * 195_000}\n@end "End"',
    "accents": lambda: "== hall\na" + "\u0301" * 90_000 + "\u0316" * 90_000 + '\n@end "End"',
    "many-clues": lambda: f"== hall\n{clues(1900)}{LEAVE}{END}",
    "full-board": _full_board,
    "many-links": _links,
    "twenty-spots": lambda: "== hall\n" + each(20, '@examine "X" -> hall') + LEAVE + END,
    "wide-spots": lambda: (
        each(10, "== s{n}\n" + '@examine "X" -> s{n}\n' * 198 + '* "On" -> s{m}')
        + '== s10\n@end "E"'
    ),
    "like-hashes": lambda: _flags(24, -1, -2),
    "many-names": lambda: (
        "== hall\n" + each(24_000, "@set v{n} = v{m}") + "@set v24000 = v0 + 1\n"
        f'* "Again" -> hall\n* "Out" -> end if v0 > 50\n{END}'
    ),
    "long-condition": lambda: (
        f'== hall\n@set n = n + 1\n* "A" -> hall\n* "B" -> end if {"n and " * 170_000}n > 98\n{END}'
    ),
    "many-places": lambda: (
        each(LINES // 2, '== s{n}\n@map_move "P" -> s{m}') + f"== s{LINES // 2}\n-> s0"
    ),
    "many-dead-ends": lambda: (
        each(12_000, '== s{n}\n* "On" -> s{m}\n* "Off" -> d{n}\n== d{n}') + '== s12000\n@end "E"'
    ),
    "many-locks": lambda: _locks(str, "== unread\n" + each(20_000, "It is {n}, or near.\n")),
    "near-answers": lambda: _locks(lambda n: "a" * (n + 9), "== u\n" + "aa " * 300_000),
    "bad-lines": lambda: "== hall\n" + each(LINES, "@exmaine_{n} x"),
    "unknown-names": lambda: each(12_000, f"== {'ab' * 16}{{n}}\n-> {'ba' * 16}{{n}}"),
    "blank-lines": lambda: '== hall\n@end "E"' + "\n" * 1_000_000,
    "long-name": lambda: f"== {'n' * 900_000}\n" + each(2000, '@examine "X" -> end') + END,
}

_TABLE = 'title = "Hard"\nroles = ["thug", "thug"' + ', "resident"' * 6 + "]\n"

HARD_SETUPS: dict[str, Callable[[], str]] = {
    "long-opening": lambda: f'{_TABLE}opening = "{"Snow. " * 80_000}"\nblurb = "{"x" * 500_000}"',
    "long-lists": lambda: (
        f"{_TABLE}coins = 99\none_of = [" + ("[" + '"resident", ' * 20_000 + "],") * 4 + "]"
    ),
    "many-roles": lambda: 'title = "Hard"\nroles = [' + '"x",' * 250_000 + "]",
    "huge-numbers": lambda: f"{_TABLE}coins = 0x{'f' * 900_000}",
}

_ZONES = "floors = 15\nunknown = {text = 100}\n"
_ENDS = '{floor=0,kind="start",width=1},{floor=14,kind="boss",width=1}'

HARD_ZONES: dict[str, Callable[[], str]] = {
    "many-anchors": lambda: (
        f"{_ZONES}zones = []\nanchors = ["
        + "".join(f'{{floor={-n},kind="boss",width=0}},' for n in range(28_000))
        + "]"
    ),
    "many-zones": lambda: (
        f"{_ZONES}anchors = [{_ENDS}]\nzones = ["
        + "{floors=[1,13],width=[7,7],weights={}}," * 26_000
        + "]"
    ),
    "widest-map": lambda: (
        f"{_ZONES}anchors = [{_ENDS}]\n"
        "zones = [{floors=[1,13],width=[1,7],weights={unknown=100}}]"
    ),
}


def mutated(random: Random) -> str:
    text = SHED
    for _ in range(random.randint(1, 4)):
        at, lines = random.randrange(len(text)), text.split("\n")
        lines.insert(random.randrange(len(lines)), lines.pop(random.randrange(len(lines))))
        text = random.choice(
            [
                text[:at] + random.choice(SCRAPS) + text[at:],
                text[:at] + text[at + random.randint(1, 12) :],
                "\n".join(lines),
            ]
        )
    return text


def try_story(text: str, random: Random) -> bool:
    """Checks it, draws it, plays it and audits it. Says whether it could be played."""
    assert all(1 <= found.line <= text.count("\n") + 1 for found in findings(text))
    story, faults = parse(tidy_lines(text))
    if faults:
        return False
    assert mermaid(story)
    game = start(text)
    for _ in range(10):
        assert bool(game.offers) != game.view.over
        if game.offers:
            assert game.choose(random.choice(game.offers).id, "77").refusal is None
    if game.over:
        assert game.replay()
        assert all(audit_as(kind, game) for kind in KINDS)
    return True
