"""How a game at the mine is told: who says what, what the player's words did, and the gestures."""

from dataclasses import replace

import pytest

from minterm.gameplay.document import Figures
from minterm.gameplay.mincity.game import MinCityGame
from minterm.gameplay.mincity.sway import sway_of
from minterm.gameplay.player.record import Gestures
from minterm.rules.mincity import events, night, talk
from minterm.rules.mincity.events import Accused, Defended, Demur, Denied, Gestured, Ground, Voted
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import Finding, Role
from minterm.rules.mincity.settlement import Ending, Phase, Side, Verdict
from minterm.storage.content import shipped_edition
from minterm.storage.faults import FileError
from minterm.storage.formats import RECORD
from minterm.storage.player.record_index import read_records
from minterm.storage.player.records import read_record
from minterm.storage.player.stored import write_stored
from tests.lamp_room import laid_out

#        0        1    2    3      4     5      6        7
TABLE = "resident boss thug doctor oneil madman resident maniac"
FINISHED = "2027-01-31T18:30:00+03:00"


def morning(*happened, coins=6):
    meeting = Meeting(laid_out(TABLE, coins=coins), shipped_edition().scenario)
    night.fall(meeting)
    for event in (events.Dawned(0), *happened):
        meeting.add_event(event)
    return meeting


def game_at(meeting, over=False):
    if over:
        meeting.settlement.verdict = Verdict(Ending.CITY, Side.CITY)
    return MinCityGame(shipped_edition(), meeting.state)


def last_told(*happened):
    return game_at(morning(*happened)).told()[-1]


def own_lines(seat, occasion):
    meeting = morning()
    return meeting.script.people[meeting.seats[seat].person].lines[occasion]


def name(seat):
    return game_at(morning()).view.seats[seat].name


def votes(kind, *cast):
    """Each is a target, or a target and whom it would have been against."""
    return [
        Voted(seat, kind, 0, vote[0], Ground.PERSUADED, vote[1])
        if isinstance(vote, tuple)
        else Voted(seat, kind, 0, vote, Ground.HUNCH)
        for seat, vote in enumerate(cast)
    ]


def page_text(game, id):
    page = next(page for page in game.audit().pages if page.id == id)
    return " ".join(block.text for entry in page.entries for block in entry.blocks)


def test_a_seat_leans_by_its_last_word_unless_it_is_pledged():
    said = [Accused(seat, 1, Ground.HUNCH) for seat in (3, 4, 5, 6)]
    said += Accused(3, 2, Ground.HUNCH), Defended(4, 1, Ground.FAITH), events.Pledged(5, 7)
    seats = game_at(morning(*said, Accused(5, 2, Ground.HUNCH))).view.seats[3:7]
    assert [(seat.leans, seat.pledged) for seat in seats] == [
        *((2, False), (None, False), (7, True), (1, False))
    ]


def test_the_warning_comes_before_a_day_can_take_the_last_coin():
    warned = [bool(game_at(morning(coins=coins)).view.coins_warning) for coins in range(4)]
    assert warned == [True, True, True, False]


def test_the_player_has_a_line_for_all_that_he_can_say():
    grounds = set(events.AGAINST) - {Ground.FEUD, Ground.BITTER}
    said = [Accused(0, 1, ground, 2) for ground in grounds]
    said += (Defended(0, 1, ground, 2) for ground in events.IN_FAVOUR if ground is not Ground.BOND)
    said += (events.Reported(0, 1, finding) for finding in Finding)
    said += events.Claimed(0, Role.RESIDENT), events.Claimed(0, Role.DOCTOR, 3), Denied(0)
    said += events.Asked(0, 1), events.Rallied(0, 1), events.Called(0, Role.DOCTOR)
    said += events.Framed(0, 3), events.Cast(0, 1, Role.ONEIL), Defended(0, 1, Ground.CLEARED, 0)
    for told in game_at(morning(*said)).told()[-len(said) :]:
        assert told.line
        assert told.line in told.news.text
        assert "Galoshes" not in told.line


def test_a_bluff_sounds_the_same_and_is_not_owned_up_to():
    true, bluff = (Accused(0, 3, Ground.SIDED, 2, is_bluff) for is_bluff in (None, True))
    assert last_told(true).news.text == last_told(bluff).news.text
    answer = Denied(3, Ground.SIDED, 2)
    assert name(2) in last_told(true, answer).line
    assert last_told(bluff, answer).line in own_lines(3, "deny")


def test_an_answer_is_said_to_his_face_and_nobody_names_themselves():
    asked, accused = events.Asked(0, 3), Accused(0, 3, Ground.HUNCH)
    charge = Accused(3, 0, Ground.SIDED, 2)
    assert f"You stood by {name(2)}" in last_told(asked, charge).line
    assert last_told(accused, charge).line.startswith(own_lines(3, "deny"))
    assert name(3) not in last_told(accused, Accused(3, 0, Ground.BLUFFED, 3)).line
    assert "Galoshes" in last_told(events.Declined(3, 1, Demur.PREFERS, 0)).line


