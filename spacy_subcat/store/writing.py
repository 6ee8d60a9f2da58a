"""From a corpus to shards. A shard is named after all that made it, so finished work is found again."""

import hashlib
import os
import uuid
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from ..corpus.files import RAW_FORMATS, InputFile
from ..corpus.parsers import model_for, parser_signature
from ..corpus.pieces import Piece, read_pieces
from ..corpus.sentences import read_sentences
from ..corpus.tree import Sentence
from ..errors import SubcatError, input_error
from ..formats.obs.reading import count_observations, read_observations
from ..languages import get_language
from ..observe.governors import PhraseRecorder
from ..observe.sentences import BATCH, Observed, observe_batches
from ..settings import Settings
from .coding import Coder
from .folder import CONTENT_DIGITS, content_of, copy_once, phrases_of
from .packed import Packed
from .packing import Packer
from .phrases import write_phrases
from .runners import Runner
from .shards import ShardInfo, pack_shard, read_info, write_shard
from .signature import language_signature, rules_signature

SENTENCES_PER_SHARD = 5000


def store_files(
    files: Iterable[InputFile],
    folder: Path,
    scratch: Path,
    settings: Settings,
    runner: Runner,
    advance: Callable[[int], None],
) -> list[Path]:
    """The files' shards, in order. `advance` gets the number of input bytes that each one finishes."""
    shards, stored = [], {content_of(shard): shard for shard in folder.glob("*.parquet")}
    for_workers = _with_full_paths(settings)

    def tasks() -> Iterator[tuple[Piece, ShardInfo, Path, Path | None, Path, Settings]]:
        for file in files:
            place = hashlib.sha256(os.fsencode(file.path.resolve())).hexdigest()[:16]
            parser = _parser_of(file, settings)
            for piece in read_pieces(file, settings.corpus.encoding):
                shards.append(shard := folder / _shard_name(piece, settings, parser))
                earlier = shard if shard.exists() else stored.get(content_of(shard))
                if not (earlier and (old := _usable(earlier, settings))):
                    info = ShardInfo(settings.corpus.lang, file.label, parser, place=place)
                    yield piece, info, shard, None, scratch, for_workers
                elif (earlier, old.place) == (shard, place):
                    advance(piece.size)
                else:
                    skipped = [file.label + fault.removeprefix(old.file) for fault in old.skipped]
                    info = replace(old, file=file.label, place=place, skipped=skipped)
                    yield piece, info, shard, earlier, scratch, for_workers

    for size in runner.starmap(_store_piece, tasks()):
        advance(size)
    return shards


def store_sentences(
    sentences: Iterable[Sentence], folder: Path, scratch: Path, settings: Settings, advance: Callable[[int], None]
) -> list[Path]:
    """For sentences that come from memory. `advance` gets the number of them in each shard."""
    batches = observe_batches(sentences, settings, True)
    shards = []
    while some := list(islice(batches, SENTENCES_PER_SHARD // BATCH)):
        shards.append(folder / f"{uuid.uuid4().hex}.parquet")
        _write(shards[-1], scratch, some, ShardInfo(settings.corpus.lang))
        advance(sum(map(len, some)))
    return shards


def _with_full_paths(settings: Settings) -> Settings:
    """A cluster's workers may run in another folder."""
    model = settings.corpus.model
    if not model or not Path(model, "config.cfg").is_file():
        return settings
    return settings.model_copy(
        update={"corpus": settings.corpus.model_copy(update={"model": str(Path(model).resolve())})}
    )


def _usable(shard: Path, settings: Settings) -> ShardInfo | None:
    """Without `skip_bad`, a piece that has a fault is read again, and so stops the build."""
    try:
        info = read_info(shard)
    except SubcatError:  # damaged, and the piece is at hand
        return None
    is_whole = not info.sentences or phrases_of(shard).exists()
    return info if is_whole and (settings.corpus.skip_bad or not info.skipped) else None


def _store_piece(
    piece: Piece, info: ShardInfo, path: Path, twin: Path | None, scratch: Path, settings: Settings
) -> int:
    """`twin` is a shard of the same text, which was read by another path."""
    if twin:
        copy_once(phrases_of(twin), phrases_of(path))
        write_shard(path, pack_shard(twin, scratch, info.file), info, scratch)
        return piece.size
    if piece.file.format == "obs":
        language = get_language(info.lang)
        info.observations = count_observations(piece.text, info.file, language)
        packer = Packer()
        for observation in read_observations(piece.text, info.file, language):
            packer.add([observation])
        write_shard(path, Packed.of(packer), info, scratch)
        return piece.size

    def on_error(error: SubcatError) -> None:
        if not settings.corpus.skip_bad:
            raise error
        info.skipped.append(str(error))

    sentences = read_sentences(piece, settings.corpus, on_error)
    _write(path, scratch, observe_batches(sentences, settings, piece.line == 1), info)
    return piece.size


def _write(path: Path, scratch: Path, batches: Iterable[list[Observed]], info: ShardInfo) -> None:
    packer, rows = Packer(), Coder(repr)
    phrases = PhraseRecorder(get_language(info.lang), rows.add)
    for batch in batches:
        info.sentences += len(batch)
        info.tokens += packer.add_sentences(batch)
        phrases.add(batch)
    packed = Packed.of(packer)
    info.observations = len(packed)
    write_phrases(path, rows, phrases.postpositions)
    write_shard(path, packed, info, scratch)


def _parser_of(file: InputFile, settings: Settings) -> str:
    if file.format not in RAW_FORMATS:
        return ""
    try:
        return parser_signature(model_for(settings.corpus.model, settings.corpus.lang), settings.corpus.lang)
    except SubcatError as error:
        raise input_error(file.path, None, str(error)) from None


def _shard_name(piece: Piece, settings: Settings, parser: str) -> str:
    corpus = settings.corpus
    place = (piece.file.stem, piece.file.format, piece.line, piece.blocks, piece.preamble)
    rules = rules_signature(), language_signature(get_language(corpus.lang))
    method = (rules, parser, corpus.lang, corpus.text_field, settings.cues)
    digest = hashlib.sha256(repr((place, method)).encode())
    digest.update(piece.data)
    path = hashlib.sha256(os.fsencode(piece.file.path))
    return f"{(digest.hexdigest()[:CONTENT_DIGITS] + path.hexdigest())[:32]}.parquet"
