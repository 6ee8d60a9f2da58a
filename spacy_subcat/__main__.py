"""Runs the command line as `python -m spacy_subcat`."""

from .cli import main

if __name__ == "__main__":
    main()
