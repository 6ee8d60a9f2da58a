"""The Jinja templates of the dictionary site and of an entry in a notebook. All that goes into one is escaped."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from ..core.entry import Entry
from ..core.frame_groups import FrameGroup, group_frames
from ..core.shares import Interval
from ..languages import Language
from ..languages.glosses import slot_kind
from .notation import case_frame_id, construction_gloss, fragment, frame_id
from .page import Page
from .page_names import page_name
from .sketch import columns_of, keywords_of

PACKAGE = files(__package__)
INDENTATION = re.compile(r"^ +", re.MULTILINE)


def static(*names: str) -> str:
    """These styles or scripts as one."""
    return "\n".join((PACKAGE / "static" / name).read_text(encoding="utf-8") for name in names)


@cache
def templates() -> Environment:
    """They leave out the end tags and quotes that HTML does without, since a site has millions."""
    environment = Environment(
        loader=FunctionLoader(lambda name: INDENTATION.sub("", (PACKAGE / "templates" / name).read_text("utf-8"))),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        number="{:,}".format,
        percent=_percent,
        between=_between,
        measure=_measure,
        kind=slot_kind,
        construction=construction_gloss,
        groups=group_frames,
        unfolded=_unfolded,
        columns=columns_of,
        keywords=keywords_of,
        page=page_name,
        frame_id=frame_id,
        case_frame_id=case_frame_id,
        fragment=fragment,
    )
    return environment


def entry_html(entry: Entry, language: Language | None = None) -> str:
    """An entry for a notebook: it brings its own style, and needs no script."""
    template = templates().get_template("notebook.html")
    return template.render(entry=entry, page=Page(entry, language), style=Markup(static("entry.css")))


def _percent(share: float) -> str:
    return "<0.1%" if 0 < share < 0.001 else f"{share:.1%}" if 0 < share < 0.0995 else f"{share:.0%}"


def _between(interval: Interval) -> str:
    return f"{_percent(interval[0]).removesuffix('%')}–{_percent(interval[1])}"


def _measure(count: int, total: int) -> Markup:
    """A row's bar, count and share."""
    share = count / (total or 1)
    return Markup(
        f"<i style=--bar:{share:.0%}></i><data>{count:,}</data> <data>{_percent(share).replace('<', '&lt;')}</data>"
    )


def _unfolded(groups: Sequence[FrameGroup], rows: int) -> int:
    """How many groups it takes to show this many frames, and all that the editor decided on."""
    shown = 0
    for number, group in enumerate(groups, 1):
        if rows > 0 or any(frame.decision for frame in group.frames):
            shown = number
        rows -= len(group.frames)
    return shown
