"""Pipelines with Stanza, texts for them, and a local server for their models."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import spacy

from spacy_subcat.errors import SubcatError

POLISH = "Znalazłem książkę w domu. Chciałbym ją przeczytać."
HUNGARIAN = "A kormány bejelentette a döntést. Péter nem ment el az iskolába."


class ModelServer(ThreadingHTTPServer):
    """Serves a folder of Stanza models on this machine, as Stanford's hosts would."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), ModelHandler)
        self.folder, self.url = folder, f"http://127.0.0.1:{self.server_port}"
        self.requests, self.missing = [], None


class ModelHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests.append(self.path)
        if server.missing and server.missing in self.path:
            return self.send_error(404)
        if self.path.endswith(".json"):
            index = json.loads((server.folder / "resources.json").read_bytes())
            index["pl"]["packages"]["default"]["ner"] = "small"
            index["pl"]["ner"] = {"small": {"md5": "never asked for"}}
            index |= {"url": server.url + "/{lang}/{filename}", "hungarian": {"alias": "hu"}}
            body = json.dumps(index).encode()
        else:
            body = (server.folder / self.path.lstrip("/")).read_bytes()
        self.send_response(200)
        self.end_headers()
        return self.wfile.write(body)

    def log_message(self, *args):
        pass


def pipeline(language, **config):
    nlp = spacy.blank(language)
    nlp.add_pipe("subcat_stanza", config=config)
    return nlp


def refusal(language, **config):
    with pytest.raises(SubcatError) as caught:
        pipeline(language, **config)
    assert "\n" not in str(caught.value)
    return str(caught.value)
