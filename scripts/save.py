"""Run a spacy-subcat command and save what it prints. A project's steps have no shell to do that.

python scripts/save.py FILE COMMAND [ARGUMENT...]
"""

import subprocess
import sys
from pathlib import Path

from spacy_subcat.system.files import replacing


def main(file: str, *command: str) -> None:
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    with replacing(Path(file)) as output:
        if status := subprocess.run([sys.executable, "-m", "spacy_subcat", *command], stdout=output).returncode:
            sys.exit(status)
    print(f"Wrote {file}")


if __name__ == "__main__":
    main(*sys.argv[1:])
