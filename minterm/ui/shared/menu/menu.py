"""Which submenu of the menu is open, and what it offers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from minterm.gameplay.document import Page
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.store import GameStore, Session
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.desk.coach import seed_to_learn_on
from minterm.ui.shared.wording import Wording


class Item(NamedTuple):
    """`blurb` says what it is, and `aside` adds colour. A `dimmed` one only says why not.
    `detail` goes on from the blurb, and may be too long to stand beside it."""

    label: str
    choose: Callable[[], object]
    note: str = ""
    blurb: str = ""
    aside: str = ""
    dimmed: bool = False
    detail: str = ""
    resumes: bool = False  # it is there only while a game is unfinished
    does: str = ""  # what choosing it does, if it opens nothing


def locked(label: str, note: str, reason: str) -> Item:
    """An item that is not open yet. Choosing it gives the reason."""

    def refuse() -> None:
        raise UnusableError(reason)

    return Item(label, refuse, note, reason, dimmed=True)


class Question(NamedTuple):
    """Something to type. With `is_key` a screen takes the first keystroke as the answer."""

    prompt: str
    answer: Callable[[str], object]
    is_key: bool = False


class MenuActions(NamedTuple):
    """What the menu asks of whoever shows it."""

    play: Callable[[Session], object]
    read: Callable[[Sequence[Page]], object]
    archive: Callable[[], object]
    restyle: Callable[[], object]
    leave: Callable[[], object]
    confirm: Callable[[Confirmation], object]


Submenu = Callable[["Menu"], list[Item]]


class _Opened(NamedTuple):
    name: str
    items: Submenu
    chosen_before: int


class Menu:
    def __init__(
        self,
        store: GameStore,
        actions: MenuActions,
        session: Session | None,
        seed: int | None,
        overlay: str = "",
    ) -> None:
        """`session` is the game that the player has stepped away from."""
        self.store = store
        self.actions = actions
        self._session = session
        self._chosen_seed, self._random_seed = seed, store.random_seed()
        self.problem = ""
        self.question: Question | None = None
        self.items: list[Item] = []
        self.chosen = 0
        self._overlay = overlay
        self._trail: list[_Opened] = []

    @property
    def session(self) -> Session | None:
        """None once it has been deleted or given up."""
        return None if self._session is None or self._session.is_closed else self._session

    @property
    def seed(self) -> int:
        """That of the next game."""
        chosen = self._chosen_seed
        return seed_to_learn_on(self.store, self._random_seed) if chosen is None else chosen

    @seed.setter
    def seed(self, seed: int) -> None:
        self._chosen_seed = seed

    @property
    def say(self) -> Wording:
        wording = Wording(self.store.edition, self.store.profile.settings.keys)
        return wording.within(self._overlay) if self._overlay else wording

    @property
    def submenu(self) -> str:
        """Its name under `menu` in the wording. The first submenu has none."""
        return self._trail[-1].name

    @property
    def title(self) -> str:
        return self.say(f"menu.{self.submenu}.title" if self.submenu else "menu.full_title")

    @property
    def pitch(self) -> str:
        return self.say(f"menu.{self.submenu}.pitch" if self.submenu else "menu.pitch")

    def open(self, name: str, items: Submenu) -> None:
        self._trail.append(_Opened(name, items, self.chosen))
        self.chosen = 0
        self.reload()

    def opening(self, name: str, items: Submenu, note: str = "") -> Item:
        """An item that opens a submenu."""
        title, pitch = (self.say(f"menu.{name}.{part}") for part in ("title", "pitch"))
        return Item(title, partial(self.open, name, items), note, pitch)

    def back(self) -> None:
        self.chosen = self._trail.pop().chosen_before
        self.reload()

    def reload(self) -> None:
        try:
            self.items = self._trail[-1].items(self)
        except UnusableError as error:
            self.items, self.problem = [], str(error)
        if self.submenu:
            self.items.append(
                Item(self.say("menu.back"), self.back, does=self.say("menu.step_back"))
            )
        self.chosen = min(self.chosen, len(self.items) - 1)

    def choose(self, place: int) -> None:
        self.chosen = place
        self._attempt(self.items[place].choose)

    def confirm(self, question: Confirmation) -> None:
        """Ask before something that cannot be undone. If it then fails, the menu says why."""
        do, cancel = (partial(self._attempt, each) for each in (question.do, question.cancel))
        self.actions.confirm(question._replace(do=do, cancel=cancel))

    def answer(self, text: str) -> None:
        """Answers the open question. After a wrong answer it stays open."""
        assert self.question is not None
        if self._attempt(partial(self.question.answer, text)):
            self.question = None

    def game_in(self, save: str) -> AnyGame:
        """The game in a save. If that game is open, it may be ahead of its file."""
        is_open = self.session and self.session.name == save
        return self.session.game if self.session and is_open else self.store.look_at(save)

    def _attempt(self, action: Callable[[], object]) -> bool:
        self.problem = ""
        try:
            action()
        except UnusableError as error:
            self.problem = str(error)
            return False
        return True
