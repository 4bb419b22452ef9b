"""The directive parser and the conditions, by example and by seeded property."""

import random
import unittest

from hiplit.conditions import Facts, parse_condition
from hiplit.directives import parse_script
from hiplit.errors import DirectiveError
from hiplit.exclusions import exclusion
from hiplit.output import Capture
from hiplit.steps import prerequisites
from selftest.driver.trees import block

WORDS = ["%t", "%s", "../a.cpp", "-N", "3K", "--tests", "0x2", "é", '"x', "$(y)", "-DA=1", "a*b"]
OPTIONS = {
    "BUILD": ["HIPCC_OPTIONS", "NVCC_OPTIONS", "CLANG_OPTIONS", "LINK_OPTIONS", "DEPENDS"],
    "BUILD_CMD": ["DEPENDS"],
    "TEST": [],
    "TEST_NAMED": [],
}


def random_directive(rng):
    kind = rng.choice(list(OPTIONS))
    words = rng.choices(WORDS, k=rng.randint(2, 5))
    written, options = list(words), {}
    for keyword in rng.choices([*OPTIONS[kind], "EXCLUDE_HIP_PLATFORM"], k=rng.randint(0, 4)):
        values = rng.choices(["amd", "all"] if "EXCLUDE" in keyword else WORDS, k=rng.randint(0, 2))
        options.setdefault(keyword, []).extend(values)
        written += [keyword, *values]
    return (kind, words, options), [f"{kind}:", *written]


class Properties(unittest.TestCase):
    def test_layout_never_changes_the_meaning(self):
        rng = random.Random(1)
        for _ in range(400):
            directives = [random_directive(rng) for _ in range(rng.randint(1, 5))]
            opener, leader = rng.choice(
                [("/* ", " * "), ("/*", "\t*\t"), ("/**", "*"), ("// ", "// ")]
            )
            lines = [f"{opener}HIT_START"]
            for _, words in directives:
                lines += [f"{leader}a remark: with a colon"] * rng.randint(0, 1)
                lines.append(leader + "".join(w + rng.choice([" ", "  ", "\t"]) for w in words))
            text = rng.choice(["\n", "\r\n", "\r"]).join([*lines, f"{leader}HIT_END", "TEST: late"])
            parsed = [(d.kind, d.words, d.options) for d in parse_script(text).directives]
            self.assertEqual(parsed, [meaning for meaning, _ in directives], text)

    def test_damaged_text_is_parsed_or_refused_with_a_line(self):
        rng = random.Random(2)
        clean = block(
            "BUILD: %t %s NVCC_OPTIONS -O",
            "TEST: %t",
            "REQUIRES: !(amd && hip<6.1)",
            "XFAIL: gfx9* -- why",
            "TIMEOUT: 5",
            "TAGS: large",
        )
        refused = 0
        for _ in range(1500):
            text = list(clean)
            for _ in range(rng.randint(1, 4)):
                text[rng.randrange(len(text))] = rng.choice(["", *"\0\n\t :;%*/(){}!&|-,.é\\X9²"])
            try:
                parse_script("".join(text))
            except DirectiveError as error:
                self.assertIn(error.line, range(1, text.count("\n") + 2))
                refused += 1
        self.assertGreater(refused, 100)

    def test_no_slip_in_a_name_makes_a_directive_vanish(self):
        for name in ["BUILD", "BUILD_CMD", "TEST", "TEST_NAMED"]:
            slips = {name.lower(), name.title(), name + "S", name[0] + name}
            slips |= {name[:i] + name[i + 1 :] for i in range(len(name))}
            slips |= {
                name[:i] + name[i + 1] + name[i] + name[i + 2 :] for i in range(len(name) - 1)
            }
            for slip in slips:
                with self.subTest(slip), self.assertRaisesRegex(DirectiveError, "did you mean"):
                    parse_script(block(f"{slip}: %t %s"))

    def test_conditions_agree_with_python(self):
        rng = random.Random(3)
        facts = Facts(frozenset(["amd", "hipMalloc", "warp64"]), ("gfx90a",), {"hip": "6.3.42134"})
        terms = {"amd": 1, "NVIDIA": 0, "hipMalloc": 1, "hipFree": 0, "gfx9*": 1, "sm_90": 0}
        terms |= {"hip==6.3": 1, "hip > 6.3": 0, "hip<6.10": 1, "hip<=6": 1, "cuda>=1": 0}

        def expression(depth):
            if depth == 0:
                return rng.choice(list(terms.items()))
            (a, x), (b, y) = expression(depth - 1), expression(rng.randrange(depth))
            return rng.choice(
                [(f"({a}&&{b})", x and y), (f"({a} || {b})", x or y), (f"!{a}", not x)]
            )

        for _ in range(500):
            text, value = expression(3)
            self.assertEqual(parse_condition(text, 1, "&&").holds(facts), bool(value), text)

    def test_passed_is_found_wherever_the_output_is_cut(self):
        rng = random.Random(4)
        cases = {
            b"PASSED": 1,
            b"\x1b[32mPASSED!": 1,
            b"NOT_PASSED": 0,
            b"PASSEDX": 0,
            b"BYPASSED": 0,
        }
        for _ in range(1000):
            word, expected = rng.choice(list(cases.items()))
            data, capture = b"." * rng.randrange(60) + word + b" " * rng.randrange(60), Capture()
            while data:
                cut = rng.randint(1, 40)
                capture.add(data[:cut])
                data = data[cut:]
            self.assertEqual(capture.said_passed(), bool(expected), word)


class Examples(unittest.TestCase):
    def test_remarks(self):
        remarks = ["NOTE: slow", "Test: copies a buffer", "// TODO", "the TEST needs 2 GPUs", ""]
        self.assertEqual(parse_script(block(*remarks)).directives, [])

    def test_text_without_a_block(self):
        self.assertIsNone(parse_script("// RUN: %s | FileCheck\n * TEST: prose\n"))
        self.assertEqual(len(parse_script(" * TEST: %t\n").directives), 1)

    def test_semicolon_starts_another_directive(self):
        script = parse_script(block("TEST: %t a; %t b", "BUILD_CMD: x true; false"))
        self.assertEqual(
            [d.words for d in script.directives],
            [["%t", "a"], ["%t", "b"], ["x", "true;", "false"]],
        )

    def test_runtime_and_compiler_must_both_match(self):
        both = {"EXCLUDE_HIP_RUNTIME": ["rocclr"], "EXCLUDE_HIP_COMPILER": ["nvcc"]}
        self.assertEqual([exclusion(both, platform) for platform in ("amd", "nvidia")], ["", ""])
        old = {"EXCLUDE_HIP_PLATFORM": ["hcc"]}
        self.assertEqual(
            [bool(exclusion(old, p)) for p in ("amd", "cpu", "nvidia")], [True, True, False]
        )
        self.assertFalse(exclusion({"EXCLUDE_HIP_PLATFORM": ["cpu"]}, "amd"))

    def test_make_rule(self):
        rule = "out.o : /a\\ b/c.cpp \\\n  /d$$e/\\#f.h /g:h.h\n/g:h.h:\n"
        self.assertEqual(prerequisites(rule), ["/a b/c.cpp", "/d$e/#f.h", "/g:h.h"])
