"""An entry for reading in a terminal. Corpus text goes in as `Text`, never as markup."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ..attachment.entries import NominalEntry
from ..core.case_frame import Alternation, CaseFrame, CaseSlot
from ..core.entry import Entry, Frame
from ..core.example import Example
from ..core.frame_groups import FrameGroup, group_frames
from ..core.shares import Interval
from ..languages import Language
from ..lexicon.decisions.anchors import anchors_of
from ..tables.table import CONTROL

SHOWN_FILLERS = 8
SHOWN_SLOTS = 5
SHOWN_FRAMES = 5
SHOWN_SHARE = 0.03  # of a case frame's uses
SIDE_BY_SIDE = 4

Group = tuple[str, ...]
Form = Callable[[str, str], str]
"""`Language.filler_form`."""
SUPPORT = {
    "corpus": "your text alone",
    "both": "your text, and the prior ({:,})",
    "prior": "the prior alone ({:,})",
    "": "",
}


def render_entry(
    entry: Entry, limit: int | None, examples: int, language: Language | None = None, about: str = ""
) -> Iterator[RenderableType]:
    """`limit` is how many groups of frames and case frames to show. None shows all, and the rejected frames too.

    With a language, pronouns get the forms of their slots. `about` says which occurrences these are, if not all.
    """
    form = language.filler_form if language else lambda slot, filler: filler
    yield render_title(entry.verb, entry.count, about)
    if entry.merged:
        yield _text(f"with {', '.join(entry.merged)}, merged by you", "dim")
    yield from (_text(f"Not applied: {edit}, since {cause}", "yellow") for edit, cause in entry.unapplied.items())
    groups = group_frames(entry.frames)
    shown = [g for at, g in enumerate(groups) if not limit or at < limit or any(f.decision for f in g.frames)]
    frames = [frame for group in shown for frame in _by_count(group)]
    yield _heading("Frames", len(entry.frames), len(frames))
    yield _frame_table(entry, shown) if entry.frames else Text(" none accepted")
    if frames and all(frame.passives is None for frame in frames):
        yield _indent(_text("passive: the lexicon has no counts of passives for these frames", "dim"), 1)
    yield from (_indent(_text(f"{f.frame}: {f.note}", "dim"), 1) for f in entry.frames if f.note)
    yield from _rejected(entry, limit)
    if entry.constraints:
        yield Text("\nConstraints", "bold")
        for constraint in entry.constraints:
            counts = f"  ({constraint.count:,} of {constraint.total:,})"
            yield _indent(Text.assemble(_text(constraint.description), (counts, "dim")), 1)
    if examples and any(frame.examples for frame in entry.frames):
        yield Text("\nExamples", "bold")
        for frame in frames:
            yield from _frame_examples(frame, examples)
    if entry.case_frames:
        yield _heading("Case frames", len(entry.case_frames), limit)
        anchors = anchors_of(entry) if limit is None and not about else {}
        for case_frame in entry.case_frames[:limit]:
            yield from _case_frame(case_frame, anchors.get(case_frame.name, ""), examples, form)
    if idioms := [case_frame for case_frame in entry.case_frames if case_frame.idiom]:
        yield Text("\nIdioms and light verbs", "bold")
        yield _indent(_text(", ".join(f"{idiom.idiom} ({idiom.name})" for idiom in idioms)), 1)
    if entry.alternations:
        yield Text("\nAlternations", "bold")
        yield from (_indent(_alternation(alternation), 1) for alternation in entry.alternations)


def _by_count(group: FrameGroup) -> list[Frame]:
    return sorted(group.frames, key=lambda frame: -frame.count)


def _frame_table(entry: Entry, groups: list[FrameGroup]) -> Table:
    """A group of several frames has a row of its own, with its optional slots in brackets."""
    table = _table("frame", "count", "share", "95%", "passive", "confidence", "subject", "optional", numbers=5)
    if has_prior := any(frame.support for frame in entry.frames):
        table.add_column("support", overflow="fold")
    for group in groups:
        if group.parts:
            slots = sorted(group.largest.slots, key=lambda slot: slot in group.optional)
            name = " + ".join(f"({slot})" if slot in group.optional else slot for slot in slots)
            share = sum(frame.probability for frame in group.frames)
            table.add_row(_text(name, "cyan"), f"{group.count:,}", f"{share:.1%}", style="bold")
        for frame in _by_count(group):
            passive = "" if frame.passive_share is None else f"{frame.passive_share:.0%}"
            numbers = f"{frame.count:,}", f"{frame.probability:.1%}", _range(entry.interval(frame)), passive
            words = _confidence(frame), frame.subject, _text(" ".join(frame.optional))
            support = [SUPPORT[frame.support].format(frame.prior)] if has_prior else []
            table.add_row(_text("  " * bool(group.parts) + frame.frame, "cyan"), *numbers, *words, *support)
    return table


def _table(*names: str | Text, numbers: int) -> Table:
    """So many columns after the first are set to the right."""
    table = Table(box=None, header_style="dim", padding=(0, 0, 0, 1))
    for at, name in enumerate(names):
        is_number = 0 < at <= numbers
        table.add_column(name, overflow="fold", justify="right" if is_number else "left", no_wrap=is_number)
    return table


def _range(interval: Interval) -> str:
    return "–".join(f"{100 * end:.{0 if interval[1] >= 0.1 else 1}f}" for end in interval)


def render_groups(entries: Mapping[Group, Entry], keys: str, limit: int | None) -> Iterator[RenderableType]:
    """One verb's entries for several parts of the corpus, side by side. Parts without the verb are left out."""
    entries = {group: entry for group, entry in entries.items() if entry.count}
    frames: dict[str, dict[Group, int]] = defaultdict(dict)
    case_frames: dict[str, dict[Group, int]] = defaultdict(dict)
    for group, entry in entries.items():
        for frame in entry.frames:
            frames[frame.frame][group] = frame.count
        for rejected in entry.rejected if limit is None or not any(e.frames for e in entries.values()) else ():
            frames[f"{rejected.frame} (rejected)"][group] = rejected.count
        for each in entry.case_frames:
            case_frames[f"{each.name}  {each.heading}".strip()][group] = each.count
    for title, counts in ("Frames", frames), ("Case frames", case_frames):
        names = sorted(counts, key=lambda name: (-sum(counts[name].values()), name))
        for first in range(0, len(entries) if names else 0, SIDE_BY_SIDE):
            groups = list(entries)[first : first + SIDE_BY_SIDE]
            yield _heading(f"{title} by {keys}", len(names), limit)
            table = _table("", *(_text(", ".join(group)) for group in groups), numbers=len(groups))
            table.add_row("occurrences", *(f"{entries[group].count:,}" for group in groups), style="bold")
            for name in names[:limit]:
                table.add_row(_text(name, "cyan"), *(_share(counts[name].get(g, 0), entries[g].count) for g in groups))
            yield table


