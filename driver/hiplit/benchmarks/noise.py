"""How far a case's time may move by chance. All of it is on logarithms, so gaps are ratios."""

import math
import statistics
from dataclasses import dataclass

from scipy import stats

from hiplit.benchmarks.results import FEWEST_REPETITIONS, FEWEST_ROUNDS, Case

_TRIMMED_SHARE = 0.2
_LEAST_DRIFT, _MOST_DRIFT = 0.005, 0.05
# Below this, the cost of dispatch shows, and that differs by some 5% from process to process.
_SHORT_SECONDS = 20e-6
# Longer gated cases are so alike in their noise that a few rounds say more of it than they would
# of an unknown quantity.
_FREEDOM_OF_LONG_GATED = 10
_FEWEST_SPEED_UPS = 5


@dataclass(frozen=True)
class Estimate:
    centre: float
    variance: float  # of the centre, as the samples show it
    freedom: int
    drift: float  # the deviation allowed between runs, which the samples cannot show
    spans_processes: bool = False


def estimate(case: Case) -> Estimate | None:
    """None if there are too few samples."""
    # The samples of one process share its luck, such as where its pages lie, and count as one.
    spans_processes = len(case.times_by_round) >= FEWEST_ROUNDS
    if spans_processes:
        logs = [math.log(statistics.median(times)) for times in case.times_by_round.values()]
    elif len(case.times) >= FEWEST_REPETITIONS:
        logs = [math.log(time) for time in case.times]
    else:
        return None if case.times else _from_aggregates(case)
    # Yuen's method: a t test on trimmed means, which a stray sample cannot blunt.
    cut = int(_TRIMMED_SHARE * len(logs))
    kept = sorted(logs)[cut : len(logs) - cut]
    winsorised = [kept[0]] * cut + kept + [kept[-1]] * cut
    variance = statistics.variance(winsorised) * (len(logs) - 1) / (len(kept) * (len(kept) - 1))
    long_gated = case.timing == "gated" and case.median >= _SHORT_SECONDS
    freedom = len(kept) - 1 + (_FREEDOM_OF_LONG_GATED if long_gated else 0)
    drift = _allowed_drift(case, spans_processes)
    return Estimate(statistics.fmean(kept), variance, freedom, drift, spans_processes)


def _from_aggregates(case: Case) -> Estimate | None:
    count = case.stated_repetitions
    if "stddev" not in case.aggregates or count < FEWEST_REPETITIONS:
        return None
    variance = (case.aggregates["stddev"] / case.median) ** 2 / count
    return Estimate(math.log(case.median), variance, count - 1, _LEAST_DRIFT)


def _allowed_drift(case: Case, spans_processes: bool) -> float:
    if not case.timing:
        return _LEAST_DRIFT
    if case.median < _SHORT_SECONDS and not spans_processes:
        return _MOST_DRIFT
    # The host's load moves whole runs, and it also shows within each process.
    rounds = [times for times in case.times_by_round.values() if len(times) > 1]
    ranges = [math.log(max(times) / min(times)) for times in rounds]
    if case.timing == "gated":
        drift = statistics.median(ranges) if ranges and spans_processes else 0
    else:
        drift = 2 * statistics.fmean(ranges) if ranges else _MOST_DRIFT
    return min(max(drift, _LEAST_DRIFT), _MOST_DRIFT)


def observed_drift(changes: list[float]) -> float:
    """The deviation of changes that are noise, judged from all the cases of a comparison.

    Noise speeds up as many cases as it slows, and a regression speeds up none. So the lesser of
    two robust estimates is taken, which no number of regressions can raise.
    """
    speed_ups = [-change for change in changes if change < 0]
    if len(speed_ups) < _FEWEST_SPEED_UPS:
        return 0
    scatter = min(statistics.median(speed_ups), stats.median_abs_deviation(changes))
    return min(float(scatter / stats.norm.ppf(0.75)), _MOST_DRIFT)


def chance_of_gap(quicker: Estimate, longer: Estimate, observed: float) -> float:
    """That noise alone would put the two this far apart, in this order."""
    sides = quicker, longer
    variance = sum(side.variance + side.drift**2 for side in sides)
    if not all(side.spans_processes for side in sides):
        variance = max(variance, observed**2)
    # Welch and Satterthwaite's degrees of freedom, with the drift taken as known.
    doubt = sum(side.variance**2 / side.freedom for side in sides)
    freedom = variance**2 / doubt if doubt > 0 else math.inf
    return float(stats.t.sf((longer.centre - quicker.centre) / math.sqrt(variance), freedom))
