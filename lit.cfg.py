# Selects the HIT format. After `cmake -B build`, `lit tests/...` works; -Dbuild=DIR names another.
import os
import sys

sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), "driver"))
from hiplit.lit_setup import configure_suite

configure_suite(config, lit_config)