def render_title(verb: str, count: int, about: str) -> Text:
    return Text.assemble(_text(verb, "bold"), _text(f"  {count:,} occurrence{'s' * (count != 1)}{about}"))


def _share(count: int, total: int) -> str:
    return f"  {count:,} {count / total:>4.0%}"


def _rejected(entry: Entry, limit: int | None) -> Iterator[RenderableType]:
    """The user's rejections are always shown. The filter's are on request, or to explain an entry without frames."""
    room = len(entry.rejected) if limit is None else 0 if entry.frames else limit
    if shown := [each for at, each in enumerate(entry.rejected) if at < room or each.decision]:
        yield _heading("Rejected frames", len(entry.rejected), len(shown))
    for each in shown:
        yield _indent(Text.assemble(_text(each.frame, "cyan"), _text(f" ({each.count:,}) {each.reason}", "dim")), 1)


def _confidence(frame: Frame) -> str:
    return f"{frame.decision}ed by you" if frame.decision else f"{frame.confidence:.2f}"


def render_phrases(entry: NominalEntry, limit: int | None) -> Iterator[RenderableType]:
    """A noun's or an adjective's entry."""
    yield Text.assemble(_text(entry.word, "bold"), f"  {entry.kind}, {entry.count:,} occurrences")
    yield _heading("Phrases", len(entry.slots), limit)
    table = Table("slot", "count", "rate", "lift", "selected", "fillers", box=None, header_style="dim")
    for slot in entry.slots[:limit]:
        numbers = f"{slot.count:,}", f"{slot.rate:.1%}", f"{slot.lift:.1f}", "yes" if slot.selected else ""
        fillers = ", ".join(f"{word} {count}" for word, count in list(slot.fillers.items())[:SHOWN_FILLERS])
        table.add_row(_text(slot.slot, "cyan"), *numbers, _text(fillers))
    for column in table.columns[1:4]:
        column.justify = "right"
    yield table if entry.slots else Text(" none")


