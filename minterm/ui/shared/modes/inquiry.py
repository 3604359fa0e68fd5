"""Inquiries in the menu, the rules pages and the lessons."""

from collections.abc import Callable
from functools import partial

from minterm.gameplay.document import Entry
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.inquiry.endings import endings_found
from minterm.gameplay.inquiry.views import InquiryView, StoryCover
from minterm.gameplay.player.record import Record
from minterm.gameplay.store import OwnStory
from minterm.ui.shared.menu.menu import Item, Menu, locked
from minterm.ui.shared.menu.saves import going_on, starting
from minterm.ui.shared.modes.lesson_table import Lessons
from minterm.ui.shared.topics import topic
from minterm.ui.shared.wording import Wording

# A story has to be parsed for its cover, so the player's own come so many at a time.
STORIES_AT_A_TIME = 7

LESSONS: Lessons[InquiryView] = {
    "clues": lambda view, _: view.clues,
    "board": lambda view, _: len(view.clues) > 1,
    "lies": lambda view, _: view.statements,
    "locks": lambda view, _: view.locks,
    "accusing": lambda view, offers: any(offer.verb == "accuse" for offer in offers),
}


def rules(say: Wording) -> list[Entry]:
    return [topic(say, "inquiry.help")]


def stories(menu: Menu) -> list[Item]:
    from minterm.gameplay.inquiry.viewer import cover_of  # only when its submenu opens

    records, told = menu.store.profile.records(), menu.store.edition.scenario.stories
    items = going_on(menu, "inquiry")
    for name in told:
        try:
            cover = cover_of(name, told[name])
        except UnusableError as error:
            items.append(_broken(menu, name, error))
        else:
            items.append(_item(menu, cover, records, starting(menu, (name, None))))
    return items + _own_stories(menu)


def _own_stories(menu: Menu, first: int = 0) -> list[Item]:
    try:
        own = menu.store.own_stories()
    except UnusableError as error:
        menu.problem = str(error)
        return []
    records = menu.store.profile.records() if own else []
    items, last = [], first + STORIES_AT_A_TIME
    for story in own[first:last]:
        try:
            items.append(_item(menu, story.cover(), records, partial(_start, menu, story)))
        except UnusableError as error:
            items.append(_broken(menu, story.name, error))
    if more := len(own[last:]):
        onward = partial(menu.open, menu.submenu, partial(_own_stories, first=last))
        items.append(Item(menu.say("inquiry.shelf.more", count=more), onward))
    return items


def _start(menu: Menu, story: OwnStory) -> None:
    starting(menu, story.draft())()


def _item(
    menu: Menu, cover: StoryCover, records: list[Record], start: Callable[[], object]
) -> Item:
    say, count = menu.say, len(endings_found(records, cover.name, cover.endings))
    if cover.endings is None:
        note = say("inquiry.shelf.found", count=count)
    elif (total := len(set(cover.endings.values()))) == 1:
        note = say("inquiry.shelf.progress_of_one", count=count)
    else:
        note = say("inquiry.shelf.progress", count=count, total=total)
    credit = cover.author and say.edition.words.sentence(say("inquiry.credit", author=cover.author))
    return Item(cover.title, start, note, f"{credit} {cover.blurb}".strip())


def _broken(menu: Menu, name: str, error: UnusableError) -> Item:
    return locked(name, menu.say("inquiry.shelf.broken"), str(error).partition("\n")[0])
