"""Progress bars, on standard error."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

REFRESHES = 4
"""A second."""


@contextmanager
def progress_bar(step: str, total: int | None, show: bool) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each amount done. Off a terminal, a step prints one line when it ends."""
    console = Console(stderr=True)
    amount = TaskProgressColumn() if total else TextColumn("{task.completed:,.0f} sentences")
    columns = [
        TextColumn("{task.description:9}"),
        BarColumn(),
        amount,
        TimeRemainingColumn(elapsed_when_finished=True),
    ]
    bar = Progress(
        *columns, console=console, redirect_stdout=False, redirect_stderr=False, refresh_per_second=REFRESHES
    )
    task = bar.add_task(step, total=total)
    with _display(bar) if show else nullcontext(_nothing) as refresh:

        def advance(done: int) -> None:
            bar.advance(task, done)
            refresh()

        yield advance
        if total:
            bar.update(task, completed=total)


@contextmanager
def _display(bar: Progress) -> Iterator[Callable[[], None]]:
    """Gives a function to call when the bar has changed."""
    if bar.console.is_jupyter:
        with _in_notebook(bar) as refresh:
            yield refresh
    elif bar.console.is_terminal:
        with bar:
            yield _nothing
    else:
        yield _nothing
        bar.console.print(bar.get_renderable())


@contextmanager
def _in_notebook(bar: Progress) -> Iterator[Callable[[], None]]:
    """An output that is updated in place. Rich's own live display needs ipywidgets."""
    from IPython.display import display

    output, shown = display(bar, display_id=True), time.monotonic()

    def refresh() -> None:
        nonlocal shown
        if time.monotonic() - shown > 1 / REFRESHES:
            output.update(bar)
            shown = time.monotonic()

    yield refresh
    output.update(bar)


def _nothing() -> None:
    pass
