"""The lessons, told before the question that they bear on."""

from minterm.gameplay.game import AnyGame
from minterm.gameplay.player.profile import Profile
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.reading import sentences
from minterm.ui.shared.lessons import Explanation, Tutor


class _UnpacedTutor(Tutor):
    """The screen shows one lesson to a move. A typed line may make several moves, so a lesson that
    waited would come after the move that it explains."""

    def was_read(self, explanation: Explanation) -> None:
        super().was_read(explanation)
        self._taught_at = -1


class PlainTutor:
    def __init__(self, talk: Dialogue, profile: Profile, game: AnyGame | None) -> None:
        self._talk = talk
        self._tutor = _UnpacedTutor(profile, game)
        self._is_in_a_game = game is not None
        self._say = talk.say.knowing(**game.figures()) if game else talk.say
        self._coached: set[str] = set()
        self._has_taught = False

    def attend(self) -> None:
        self._talk.teach = self._teach
        self._talk.skip_lessons = self._skip if self._is_in_a_game else None

    def _teach(self) -> None:
        say, stage = self._say, self._tutor.coaching()
        if stage and stage.name not in self._coached:
            self._coached.add(stage.name)
            self._tell(*stage.words(say)[:2])
        while note := self._tutor.explanation(say):
            if note.lesson:
                self._tell(note.title, note.text)
            else:  # it names files, which are not to be put into words
                self._talk.console.quote(sentences(note.title), note.text)
            self._tutor.was_read(note)

    def _tell(self, title: str, text: str) -> None:
        self._talk.tell(sentences(title, text), "" if self._has_taught else self._say("plain.skip"))
        self._has_taught = True

    def _skip(self) -> None:
        self._tutor.skip()
        self._talk.tell(self._say("plain.skipped"))
