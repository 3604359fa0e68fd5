"""The officer's private questions. Nothing is said of an answer until the end."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Command, Play, Refusal
from minterm.rules.mystery.details import is_heard


def is_open(play: Play, question: str) -> bool:
    written = play.scenario.questions.get(question)
    return written is not None and any(is_heard(play, detail) for detail in written.raised_by)


def open_questions(play: Play) -> list[str]:
    questions = play.scenario.questions
    raised = (question for question in questions if is_open(play, question))
    return sorted(raised, key=lambda question: questions[question].order)


def right_answers(play: Play) -> dict[str, str]:
    """For the ending alone."""
    answers, questions = play.state.notebook.answers, play.scenario.questions
    return {id: citizen for id, citizen in answers.items() if citizen in questions[id].answers}


@dataclass
class Name(Command[Play]):
    """Answer a question with somebody who has been met, or with no `citizen` rub the answer out."""

    verb = "name"
    question: str
    citizen: str | None = None

    @classmethod
    def candidates(cls, play: Play) -> Iterable[Self]:
        people = (*play.city.met, None)
        return (cls(question, citizen) for question in open_questions(play) for citizen in people)

    def check(self, play: Play) -> Refusal | None:
        if not is_open(play, self.question):
            return Refusal("no_question")
        return None if self.citizen in (*play.city.met, None) else Refusal("not_met")

    def apply(self, play: Play) -> None:
        if self.citizen:
            play.state.notebook.answers[self.question] = self.citizen
        else:
            play.state.notebook.answers.pop(self.question, None)
