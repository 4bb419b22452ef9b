"""Sets the suite up when lit is run by hand, after `cmake -B build`."""

import atexit
import shlex
from contextlib import ExitStack
from pathlib import Path

from lit.LitConfig import LitConfig
from lit.TestingConfig import TestingConfig

from hiplit.configure import open_toolchain
from hiplit.errors import SetupError
from hiplit.files import PROJECT
from hiplit.lit_format import HitFormat
from hiplit.options import usable_cores
from hiplit.session import Session, Settings
from hiplit.tree import Tree


def configure_suite(config: TestingConfig, lit_config: LitConfig) -> None:
    """Takes -Dbuild=DIR, -Dinclude=TAG,TAG, -Dtimeout=SECONDS and -Dwrapper=COMMAND."""
    parameters = lit_config.params
    build = Path(parameters.get("build", PROJECT / "build")).resolve()
    held = ExitStack()
    atexit.register(held.close)
    try:
        settings = Settings(
            timeout=float(parameters.get("timeout") or lit_config.maxIndividualTestTime or 0)
            or None,
            wrapper=tuple(shlex.split(parameters.get("wrapper", ""))),
            included_tags=frozenset(parameters.get("include", "").split(",")),
        )
        toolchain = open_toolchain(build, None, held, usable_cores())
        session = Session.create(Tree(PROJECT), toolchain, build, settings).on_device()
    except (SetupError, OSError, ValueError) as error:
        lit_config.fatal(str(error))
    lit_config.note(session.description())
    config.name = toolchain.platform
    config.test_format = HitFormat(session)
    config.test_source_root = str(PROJECT)
    config.test_exec_root = str(session.outputs)
    config.excludes = {entry.name for entry in PROJECT.iterdir() if entry.name != "tests"}
