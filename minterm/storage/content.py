"""Loads the game's content. People and wording are read when first needed, for a quick start."""

from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from minterm.gameplay.edition import Edition
from minterm.gameplay.portraits import Face, PortraitArt
from minterm.gameplay.words import Words
from minterm.rules.cards import Assignment, Boost, Material, ResultCard
from minterm.rules.conditions import Kit
from minterm.rules.inquiry.story import Story
from minterm.rules.mystery.written import Exhibit, FirstCase, Question, Version
from minterm.rules.people import Citizen, Group, Listing
from minterm.rules.scenario import Scenario
from minterm.rules.town.written import Correspondence, Visitor
from minterm.rules.tuning import Tuning
from minterm.storage.content_files import read_head
from minterm.storage.faults import FileError
from minterm.storage.overlay import Overlay

if TYPE_CHECKING:
    from minterm.rules.mincity.script import Script
    from minterm.rules.quarter.script import Script as QuarterScript


def shipped_folder() -> Path:
    """Inside the package when installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / "content" if (package / "content").is_dir() else package.parent / "content"


def _read_listing(content: Overlay, name: str) -> Listing:
    """The head of a file takes a tenth as long to parse as the whole, and usually has it all."""
    if not content.layers(name):
        with suppress(FileError):
            return read_head(content.root / name, Listing)
    return content.read(name, Citizen)


def _read_story(content: Overlay, name: str) -> Story:
    from minterm.storage.stories import story_in  # the Desk starts sooner without the parser

    return story_in(content, name)


def _read_mincity(content: Overlay) -> "Script":
    from minterm.storage.mincity import read_script

    return read_script(content)


def _read_quarter(content: Overlay, scenario: Scenario, art: PortraitArt) -> "QuarterScript":
    from minterm.storage.quarter import read_script

    script = read_script(content, {*scenario.boosts, *scenario.result_cards}, art)
    # A pack's broken story must stop the campaign from opening, and not a move halfway through.
    for folder, stories in (("stories", scenario.stories), ("quarter/events", script.events)):
        for stem, name in content.names(folder, ".story").items() if content.packs else ():
            if content.layers(name):
                stories[stem]
    return script


def load_edition(content: Overlay) -> Edition:
    cast = content.folder_of("citizens", Citizen)
    art = content.read("portraits.toml", PortraitArt)
    scenario: Scenario = Scenario(
        cast=cast,
        directory=cast.read_as(partial(_read_listing, content)),
        groups=content.folder_of("groups", Group),
        exhibits=content.folder_of("exhibits", Exhibit),
        versions=content.folder_of("versions", dict[str, Version]),
        questions=content.folder_of("questions", Question),
        materials=content.read("materials.toml", dict[str, Material]),
        boosts=content.read("boosts.toml", dict[str, Boost]),
        result_cards=content.read("result_cards.toml", dict[str, ResultCard]),
        assignments=content.read("assignments.toml", dict[str, Assignment]),
        stories=content.folder("stories", partial(_read_story, content), ".story"),
        tuning=content.read("tuning.toml", Tuning),
        first_case=cache(lambda: content.read("first_case.toml", FirstCase)),
        kits=cache(lambda: content.read("kits.toml", dict[str, Kit])),
        visitors=cache(lambda: content.read("visitors.toml", dict[str, Visitor])),
        correspondence=cache(lambda: content.read("memos.toml", Correspondence)),
        mincity=cache(lambda: _read_mincity(content)),
        quarter=cache(lambda: _read_quarter(content, scenario, art)),
        packs=tuple(pack.name for pack in content.packs),
    )
    words = Words(content.folder("words", content.document))
    return Edition(scenario, words, art, lambda name: content.read(f"{name}.toml", Face))


@cache
def shipped_edition() -> Edition:
    """The game's own, with no pack."""
    return load_edition(Overlay(shipped_folder()))