@pytest.mark.parametrize(
    ("seat", "announced", "occasion"),
    [
        (1, Role.BOSS, "parting_guilty"),
        (6, Role.RESIDENT, "parting"),
        (5, Role.RESIDENT, "parting"),
    ],
)
def test_an_exile_parts_by_the_role_announced(seat, announced, occasion):
    line = last_told(events.Exiled(seat, announced)).line
    assert any(words in line for words in own_lines(seat, occasion))


@pytest.mark.parametrize(
    ("cast", "result", "condemned", "saved"),
    [
        ([1, 1, (1, 2), 2, 2], events.Exiled(1, Role.BOSS), (1,), (2,)),
        ([1, (1, None), 2], events.Exiled(1, Role.BOSS), (1,), ()),
        ([1, (1, 2), 2, 2], events.Spared(), (), (2,)),
        ([1, 1, 1, (1, 2), 2], events.Exiled(1, Role.BOSS), (), ()),
        ([1, (1, 3), (1, 3), 2, 2], events.Indicted((1, 2)), (1,), (3,)),
        ([1, (1, 3), 2, 2], events.Indicted((1, 2)), (), ()),  # the lot might have done the same
    ],
)
def test_a_vote_is_turned_only_if_it_would_surely_have_gone_otherwise(
    cast, result, condemned, saved
):
    assert sway_of(votes(Phase.EXILE, *cast), result)[1:3] == (condemned, saved)


@pytest.mark.parametrize(
    ("seat", "announced", "truth"),
    [
        (1, Role.BOSS, "of the gang"),
        (6, Role.RESIDENT, "of the City"),
        (5, Role.RESIDENT, "Madman"),
    ],
)
def test_a_turned_exile_is_told_at_once_and_judged_at_the_end(seat, announced, truth):
    cast = votes(Phase.EXILE, seat, None, None, (seat, 2))
    meeting = morning(*cast, events.Exiled(seat, announced))
    told = game_at(meeting).told()[-1]
    assert told.news.turned
    assert told.line.startswith("You talked them into that")
    assert "Madman" not in told.news.text
    game = game_at(meeting, over=True)
    assert truth in page_text(game, "words")
    assert truth in game.replay()[-1].truth[0].text


@pytest.mark.parametrize(
    ("checks", "ends"), [(True, "{} caught it."), (False, "Nobody caught it.")]
)
def test_each_bluff_is_listed_with_whether_it_was_caught(checks, ends):
    meeting = morning()
    for seat, mind in meeting.minds.items():
        mind.checks = lambda said, seat=seat: checks and seat == 4
    talk.player_says(meeting, Accused(0, 3, Ground.SIDED, 2, True))
    assert page_text(game_at(meeting, over=True), "words").endswith(ends.format(name(4)))


def test_a_bluff_may_be_caught_later_in_the_day():
    said = Accused(0, 3, Ground.SIDED, 2, True), Denied(3), Accused(0, 6, Ground.SIDED, 2, True)
    text = page_text(game_at(morning(*said, Accused(4, 0, Ground.BLUFFED, 3)), over=True), "words")
    assert text.index(f"{name(4)} caught it") < text.index(name(6)) < text.index("Nobody caught")


def test_gestures_are_recorded_and_summed_but_this_games_lies_stay_secret(tmp_path):
    person = morning().seats[1].person
    made = [Gestured(1, nth, person, lie) for nth, lie in ((0, True), (0, True), (1, False))]
    record = game_at(morning(*made), over=True).to_record(FINISHED)
    assert record.gestures == {person: Gestures(lies=(2, 0), truths=(0, 1))}
    write_stored(tmp_path / "one.toml", RECORD, record)
    assert read_records(tmp_path) == read_records(tmp_path) == ([record], [])  # then by the index

    game = game_at(morning(made[0]))
    assert game.told()[-1].news.fields == {"seat": 1, "nth": 0}
    blocks = game.ledger([record, record])[-1].entries[0].blocks
    counts = next(block for block in blocks if isinstance(block, Figures))
    assert [row[1:] for row in counts.rows] == [("1", "4", "0"), ("0", "0", "2")]


def test_a_record_with_an_impossible_count_is_named(tmp_path):
    record = game_at(morning(), over=True).to_record(FINISHED)
    file = tmp_path / "one.toml"
    write_stored(file, RECORD, replace(record, gestures={"borya": Gestures(lies=(-1, 0))}))
    with pytest.raises(FileError, match=r"gestures\.borya"):
        read_record(file)


def test_a_death_and_a_rally_are_told_in_other_words_from_game_to_game():
    notices, speeches = set(), set()
    for seed in range(30):
        state = laid_out(TABLE, seed)
        state.activity.seats[6].person = "efim"
        state.history += [events.NightFell(1), events.Killed(6, Role.RESIDENT), events.Dawned(1)]
        state.history.append(events.Rallied(0, 6))
        _, death, _, rally = MinCityGame(shipped_edition(), state).told()
        notices.add(death.line)
        speeches.add(rally.line)
    assert len(notices) == 3
    assert len(speeches) > 8


@pytest.mark.parametrize("why", [why for why in Demur if why is not Demur.BOND])
def test_every_refusal_has_a_line(why):
    assert last_told(events.Claimed(1, Role.DOCTOR), events.Declined(3, 1, why, 2)).line
