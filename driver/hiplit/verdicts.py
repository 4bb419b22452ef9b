"""What one run of a test process proves."""

import re
import signal
from dataclasses import dataclass

from lit import Test

from hiplit.processes import Finished

_SKIP_STATUS = 127
# The loader and the shell use the skip status too.
_NOT_STARTED = re.compile(
    r"error while loading shared libraries|symbol lookup error|^Error (loading|relocating) "
    r"|^\S*(sh|env|exec|timeout|nice|valgrind): .*(not found|No such file or directory)$",
    re.MULTILINE,
)
_SKIP_REASON = re.compile(r"^SKIPPED: (.*)", re.MULTILINE)
_SANITIZER_REPORT = re.compile(r"SUMMARY: \w+Sanitizer")


@dataclass(frozen=True)
class Verdict:
    code: Test.ResultCode
    reason: str = ""
    is_wrong_result: bool = False  # the only kind of failure that can be expected


def judge(finished: Finished, time_limit: float) -> Verdict:
    status, output = finished.status, finished.output
    if status is None:
        return Verdict(Test.TIMEOUT, f"stopped after {time_limit:g} s")
    if status == 0 and finished.said_passed:
        return Verdict(Test.PASS)
    if status == _SKIP_STATUS:
        reasons = _SKIP_REASON.findall(output)
        if not reasons and _NOT_STARTED.search(output):
            return Verdict(Test.FAIL, "the program could not start")
        lines = reasons or output.strip().splitlines() or ["exit status 127, with no reason given"]
        return Verdict(Test.UNSUPPORTED, lines[-1][:500])
    # A wrapper such as a shell reports a signal as 128 plus its number.
    number = -status if status < 0 else status - 128
    if 0 < number < signal.SIGRTMIN:
        # A tree's own test_common reports a failed check by aborting.
        failed_check = number == signal.SIGABRT and "error: TEST FAILED" in output
        reason = "a check failed" if failed_check else f"crashed: {signal.strsignal(number)}"
        return Verdict(Test.FAIL, reason, failed_check)
    if _SANITIZER_REPORT.search(output):
        return Verdict(Test.FAIL, "a sanitizer found a fault")
    reason = f"exit status {status}" if status else "exit status 0 without the word PASSED"
    return Verdict(Test.FAIL, reason, is_wrong_result=True)


def expecting_failure(verdict: Verdict, why: str) -> Verdict:
    if verdict.code == Test.PASS:
        return Verdict(Test.XPASS, f"passed, but is marked XFAIL: {why}")
    return Verdict(Test.XFAIL, why) if verdict.is_wrong_result else verdict
