"""`hiplit coverage` counts real calls only."""

import json
import random

from selftest.support import HiplitTestCase, hiplit

HEADER = "/* HIT_START\n * BUILD: %t %s\n * TEST: %t\n{}" + " * HIT_END\n */\n"
USES = [
    "HIPCHECK({}(a, f(b)));",
    'const Form form = {{"name", {}}};',
    "#define CALL(x) \\\n  {}(x)",
    "#if 0\n#else\n{}();\n#endif",
    "char quote = '\"'; {}(); char other = '\"';",
    "int n = 1'000; {}(); n = 2'000;",
    'puts("//"); {}();',
    "HIPCHECK_FAILS(f(')')); {}();",
]
MENTIONS = [
    "// {}(a);",
    "// continued \\\n{}(a);",
    "/* a\n {}(a); */",
    'puts("\\" {}(a)");',
    'puts(R"x(\n)" {}(a)\n)x");',
    "#if 0\n#if 1\n#endif\n{}();\n#endif",
    "#ifdef {}\n#endif",
    "HIPCHECK_ERROR({}(f(a)), hipErrorInvalidValue);",
    "HIPCHECK_FAILS(\n{}(a));",
    "decltype(&{}) pointer;",
    "my_{}(a);",
]


class Coverage(HiplitTestCase):
    def index(self, *paths):
        output = self.folder / ".index.json"
        self.assert_status(hiplit("coverage", *paths, "--platform", "cpu", "--json", output), 0)
        return json.loads(output.read_text())

    def write(self, name, code, directive=""):
        (self.folder / name).write_text(HEADER.format(directive) + code)

    def test_the_suite_reaches_its_target(self):
        index = self.index()
        self.assertEqual(index["portable"], 297)
        self.assertGreaterEqual(index["covered"], 270)
        self.assertEqual(index["covered"] + len(index["gaps"]), 297)

    def test_uses_count_and_mentions_do_not_in_any_order_or_encoding(self):
        self.write("empty.cpp", "")
        functions = self.index(self.folder)["gaps"]
        generator, expected = random.Random(5), {}
        generator.shuffle(functions)
        for number in range(15):
            forms, lines = USES + MENTIONS, []
            for form in generator.sample(forms, len(forms)):
                lines.append(form.format(function := functions.pop()))
                if form in USES:
                    expected[function] = [f"{number}.cpp"]
            (self.folder / f"{number}.cpp").write_text(
                HEADER.format("") + "\n".join(lines),
                encoding=generator.choice(["utf-8", "utf-8-sig"]),
                newline=generator.choice(["\n", "\r\n"]),
            )
        self.assertEqual(self.index(self.folder)["functions"], expected)

    def test_only_the_own_file_of_a_live_test_counts(self):
        (self.folder / "helper.h").write_text("inline void help() { hipFree(0); }")
        (self.folder / "no_test.cpp").write_text("hipInit(0);")
        self.write("a.cpp", '#include "helper.h"\nhipMalloc();', " * REQUIRES: hipMemcpy\n")
        self.write("speed.cpp", "hipMemset();", " * TAGS: benchmark\n")
        disabled = HEADER.format("").replace("TEST:", "XXTEST:")
        (self.folder / "disabled.cpp").write_text(disabled + "hipSetDevice(0);")
        self.assertEqual(self.index(self.folder)["functions"], {"hipMalloc": ["a.cpp"]})

    def test_one_function(self):
        self.write("a.cpp", "hipMalloc();")
        self.assertEqual(
            hiplit("coverage", self.folder, "--function", "hipMalloc").stdout, "a.cpp\n"
        )
        misspelt = hiplit("coverage", self.folder, "--function", "hipmaloc")
        self.assert_status(misspelt, 2)
        self.assertIn("Did you mean hipMalloc?", misspelt.stderr)
