"""In a real Jupyter kernel."""

import importlib.util
import os
import sys

from parsed import DEMO

CELL = f"""
import sys
sys.modules["ipywidgets"] = None  # as if it weren't installed
import spacy_subcat
lexicon = spacy_subcat.build({str(DEMO / "en.conllu")!r}, lang="en", case_frames=False)
print(lexicon["depend"].frames[0].frame)
"""


def test_a_build_needs_no_widgets_and_shows_its_progress(require, tmp_path):
    require(importlib.util.find_spec("ipykernel"), 'needs a kernel: pip install ".[test]"')
    from jupyter_client import KernelManager

    manager = KernelManager(ip="127.0.0.1", connection_file=str(tmp_path / "kernel.json"))
    manager.kernel_spec.argv[0] = sys.executable
    manager.start_kernel(cwd=tmp_path, env={**os.environ, "IPYTHONDIR": str(tmp_path)})
    client, messages = manager.client(), []
    try:
        client.start_channels()
        client.wait_for_ready(timeout=120)
        reply = client.execute_interactive(CELL, timeout=300, output_hook=messages.append)["content"]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    assert reply["status"] == "ok", reply
    contents = [message["content"] for message in messages]
    assert "".join(content["text"] for content in contents if "text" in content) == "pp:on\n"
    bars = {content["transient"]["display_id"]: content["data"] for content in contents if "data" in content}
    assert [(bar["text/plain"].split()[0], "100%" in bar["text/plain"]) for bar in bars.values()] == [
        ("Reading", True),
        ("Learning", True),
    ]
