# Lets `lit BUILD` run the suite with the toolchain that CMake found for that folder.
import os
import re

build = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(build, "CMakeCache.txt")) as cache:
    source = re.search("^hiplit_SOURCE_DIR:STATIC=(.*)", cache.read(), re.MULTILINE)[1]
lit_config.params["build"] = build
lit_config.load_config(config, os.path.join(source, "lit.cfg.py"))
