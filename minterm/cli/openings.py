"""Which game the options of `new` and `simulate` ask for."""

from argparse import Namespace

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.modes import Deal, KitChoice, Opening, Posting
from minterm.rules.mincity.roles import Role
from minterm.storage.content import shipped_edition
from minterm.storage.faults import printable

ONLY_WITH = {
    "story": "inquiry",
    "setup": "mincity",
    "role": "mincity",
    "city_bot": "mincity",
    "acts": "quarter",
    "kit": "desk",
}


def openings(options: Namespace) -> list[Opening]:
    """The story or setup that is named, or else all the game's own."""
    for option, mode in ONLY_WITH.items():
        if getattr(options, option, None) is not None and options.mode != mode:
            raise UnusableError(f"--{option.replace('_', '-')} goes only with the mode {mode}")
    if options.mode == "inquiry":
        return _stories(options.story)
    if options.mode == "mincity":
        return _deals(options.setup, Role(options.role) if options.role else None)
    if options.mode == "quarter":
        return [Posting(options.acts) if options.acts else Posting()]
    return [_kit(options.kit) if options.kit is not None else None]


def _kit(asked: str) -> KitChoice:
    if asked not in (kits := shipped_edition().scenario.kits()):
        raise UnusableError(printable(f"--kit {asked}: is not one of {', '.join(kits)}"))
    return KitChoice(asked)


def _stories(asked: str | None) -> list[Opening]:
    from minterm.storage.stories import find_story

    shipped = list(shipped_edition().scenario.stories)
    return [find_story(name, shipped) for name in (shipped if asked is None else [asked])]


def _deals(asked: str | None, role: Role | None) -> list[Opening]:
    from minterm.storage.mincity import find_setup

    script = shipped_edition().scenario.mincity()
    deals: list[Opening] = []
    for name, outside in (
        find_setup(n, script) for n in (script.setups if asked is None else [asked])
    ):
        setup = outside or script.setups[name]
        if role is None or any(role in some for some in (setup.roles, *setup.one_of)):
            deals.append(Deal(name, outside, role))
    if not deals:
        raise UnusableError(f"--role {role}: {asked} has no such seat")
    return deals
