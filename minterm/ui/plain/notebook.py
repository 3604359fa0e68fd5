"""The notebook: the folder, details, versions, questions, and each person with a mark."""

from collections.abc import Callable, Sequence
from functools import partial

from minterm.gameplay.desk.mystery import QuestionView, VersionView
from minterm.gameplay.desk.news import Said
from minterm.gameplay.desk.notebook import GUESSES, Note
from minterm.gameplay.desk.notebook_game import AnyNotebook
from minterm.gameplay.document import Paragraph
from minterm.ui.plain.desk_numbers import NUMBERS
from minterm.ui.plain.dialogue import Dialogue, Outdated
from minterm.ui.plain.marks import with_marks
from minterm.ui.plain.options import Option, Words
from minterm.ui.plain.pinning import Pinning
from minterm.ui.plain.reading import read_entry, sentence, sentences
from minterm.ui.shared import remedies
from minterm.ui.shared.notebook_entry import note_entry
from minterm.ui.shared.wording import Wording


def open_notebook(talk: Dialogue, game: AnyNotebook) -> None:
    say = talk.say
    pages: dict[str, Callable[[], object]] = {
        "notebook.people": partial(_people, talk, game),
        "pin.start": Pinning(talk, game).pin,
        "notebook.versions": partial(read_versions, talk, game),
        "notebook.questions": partial(answer, talk, game),
        "notebook.folder": partial(open_folder, talk, game),
    }
    options = [
        Option(say(f"plain.{name}"), page, number)
        for number, (name, page) in enumerate(pages.items(), 1)
        if name != "notebook.folder" or game.folder()
    ]
    options += (
        Option(say("plain.notebook.warn"), partial(warn, talk, game), NUMBERS["warn"]),
        Option(say("plain.notebook.burn"), partial(burn, talk, game), NUMBERS["burn"]),
    )
    title = sentence(say("reader.notebook.title"))
    while talk.offer(title, options, say("plain.close"), "notebook"):
        pass


def warn(talk: Dialogue, game: AnyNotebook, words: Words = ()) -> None:
    def ask(citizen: str) -> None:
        do = partial(_do, talk, game, "warn", citizen=citizen)
        talk.confirm(remedies.warning(game, talk.say, citizen, do))

    options = [
        Option(_heading(talk.say, note), partial(ask, note.citizen.id), key=note.citizen.id)
        for note in sorted(_in_order(game), key=lambda note: not note.april)
        if not game.why_not("warn", citizen=note.citizen.id)
    ]
    _offer_remedies(talk, game, "warn", options, words)


def burn(talk: Dialogue, game: AnyNotebook, words: Words = ()) -> None:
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
    _offer_remedies(talk, game, "burn", options, words)


def _offer_remedies(
    talk: Dialogue, game: AnyNotebook, verb: str, options: list[Option], words: Words
) -> None:
    if options and words:
        talk.pick(words, talk.say(f"april.{verb}.which"), options)
    elif options:
        talk.offer(talk.say(f"april.{verb}.which"), options, talk.say("menu.back"), verb)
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


def exhibits(talk: Dialogue, game: AnyNotebook) -> list[Option]:
    options: list[Option] = []
    for exhibit in game.folder():
        name = sentences(talk.say(f"terms.exhibit.{exhibit.kind}"), exhibit.name)
        read = partial(talk.tell, sentences(name, with_marks(game, exhibit.text)))
        options.append(Option(name, read, len(options) + 1, name=name, verb="read"))
    return options


def read_folder(talk: Dialogue, game: AnyNotebook) -> None:
    for exhibit in exhibits(talk, game):
        exhibit.choose()


def open_folder(talk: Dialogue, game: AnyNotebook, words: Words = ()) -> None:
    """`words` may name an exhibit."""
    say = talk.say
    if options := exhibits(talk, game):
        every = Option(say("plain.notebook.every_exhibit"), partial(read_folder, talk, game))
        talk.pick(words, say("plain.notebook.which_exhibit"), [*options, every])
    else:
        talk.tell(say("plain.notebook.no_folder"))


def read_versions(talk: Dialogue, game: AnyNotebook) -> None:
    say, versions = talk.say, game.versions()
    if not versions:
        talk.tell(say("plain.notebook.no_versions"))
    for version in versions:
        told = "plain.notebook.answered" if version.answer else "plain.notebook.unanswered"
        name = game.edition.name(version.concerns)
        talk.tell(sentences(version.name, version.text, say(told, name=name, text=version.answer)))


def answer(talk: Dialogue, game: AnyNotebook, words: Words = ()) -> None:
    """`words` may name a question, and then whoever is the answer."""
    say, edition, back = talk.say, game.edition, talk.say("menu.back")

    def name(question: QuestionView, citizen: str | None) -> None:
        refusal = game.do("name", question=question.id, citizen=citizen).refusal
        who = edition.name(citizen) if citizen else say("plain.notebook.nobody")
        wrote = say("plain.notebook.wrote", question=sentence(question.text), answer=who)
        talk.tell(refusal.message if refusal else wrote)

    def people(question: QuestionView) -> list[Option]:
        options = [
            Option(
                each.name,
                partial(name, question, each.id),
                key=each.id,
                name=say("plain.desk.known_as", name=each.name, job=each.job),
            )
            for each in (note.citizen for note in _in_order(game))
        ]
        return [*options, Option(say("plain.notebook.nobody"), partial(name, question, None))]

    def questions() -> Sequence[Option]:
        options = [
            talk.opening(
                say("plain.notebook.wrote", question=each.text, answer=edition.name(each.citizen))
                if each.citizen
                else sentence(each.text),
                each.text,
                people(each),
                "answers",
            )._replace(key=each.id, name=each.text)
            for each in game.questions()
        ]
        return talk.numbered(options, "questions")

    if not game.questions():
        talk.tell(say("plain.notebook.no_questions"))
    elif words and words[0].isdigit() and (asked := talk.known.named(words[:1], questions())):
        talk.pick(words[1:], asked[0].title, asked[0].inner, "met")
    elif words:
        is_asked = talk.known.named(talk.known.telling(words)[:1], questions())
        talk.pick(words, "", questions(), "met" if is_asked else "questions")
    else:
        while talk.offer(say("plain.notebook.private"), questions(), back, "questions"):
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
            Option(say(f"plain.notebook.mark.{guess or 'nothing'}"), partial(mark, note, guess), n)
            for n, guess in enumerate((*GUESSES, None), 1)
            if guess != note.guess
        ]
        talk.offer(say("plain.notebook.what", name=note.citizen.name), marks, say("menu.back"))

    if not game.notebook():
        talk.tell(say("reader.notebook.empty"))
        return
    while talk.offer(
        sentence(say("plain.notebook.people")),
        [
            Option(_heading(say, note), partial(read, note), key=note.citizen.id)
            for note in _in_order(game)
        ],
        say("menu.back"),
        "people",
    ):
        pass


def _in_order(game: AnyNotebook) -> list[Note]:
    """A case's table in its order, and then the rest as they were met."""
    notes = {note.citizen.id: note for note in game.notebook()}
    return [notes[person] for person in game.in_table_order(notes)]


def _heading(say: Wording, note: Note) -> str:
    where = say(f"reader.notebook.where.{note.whereabouts}")
    april = say("reader.notebook.april") if note.april else ""
    return sentences(note.citizen.name, where, april, _belief(say, note.guess))


def _belief(say: Wording, guess: str | None) -> str:
    return say("plain.notebook.marked", guess=say(f"terms.category.{guess}")) if guess else ""
