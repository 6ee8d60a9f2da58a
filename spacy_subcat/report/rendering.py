"""The Jinja templates of the dictionary site and of an entry in a notebook. All that goes into one is escaped."""

from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ..core.entry import Entry
from ..core.frames import SUBJECT, split_frame
from ..languages.glosses import slot_gloss, slot_kind
from .examples import list_item, marked_text
from .notation import construction_gloss, reason_gloss, slots_to_explain
from .page_names import page_name
from .sketch import columns_of, keywords_of

STATIC = files(__package__) / "static"


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        number="{:,}".format,
        percent=_percent,
        slots=split_frame,
        kind=slot_kind,
        gloss=slot_gloss,
        construction=construction_gloss,
        reason=reason_gloss,
        columns=columns_of,
        keywords=keywords_of,
        marked=marked_text,
        list_item=list_item,
        page=page_name,
        shown_slots=_shown_slots,
    )
    return environment


def entry_html(entry: Entry) -> str:
    """An entry for a notebook: it brings its own style, and needs no script."""
    style = Markup((STATIC / "entry.css").read_text(encoding="utf-8"))
    return templates().get_template("notebook.html").render(entry=entry, style=style)


def _percent(share: float) -> str:
    return "<0.1%" if 0 < share < 0.001 else f"{share:.1%}" if 0 < share < 0.0995 else f"{share:.0%}"


def _shown_slots(entry: Entry) -> list[str]:
    return slots_to_explain([SUBJECT, *(slot for frame in (*entry.frames, *entry.dependents) for slot in frame.slots)])
