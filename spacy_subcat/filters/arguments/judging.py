"""The default filter at work on one verb: it takes the adjuncts out of each observation and counts what is left."""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass

from ...core.entry import Frame, Rejected
from ...core.frames import count_slots, join_slots, split_frame
from ...core.observation import Observation
from ...core.slots import ADVERB
from ...languages import Language
from ...languages.roles import CORE
from ..evidence import evidence_of
from ..protocols import MAX_REJECTED, Judgement, with_heirs
from .frames import choose_frames
from .model import ArgumentModel
from .noise import expit


@dataclass
class ArgumentFilter:
    language: Language
    model: ArgumentModel
    odds: dict[str, dict[str, float]]
    confidence: dict[str, dict[str, float]]
    noise: dict[str, float]

    def argument_model(self) -> ArgumentModel:
        return self.model

    def judge(self, verb: str, observations: Sequence[Observation]) -> Judgement:
        odds, confidence = self.odds.get(verb, {}), self.confidence.get(verb, {})
        slots = {slot: sure for slot, sure in confidence.items() if sure > 0.5}
        model, total = self.model, len(observations)
        frames: list[str] = []
        changes: list[tuple[str, str]] = []
        obliques: set[str] = set()
        for observation in observations:
            arguments = []
            for dependent in observation.dependents:
                evidence = evidence_of(observation, dependent, self.language)
                slot, _, role, _ = evidence
                if role != CORE:
                    obliques.add(slot)
                if slot in slots and model.is_argument(odds, slots, total, evidence):
                    arguments.append(slot)
            frames.append(frame := join_slots(arguments))
            if frame != observation.frame:
                changes.append((observation.frame, frame))
        judgement, heirs = choose_frames(Counter(frames), slots, self.noise)
        reduced = Counter(changes)
        judged = {each.frame for each in judgement.accepted} | {each.frame for each in judgement.rejected}
        listed: set[tuple[str, str]] = set()
        for (observed, frame), count in sorted(reduced.items(), key=lambda item: (-item[1], item[0]))[:MAX_REJECTED]:
            if observed not in judged:
                judged.add(observed)
                listed.add((observed, frame))
                judgement.rejected.append(Rejected(observed, count, _why_reduced(observed, frame, obliques)))
        whole: dict[str, list[tuple[str, int]]] = {}
        for (observed, frame), count in reduced.items():
            whole.setdefault(frame, []).append((observed, count))
        for accepted in judgement.accepted:
            accepted.confidence *= 1 - _doubt(accepted, whole.get(accepted.frame, []), odds)
        read = {id(observation): frames[at] for at, observation in enumerate(observations)}

        def counted_for(observation: Observation) -> list[str]:
            change = observation.frame, read[id(observation)]
            return with_heirs(list(change) if change in listed else [change[1]], heirs)

        judgement.odds, judgement.counted_for = odds, counted_for
        judgement.slots = {slot: slots[slot] for frame in judgement.accepted for slot in frame.slots}
        return judgement


def _doubt(frame: Frame, observed: list[tuple[str, int]], odds: dict[str, float]) -> float:
    """The chance that a phrase which most of a frame's occurrences have, and which was left out, belongs in it."""
    kept = {ADVERB, *frame.slots}
    left_out = {slot: count for slot, count in count_slots(observed).items() if slot not in kept}
    usual = [odds[slot] for slot, count in left_out.items() if count > frame.count / 2 and slot in odds]
    return min(0.5, expit(max(usual))) if usual else 0.0


def _why_reduced(observed: str, frame: str, obliques: Container[str]) -> str:
    slots, kept = split_frame(observed), split_frame(frame)
    removed = [slot for slot in dict.fromkeys(slots) if slots.count(slot) > kept.count(slot)]
    causes = [f"{slot} is {'an adjunct' if slot in obliques else 'no commoner than parser errors'}" for slot in removed]
    return f"{', '.join(causes)}: counted as {frame}"
