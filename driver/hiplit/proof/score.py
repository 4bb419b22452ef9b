"""What the findings add up to."""

from collections import Counter
from dataclasses import dataclass

from hiplit.proof.trial import CRASH, HANG, NEVER_FIRED, NO_EFFECT, SURVIVED, Finding


@dataclass(frozen=True)
class Score:
    """Of one kind of fault. Those that never fired or can have no effect stand apart."""

    kind: str
    required_percent: int
    verdicts: Counter[str]
    caught: int

    @property
    def judged(self) -> int:
        return self.caught + self.verdicts[SURVIVED]

    @property
    def suffices(self) -> bool:
        return 100 * self.caught >= self.required_percent * self.judged

    def __str__(self) -> str:
        # Rounded down, so that a miss never reads as the threshold.
        share = f" ({1000 * self.caught // self.judged / 10:g}%)" if self.judged else ""
        notes = [
            f"{self.verdicts[verdict]} {verdict}"
            for verdict in (CRASH, HANG, NEVER_FIRED, NO_EFFECT)
            if self.verdicts[verdict]
        ]
        notes += [] if self.suffices else [f"UNDER {self.required_percent}%"]
        return "; ".join([f"{self.kind}: caught {self.caught} of {self.judged}{share}", *notes])


def scores(findings: list[Finding]) -> list[Score]:
    def score(kind: str, required_percent: int, *, generated: bool) -> Score:
        own = [finding for finding in findings if finding.fault.does_nothing == generated]
        verdicts = Counter(finding.verdict for finding in own)
        return Score(kind, required_percent, verdicts, sum(f.is_caught for f in own))

    return [score("does nothing", 100, generated=True), score("realistic", 95, generated=False)]
