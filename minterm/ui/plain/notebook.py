"""The notebook: the folder, details, versions, questions, and each person with a mark."""

from functools import partial

from minterm.gameplay.desk.mystery import QuestionView, VersionView
from minterm.gameplay.desk.news import Said
from minterm.gameplay.desk.notebook import GUESSES, Note
from minterm.gameplay.desk.notebook_game import AnyNotebook
from minterm.gameplay.document import Paragraph
from minterm.ui.plain.dialogue import Dialogue, Option, Outdated
from minterm.ui.plain.marks import with_marks
from minterm.ui.plain.pinning import Pinning
from minterm.ui.plain.reading import read_entry, sentence, sentences
from minterm.ui.shared import remedies
from minterm.ui.shared.notebook_entry import note_entry
from minterm.ui.shared.wording import Wording


def open_notebook(talk: Dialogue, game: AnyNotebook) -> None:
    say = talk.say
    pages = [
        Option(say("plain.notebook.people"), partial(_people, talk, game)),
        Option(say("plain.pin.start"), Pinning(talk, game).pin),
        Option(say("plain.notebook.versions"), partial(_versions, talk, game)),
        Option(say("plain.notebook.questions"), partial(_questions, talk, game)),
    ]
    if game.folder():
        pages.append(Option(say("plain.notebook.folder"), partial(read_folder, talk, game)))
    pages += (
        Option(say("plain.notebook.warn"), partial(_warn, talk, game)),
        Option(say("plain.notebook.burn"), partial(_burn, talk, game)),
    )
    title = sentence(say("reader.notebook.title"))
    while talk.offer(title, pages, say("plain.close")):
        pass


def _warn(talk: Dialogue, game: AnyNotebook) -> None:
    def ask(citizen: str) -> None:
        do = partial(_do, talk, game, "warn", citizen=citizen)
        talk.confirm(remedies.warning(game, talk.say, citizen, do))

    options = [
        Option(_heading(talk.say, note), partial(ask, note.citizen.id))
        for note in sorted(_likeliest_first(game), key=lambda note: not note.april)
        if not game.why_not("warn", citizen=note.citizen.id)
    ]
    _offer_remedies(talk, game, "warn", options)


def _burn(talk: Dialogue, game: AnyNotebook) -> None:
    def ask(page: VersionView) -> None:
        do = partial(_do, talk, game, "burn", version=page.id)
        talk.confirm(remedies.burning(game, talk.say, page, do))

    options = [
        Option(
            talk.say("april.burn.row", version=page.name, name=game.edition.name(page.concerns)),
            partial(ask, page),
        )
        for page in game.versions()[::-1]
        if not game.why_not("burn", version=page.id)
    ]
    _offer_remedies(talk, game, "burn", options)


def _offer_remedies(talk: Dialogue, game: AnyNotebook, verb: str, options: list[Option]) -> None:
    if options:
        talk.offer(talk.say(f"april.{verb}.which"), options, talk.say("menu.back"))
    elif (refusal := game.why_not("warn", citizen="")) and refusal.code.startswith("stage_"):
        talk.tell(refusal.message)
    else:
        talk.tell(talk.say(f"april.{verb}.nothing"))


def _do(talk: Dialogue, game: AnyNotebook, verb: str, **args: str) -> None:
    for event in game.do(verb, **args).events:
        if isinstance(event, Said):
            name = game.edition.name(event.citizen)
            talk.tell(talk.say("plain.desk.said", name=name, text=event.text))
        else:
            talk.tell(event.text)
    raise Outdated


def read_folder(talk: Dialogue, game: AnyNotebook) -> None:
    for exhibit in game.folder():
        talk.tell(
            sentences(
                talk.say(f"terms.exhibit.{exhibit.kind}"),
                exhibit.name,
                with_marks(game, exhibit.text),
            )
        )


def _versions(talk: Dialogue, game: AnyNotebook) -> None:
    say, versions = talk.say, game.versions()
    if not versions:
        talk.tell(say("plain.notebook.no_versions"))
    for version in versions:
        told = "plain.notebook.answered" if version.answer else "plain.notebook.unanswered"
        name = game.edition.name(version.concerns)
        talk.tell(sentences(version.name, version.text, say(told, name=name, text=version.answer)))


def _questions(talk: Dialogue, game: AnyNotebook) -> None:
    say, edition = talk.say, game.edition

    def label(question: QuestionView) -> str:
        if question.citizen is None:
            return question.text
        return sentences(question.text, edition.name(question.citizen))

    def answer(question: QuestionView) -> None:
        names = {note.citizen.id: note.citizen.name for note in _likeliest_first(game)}
        choices = [*names.items(), (None, say("plain.notebook.nobody"))]
        options = [
            Option(name, partial(game.do, "name", question=question.id, citizen=id))
            for id, name in choices
        ]
        talk.offer(question.text, options, say("menu.back"))

    if not game.questions():
        talk.tell(say("plain.notebook.no_questions"))
        return
    while talk.offer(
        say("plain.notebook.private"),
        [Option(label(question), partial(answer, question)) for question in game.questions()],
        say("menu.back"),
    ):
        pass


def _people(talk: Dialogue, game: AnyNotebook) -> None:
    say = talk.say

    def mark(note: Note, guess: str | None) -> None:
        refusal = game.do("mark", citizen=note.citizen.id, guess=guess).refusal
        marked = _belief(say, guess) or say("plain.notebook.unmarked")
        talk.tell(refusal.message if refusal else marked)

    def read(note: Note) -> None:
        read_entry(talk, note_entry(say, note, Paragraph(_belief(say, note.guess))))
        marks = [
            Option(say(f"plain.notebook.mark.{guess or 'nothing'}"), partial(mark, note, guess))
            for guess in (*GUESSES, None)
            if guess != note.guess
        ]
        talk.offer(say("plain.notebook.what", name=note.citizen.name), marks, say("menu.back"))

    if not game.notebook():
        talk.tell(say("reader.notebook.empty"))
        return
    while talk.offer(
        sentence(say("plain.notebook.people")),
        [Option(_heading(say, note), partial(read, note)) for note in _likeliest_first(game)],
        say("menu.back"),
    ):
        pass


def _likeliest_first(game: AnyNotebook) -> list[Note]:
    """A case's table in its order, and then the latest to be met."""
    notes = {note.citizen.id: note for note in reversed(game.notebook())}
    return [notes[person] for person in game.in_table_order(notes)]


def _heading(say: Wording, note: Note) -> str:
    where = say(f"reader.notebook.where.{note.whereabouts}")
    april = say("reader.notebook.april") if note.april else ""
    return sentences(note.citizen.name, where, april, _belief(say, note.guess))


def _belief(say: Wording, guess: str | None) -> str:
    return say("plain.notebook.marked", guess=say(f"terms.category.{guess}")) if guess else ""
