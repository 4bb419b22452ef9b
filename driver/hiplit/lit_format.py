"""HIT as a lit test format."""

from collections.abc import Iterator
from pathlib import Path

from lit import Test
from lit.formats.base import TestFormat
from lit.LitConfig import LitConfig
from lit.TestingConfig import TestingConfig

from hiplit.discovery import name_parts
from hiplit.execute import execute
from hiplit.plan import Case, plan_file, plan_folder, without_duplicates
from hiplit.processes import adopt_orphans
from hiplit.session import Session


class HitTest(Test.Test):  # type: ignore[misc]
    def __init__(self, suite: Test.TestSuite, config: TestingConfig, case: Case) -> None:
        super().__init__(suite, name_parts(case), config, str(case.source.path))
        self.case = case

    def getSourcePath(self) -> str:  # noqa: N802
        return str(self.case.source.path)


class HitFormat(TestFormat):  # type: ignore[misc]
    def __init__(self, session: Session) -> None:
        self.session = session

    def getTestsForPath(  # noqa: N802
        self, suite: Test.TestSuite, parts: tuple[str, ...], _: LitConfig, config: TestingConfig
    ) -> Iterator[HitTest]:
        path, platform = Path(suite.getSourcePath(parts)), self.session.toolchain.platform
        for case in without_duplicates([plan_file(self.session.tree, path, platform, named=True)]):
            yield HitTest(suite, config, case)

    def getTestsInDirectory(  # noqa: N802
        self, suite: Test.TestSuite, parts: tuple[str, ...], _: LitConfig, config: TestingConfig
    ) -> Iterator[HitTest]:
        if parts:  # the root of the suite holds only documents and settings
            path, platform = Path(suite.getSourcePath(parts)), self.session.toolchain.platform
            for case in plan_folder(self.session.tree, path, platform):
                yield HitTest(suite, config, case)

    def execute(self, test: HitTest, lit_config: LitConfig) -> Test.Result:
        if lit_config.noExecute:
            return Test.Result(Test.UNSUPPORTED, "not run: --no-execute")
        adopt_orphans()
        outcome = execute(test.case, self.session)
        # lit's own --xfail must not hide a build error or a crash either.
        if outcome.code == Test.FAIL and not outcome.is_wrong_result:
            test.xfail_not = True
        return outcome
