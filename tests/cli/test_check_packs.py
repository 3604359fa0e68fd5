"""`minterm check PACK`, and that what a pack adds turns up in play."""

import shutil

from minterm.cli.main import main
from minterm.gameplay.desk.answer_key import AnswerKey
from minterm.storage.packs.pack import open_pack
from minterm.storage.packs.selection import laid_over
from tests.packs import TUNER, played, read_out, write_pack
from tests.stories import SHED

LOZHKIN = "citizens/lozhkin-pavel.toml"


def check(capsys, folder, *args):
    status = main(["check", *map(str, args)])
    return status, capsys.readouterr().out.replace(f"{folder}/", "").splitlines()


def test_a_citizen_takes_one_file(tmp_path, capsys):
    write_pack(tmp_path / "mine", {LOZHKIN: TUNER, "stories/shed.story": SHED})
    archive = shutil.make_archive(tmp_path / "mine", "zip", tmp_path, "mine")
    status, (verdict, summary) = check(capsys, tmp_path, "--pack", archive)
    assert (status, verdict) == (0, "mine.zip: ok")
    assert all(words in summary for words in ("adds", "1 citizen", "1 story", "Keep the pack on"))


def test_each_slip_is_named_in_the_pack_s_file(tmp_path, capsys):
    slips = {
        LOZHKIN: TUNER.replace("truth =", "truht ="),
        "citizens/utkin-fedot.toml": 'lines.statement = "No."',
        "words/language.toml": 'name = "{nmae}"',
        "stories/shed.story": SHED.replace("-> door", "-> dor"),
        **dict.fromkeys(("citizen/a.toml", "content/kits.toml", "b.story", "kits.yaml"), ""),
    }
    status, lines = check(capsys, tmp_path, write_pack(tmp_path, slips))
    errors = "\n".join(line for line in lines if not line.endswith("(warning)"))
    assert status == 1
    assert f"{LOZHKIN}: find.truth: is missing. Add a line truth = … under [find]" in errors
    assert "utkin-fedot.toml: lines.statement: leaves out the mark {paint|…}" in errors
    assert "words/language.toml: name: uses a field that it is not given: nmae" in errors
    assert "unknown-scene" in errors
    meant = {line.partition("Did you mean ")[2] for line in lines if line.endswith("(warning)")}
    names = ("truth", "citizens/a.toml", "kits.toml", "stories/b.story")
    assert meant - {""} == {f"{name}? (warning)" for name in names}


def test_a_translation_is_told_what_is_left(tmp_path, capsys):
    (write_pack(tmp_path, {"words/language.toml": "longer = 20"}) / "pack.toml").unlink()
    status, (_, summary, left) = check(capsys, tmp_path, tmp_path)
    assert (status, "on or off" in summary) == (0, True)
    assert left.startswith("Left untranslated: ")
    assert "citizens/ 100%" in left


def test_an_added_version_is_made_by_its_two_details(tmp_path):
    pair = "utkin-fedot.square", "utkin-fedot.plate"
    texts = "".join(f'{field} = "So."\n' for field in ("name", "text", "answer", "truth"))
    version = f'[mine]\n{texts}article = "sabotage"\nthis = ["{pair[0]}"]\nthat = ["{pair[1]}"]'
    pack = write_pack(tmp_path, {LOZHKIN: TUNER, "versions/lozhkin-pavel.toml": version})
    edition = laid_over([open_pack(pack)])[1]
    assert "lozhkin-pavel.mine" in AnswerKey(edition).pairs_among(set(pair))


def test_a_contact_on_one_side_is_enough(tmp_path):
    row = '[[contacts]]\nid = "utkin-fedot"\nline = "We nod."\ntie = "They nodded."'
    pack = write_pack(tmp_path, {LOZHKIN: TUNER + row})
    cast = laid_over([open_pack(pack)])[1].scenario.cast
    assert (cast["lozhkin-pavel"].contact("utkin-fedot").tie, len(cast)) == ("They nodded.", 201)
    assert "They nodded." in read_out(played("desk", pack))


PASSAGE = '[[acts.turn]]\nid = "the-carbon"\nabout = "framed"\ntext = "A carbon of {name}."'


def test_a_passage_is_added_to_one_act_in_front_of_the_game_s_own(tmp_path, capsys):
    write_pack(tmp_path, {"quarter/acts.toml": f'[[acts]]\nid = "the-plenum"\n{PASSAGE}'})
    assert check(capsys, tmp_path, tmp_path)[0] == 0
    own, acts = (laid_over(p)[1].scenario.quarter().acts for p in ([], [open_pack(tmp_path)]))
    assert acts[1].turn[0].id == "the-carbon"
    assert (acts[0], acts[1].turn[1:], acts[2]) == (own[0], own[1].turn, own[2])


def test_a_passage_without_its_act_is_told_how_to_name_one(tmp_path, capsys):
    status, lines = check(capsys, tmp_path, write_pack(tmp_path, {"quarter/acts.toml": PASSAGE}))
    assert status == 1
    assert "Name the act first" in lines[0]


def test_the_summary_counts_an_indictment(tmp_path, capsys):
    indictment = (
        '[leak]\nname = "A leak"\ntext = "Somebody talked."\npattern = "named"\n'
        'articles = ["espionage"]\ncount = 1\npay = 2\nacts = [1]'
    )
    write_pack(tmp_path, {"quarter/indictments.toml": indictment})
    assert "adds 1 indictment." in check(capsys, tmp_path, tmp_path)[1][-1]


def test_a_keepsake_in_a_file_of_its_own_is_sent_to_the_game_s(tmp_path, capsys):
    _, lines = check(capsys, tmp_path, write_pack(tmp_path, {"quarter/winding-key.toml": ""}))
    (hint,) = (line for line in lines if "Did you mean one of" in line)
    assert "quarter/keepsakes.toml" in hint
