"""The decisions that edit a verb's entry once it is learnt: about its case frames, idioms, labels and examples."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .anchors import Anchor

JOIN, DROP, NAME, GLOSS, LABEL, EXAMPLE = "join", "drop", "name", "gloss", "label", "example"
ADD_IDIOM, REJECT_IDIOM = "add idiom", "reject idiom"
# The columns that each must have filled.
NEEDED = {
    JOIN: ("anchor", "into"),
    DROP: ("anchor",),
    NAME: ("anchor", "value"),
    GLOSS: ("anchor", "value"),
    LABEL: ("anchor", "slot", "value"),
    EXAMPLE: ("value",),
    ADD_IDIOM: ("value",),
    REJECT_IDIOM: ("anchor",),
}
# In an exported table, the value can also be written over the old one.
EXPORTED = {NAME: "heading", GLOSS: "gloss", LABEL: "class", EXAMPLE: "text"}
NO_LABEL = "-"
WHAT = {
    "anchor": "the case frame, as `show --all` gives its anchor",
    "into": "the anchor of the case frame to join",
    "slot": "the slot whose label it is",
    "value": "the words",
}


@dataclass(frozen=True)
class Edit:
    verb: str
    kind: str
    anchor: str
    """Of the case frame that it is about, or the words of an idiom."""
    into: str
    slot: str
    value: str
    note: str = ""
    place: str = field(default="", compare=False)

    @classmethod
    def parse(cls, verb: str, kind: str, cells: Mapping[str, str], place: str) -> "Edit":
        cells = {**cells, "value": cells["value"] or cells.get(EXPORTED.get(kind, ""), "")}
        # Whoever writes a rank is told its anchor once the case frames are known.
        cells["anchor"] = cells["anchor"] or cells["case_frame"]
        if kind in (ADD_IDIOM, REJECT_IDIOM):
            cells["value"] = cells["value"] or cells["anchor"]
            cells["anchor"] = (cells["anchor"] or cells["value"]) * (kind == REJECT_IDIOM)
        for column in NEEDED[kind]:
            if not cells[column]:
                column = "value" if kind == REJECT_IDIOM else column
                other = {
                    DROP: ". For a whole entry, write `drop verb`",
                    LABEL: f", or {NO_LABEL} for none" * (column == "value"),
                }
                raise ValueError(f"{kind} needs the column `{column}`, with {WHAT[column]}{other.get(kind, '')}")
        anchor, into, slot = (cells[column] * (column in NEEDED[kind]) for column in ("anchor", "into", "slot"))
        for written in filter(None, (anchor, into)):
            Anchor.parse(written)  # a malformed one is refused now
        if into and into.lower().split() == anchor.lower().split():
            raise ValueError(f"{anchor} is joined into itself: name the other case frame under `into`")
        value = cells["value"] * (kind not in (JOIN, DROP, REJECT_IDIOM))
        return cls(verb, kind, anchor, into, slot.lower(), value, cells["note"], place)

    @property
    def subject(self) -> tuple[str, ...]:
        """Two edits with the same subject and other values contradict each other."""
        return self.kind, self.anchor.lower(), self.slot, self.value * (not self.anchor), self.into

    def __str__(self) -> str:
        """As an entry lists it if it can't be applied."""
        return (
            f"{self.kind} {self.anchor or self.value}"
            + f" into {self.into}" * bool(self.into)
            + f" ({self.slot})" * bool(self.slot)
        )
