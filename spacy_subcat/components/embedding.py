"""A layer that adds the lexicon features of `subcat_features` to a model's token vectors.

spaCy imports this module whenever it makes a pipeline, so it must stay light.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc
from thinc.api import Linear, Model, with_array

from ..errors import SubcatError

WIDTH = 84
"""The number of features. A trained model depends on them: other features need a new version of the layer."""
GAIN = 3.0
"""vector = embedding + Linear(GAIN × features). Most are small or zero, and a normalized embedding would drown them."""
EXTENSION = "subcat_features"
SAMPLE = "spacy_subcat.sample"


def set_features(doc: Doc, rows: NDArray[np.float32]) -> None:
    """As bytes on each token, which survive serialization and the merging of Docs."""
    data, size = rows.astype("<f2").tobytes(), 2 * WIDTH
    for at, start in enumerate(doc.to_array("IDX").tolist()):
        doc.user_data["._.", EXTENSION, start, None] = data[at * size : (at + 1) * size]  # type: ignore[index]


def get_features(doc: Doc) -> NDArray[np.float32] | None:
    """A row for each token; None if `subcat_features` hasn't seen them all."""
    stored: Any = doc.user_data
    rows = [stored.get(("._.", EXTENSION, start, None)) for start in doc.to_array("IDX").tolist()]
    if None in rows:
        return None
    return np.frombuffer(b"".join(rows), "<f2").astype(np.float32).reshape(len(doc), WIDTH)


def feature_embed(embed: Model, width: int) -> Model:
    """`spacy_subcat.FeatureEmbed.v1`: adds a projection of each token's lexicon features to the vectors of `embed`."""
    return Model("subcat_embed", _add, init=_init, layers=[embed, with_array(Linear(width, WIDTH))], dims={"nO": width})


def _init(model: Model, X: list[Doc] | None = None, Y: Any = None) -> None:
    embed, project = model.layers
    embed.initialize(X=X)
    project.initialize()
    # spaCy finds the shapes of later layers by predicting for a few Docs that no component has seen.
    for doc in X or ():
        doc.user_data[SAMPLE] = True


def _add(model: Model, docs: list[Doc], is_train: bool) -> tuple[list[Any], Callable[[list[Any]], list[Any]]]:
    embed, project = model.layers
    features = [GAIN * model.ops.xp.asarray(_require(doc, is_train)) for doc in docs]
    vectors, backprop_embed = embed(docs, is_train)
    projected, backprop_project = project(features, is_train)

    def backprop(gradients: list[Any]) -> list[Any]:
        backprop_project(gradients)
        return backprop_embed(gradients)

    return [one + other for one, other in zip(vectors, projected, strict=True)], backprop


def _require(doc: Doc, is_train: bool) -> NDArray[np.float32]:
    if (rows := get_features(doc)) is not None:
        return rows
    if is_train:
        raise SubcatError(
            "the lexicon features are dead in training: list subcat_features in [training] annotating_components, "
            "and put it before the parser in the pipeline"
        )
    if SAMPLE in doc.user_data:
        return np.zeros((len(doc), WIDTH), np.float32)
    raise SubcatError("the model needs lexicon features: run subcat_features before it, and don't disable that")
