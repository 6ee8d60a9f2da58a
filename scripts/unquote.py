"""Run Python with arguments that may still have their double quotes.

    python scripts/unquote.py -m spacy_subcat build "my texts"

A project's steps have no shell. On Windows, spaCy splits a step at its quotes but leaves them in the arguments.
"""

import signal
import subprocess
import sys

if __name__ == "__main__":
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the command too, which says what became of its work
    sys.exit(subprocess.call([sys.executable, *(argument.strip('"') for argument in sys.argv[1:])]))
