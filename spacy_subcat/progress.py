"""Progress bars, on standard error."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn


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
    bar = Progress(*columns, console=console, redirect_stdout=False, redirect_stderr=False, refresh_per_second=4)
    task = bar.add_task(step, total=total)
    is_live = show and (console.is_terminal or console.is_jupyter)
    if is_live:
        bar.start()
    try:
        yield lambda done: bar.advance(task, done)
        if total:
            bar.update(task, completed=total)
        if show and not is_live:
            console.print(bar.get_renderable())
    finally:
        if is_live:
            bar.stop()
