import os
import shutil
import subprocess
import sys
from pathlib import Path

from spacy_subcat import Lexicon

ROOT = Path(__file__).parent.parent


def test_the_workflow_runs_and_a_second_run_builds_nothing(tmp_path):
    shutil.copy(ROOT / "project.yml", tmp_path)
    shutil.copytree(ROOT / "assets" / "demo", tmp_path / "assets" / "demo")
    command = [sys.executable, "-m", "spacy", "project", "run", "all"]
    environment = {**os.environ, "NLTK_DATA": ""}
    first, second = (
        subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True).stdout
        for _ in range(2)
    )
    assert "precision" in first
    assert "Skipping 'build'" in second
    assert Lexicon.from_disk(tmp_path / "output/project/lexicon")["depend"].frames[0].frame == "pp:on"
