"""The menu as questions."""

from collections.abc import Sequence
from functools import partial

from minterm.gameplay.document import Page
from minterm.gameplay.store import GameStore, Session
from minterm.ui.plain.console import Leave
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.options import Option
from minterm.ui.plain.reading import browse, browse_pages, read_entry, sentence, sentences
from minterm.ui.plain.tutor import PlainTutor
from minterm.ui.plain.wording import OVERLAY, plain_wording
from minterm.ui.shared.grave_moves import unsealing
from minterm.ui.shared.menu.front import open_at
from minterm.ui.shared.menu.menu import Menu, MenuActions
from minterm.ui.shared.menu.past_games import archive_pages
from minterm.ui.shared.modes import all_the_rules
from minterm.ui.shared.start import Start


def ask_menu(talk: Dialogue, store: GameStore, session: Session | None, start: Start) -> Session:
    """Runs the menu until a game is opened, and returns that game's session."""
    opened: list[Session] = []
    actions = MenuActions(
        play=opened.append,
        read=partial(_read, talk),
        archive=lambda: _browse_archive(talk, menu),
        restyle=lambda: talk.reword(plain_wording(store.edition)),
        leave=_leave,
        confirm=talk.confirm,
    )
    menu = Menu(store, actions, session, start.seed, OVERLAY)
    open_at(menu, start.submenu)
    PlainTutor(talk, store.profile, None).attend()
    talk.letters = {
        "rules": lambda: _read(talk, all_the_rules(talk.say)),
        "look": lambda: talk.tell(menu.pitch),
    }
    while not opened:
        problem, menu.problem = menu.problem, ""
        talk.console.quote(problem)
        if menu.question:
            _ask_to_type(talk, menu, menu.question.prompt)
        else:
            _offer_items(talk, menu)
    return opened[0]


def _offer_items(talk: Dialogue, menu: Menu) -> None:
    """A game to go on with comes last, so that it moves no other number."""
    # On a submenu, Back is the last item. Here it is 0, as it is everywhere else.
    items, back = (menu.items[:-1], talk.say("menu.back")) if menu.submenu else (menu.items, "")
    first = next((item for item in items if item.resumes), None)
    options = [
        Option(
            sentences(item.label, item.note, item.blurb if menu.submenu else "", item.detail),
            partial(menu.choose, index),
            0 if menu.submenu else number,  # a submenu may be long enough to come in parts
            key=(menu.submenu, number),
            verb="onward" if item is first else "",
        )
        for number, (index, item) in enumerate(
            sorted(enumerate(items), key=lambda each: each[1].resumes), 1
        )
    ]
    question = "\n".join([menu.pitch, talk.say("plain.resume") if first else ""])
    if not talk.offer(question, options, back, f"menu {menu.submenu}"):
        menu.choose(len(items))


def _ask_to_type(talk: Dialogue, menu: Menu, prompt: str) -> None:
    talk.tell(prompt, talk.say("plain.type_or_not"))
    if typed := talk.console.listen():
        menu.answer(typed)
    else:
        menu.question = None


def _read(talk: Dialogue, pages: Sequence[Page]) -> None:
    if len(pages) == 1:
        browse(talk, pages[0].title, pages[0].entries)
    else:
        browse_pages(talk, talk.say("rules.title"), pages)


def _browse_archive(talk: Dialogue, menu: Menu) -> None:
    archive, close = archive_pages(menu), talk.say("plain.close")
    page = archive.index()
    read_entry(talk, page.entries[0])
    hours = archive.hours()
    names = [hours.title, *(entry.title for entry in page.entries[1:])]
    while (chosen := talk.ask(sentence(page.title), names, close)) is not None:
        if not chosen:
            read_entry(talk, hours)
            continue
        citizen = archive.people[chosen - 1]
        read_entry(talk, archive.entry(citizen))
        unseal = [talk.say("player.archive.unseal_aloud")]
        if not archive.can_unseal(citizen) or talk.ask("", unseal, close) is None:
            continue
        if talk.confirm(unsealing(talk.say, citizen, partial(archive.unseal, citizen))):
            read_entry(talk, archive.entry(citizen))


def _leave() -> None:
    raise Leave
