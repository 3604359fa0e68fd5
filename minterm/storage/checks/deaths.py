"""Warns of a fate in a pack that tells of a death which the ending would not count."""

import re
from collections.abc import Iterator

from minterm.rules.people import Citizen
from minterm.storage.checks.folder import Folder
from minterm.storage.faults import Advice, Fault

_FATES = ("jailed", "released", "unmet", "warned", "taken_later")
_DIES = (
    r"(?:(?:later|soon|then|finally) )?(?:died|dies|perished|did not survive|(?:hanged|killed) "
    r"(?:him|her)self|(?:was|is) (?:later )?(?:shot|killed|executed|hanged|drowned|found dead)"
    r"|(?:froze|starved|was beaten) to death)\b"
)


def check_deaths(folder: Folder) -> Iterator[Fault]:
    content = folder.content
    for id, citizen in folder.cast.items():
        name = f"citizens/{id}.toml"
        written = [content.parsed(file).get("fates") for file in content.layers(name)]
        tables = [table for table in written if isinstance(table, dict)]
        if not tables or any("fatal" in table for table in tables):
            continue
        own = content.up_to(0).document(name)["fates"] if content.is_own(name) else {}
        new = {key: text for table in tables for key, text in table.items() if text != own.get(key)}
        listed = [passage.value for passage in citizen.fates.fatal]
        unlisted = (fate for fate in _FATES if fate in new and fate not in listed)
        if told := [fate for fate in unlisted if _tells_of_death(citizen, fate)]:
            line = ", ".join(f'"{fate}"' for fate in (*listed, *told))
            cause = "seems to tell of their death, which the ending will not count. Add a line "
            cause += f"fatal = [{line}] under [fates], or fatal = [] if they live"
            yield Fault(folder.citizen_file(id), f"fates.{told[0]}", Advice(cause))


def _tells_of_death(citizen: Citizen, fate: str) -> bool:
    """Only with the citizen as the subject, since "her cat died" is another matter."""
    names = "|".join(map(re.escape, (citizen.given, citizen.surname)))
    subject = rf"(?:^|[.!?] |\b(?:he|she|and|but|{names}) )"
    return bool(re.search(subject + _DIES, getattr(citizen.fates, fate), re.IGNORECASE))