def _heading(title: str, total: int, limit: int | None) -> Text:
    rest = f"  ({limit} of {total}; --all shows the rest)" if limit and total > limit else ""
    return Text.assemble((f"\n{title}", "bold"), (rest, "dim"))


def _frame_examples(frame: Frame, count: int) -> Iterator[RenderableType]:
    if frame.examples:
        yield _indent(_text(frame.frame, "cyan"), 1)
        yield from (_indent(_example(example), 3) for example in frame.examples[:count])


def _case_frame(case_frame: CaseFrame, anchor: str, examples: int, form: Form) -> Iterator[RenderableType]:
    if case_frame.heading:
        kind = "idiom" if case_frame.idiom else ""
    else:
        kind = f"idiom: {case_frame.idiom}" if case_frame.idiom else case_frame.construction
    title = [_text(case_frame.name, "cyan"), _text(f"{case_frame.count:,}"), _text(case_frame.heading, "bold")]
    yield _indent(Text("  ").join(filter(None, [*title, _text(kind, "magenta")])), 1)
    yield from (_note(name, text) for name, text in (("gloss", case_frame.gloss), ("anchor", anchor)) if text)
    if frames := case_frame.frames:
        listed = ", ".join(f"{each.frame} ({each.count:,})" for each in frames[:SHOWN_FRAMES])
        yield _note("frames", listed + (", …" if frames[SHOWN_FRAMES:] else ""))
    if case_frame.substitutes:
        yield _note("substitutes", ", ".join(case_frame.substitutes))
    common = [slot for slot in case_frame.slots if slot.count >= SHOWN_SHARE * case_frame.count]
    for slot in sorted(common, key=lambda slot: slot.slot != case_frame.dominant)[:SHOWN_SLOTS]:
        yield _indent(_slot(slot, form), 3)
        if slot.slot == case_frame.dominant and len(slot.fillers) > SHOWN_FILLERS:
            typical = ", ".join(f"{form(slot.slot, f.word)} {f.log_dice:.1f}" for f in slot.typical[:SHOWN_FILLERS])
            yield _indent(_text(f"by logDice: {typical}", "dim"), 5)
    yield from (_indent(_example(example), 3) for example in case_frame.examples[:examples])


def _note(name: str, text: str) -> Padding:
    return _indent(Text.assemble((f"{name}: ", "dim"), _text(text)), 3)


def _slot(slot: CaseSlot, form: Form) -> Text:
    label = f" [{slot.label}]" if slot.label and len(slot.fillers) > 1 else ""
    fillers = ", ".join(f"{form(slot.slot, f.word)} {f.count}" for f in slot.fillers[:SHOWN_FILLERS])
    more = ", …" if len(slot.fillers) > SHOWN_FILLERS else ""
    return Text.assemble(_text(f"{slot.slot} {slot.count}{label}: ", "green"), _text(fillers + more))


def _alternation(alternation: Alternation) -> Text:
    other = " of ".join(filter(None, (alternation.other_slot, alternation.other_verb)))
    slots = _text(f"{alternation.kind} {alternation.slot} ~ {other}: ".lstrip(), "green")
    where = " ~ ".join(dict.fromkeys(alternation.case_frames))
    notes = _text(f"  ({alternation.strength:.2f}{', ' if where else ''}{where})", "dim")
    return Text.assemble(slots, _text(", ".join(alternation.fillers)), notes)


def _example(example: Example) -> Text:
    text = _text(example.text, "italic")
    for mark in example.marks:
        text.stylize("bold" if mark.slot == "verb" else "underline", mark.start, mark.end)
    return Text.assemble(text, _text(f"  [{example.sent_id}]" + " (doubtful)" * example.doubtful, "dim"))


def _text(text: str, style: str = "") -> Text:
    return Text(CONTROL.sub(" ", text), style)


def _indent(text: Text, width: int) -> Padding:
    return Padding(text, (0, 0, 0, width), expand=False)
