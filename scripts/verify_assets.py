"""Check the assets in a folder against project.yml, and write their list to a file.

`spacy project assets` reports success even where a download failed or has the wrong checksum.

    python scripts/verify_assets.py FOLDER LIST
"""

import hashlib
import sys
from pathlib import Path

import srsly


def main(folder: Path, listing: Path) -> None:
    listing.unlink(missing_ok=True)
    assets = {Path(asset["dest"]): asset["checksum"] for asset in srsly.read_yaml("project.yml")["assets"]}
    wanted = {path: checksum for path, checksum in assets.items() if path.is_relative_to(folder)}
    for path, checksum in wanted.items():
        if not path.is_file():
            sys.exit(f"Error: {path} is missing: run `spacy project assets`")
        if hashlib.md5(path.read_bytes(), usedforsecurity=False).hexdigest() != checksum:
            sys.exit(f"Error: {path} has the wrong checksum: remove it and run `spacy project assets`")
    listing.parent.mkdir(parents=True, exist_ok=True)
    listing.write_text("".join(f"{checksum}  {path}\n" for path, checksum in wanted.items()), encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
