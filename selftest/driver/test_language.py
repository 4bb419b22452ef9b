"""The HIT language, through the command line."""

import shutil

from selftest.driver.trees import PASSING, TreeTestCase, block
from selftest.support import PROJECT, hiplit

ODD_FOLDER = "é $(touch x) 'q' & b"


def contents(tree):
    return {path: path.is_file() and path.read_bytes() for path in tree.rglob("*")}


class Language(TreeTestCase):
    def test_legacy_tree_passes_from_an_odd_path_and_stays_untouched(self):
        tree = self.folder / ODD_FOLDER
        shutil.copytree(PROJECT / "selftest/legacy_tree", tree)
        before = contents(tree)
        codes = self.sweep(path=tree, status=0)
        self.assertEqual(contents(tree), before)
        self.assertEqual(
            {
                name.removeprefix("directed_tests/"): code
                for name, code in codes.items()
                if code != "PASS"
            },
            {
                "language/additions.tst": "XFAIL",
                "language/disabled.tst": "UNSUPPORTED",
                "module/triple_kernel.cpp": "UNSUPPORTED",
                "process/child.cpp": "UNSUPPORTED",
                "vector/vectorAdd-cuda.tst": "UNSUPPORTED",
                "vector/vectorAdd-never.tst": "UNSUPPORTED",
                "vector/vectorAdd-off.tst": "UNSUPPORTED",
            },
        )
        self.assertEqual(len(codes), 22)
        self.assertEqual(codes["directed_tests/vector/vectorAdd-N3K--tests0x1.tst"], "PASS")

        # Alone, a test still gets the code object that another file builds.
        (self.outputs() / "triple.code").unlink()
        self.sweep(f"--root={tree}", path=tree / "tests/src/module/loadModule.cpp", status=0)

    def test_files_as_people_save_them(self):
        clean = block("BUILD: %t %s", "TEST_NAMED: %t %t-x arg") + PASSING
        self.write("crlf.cpp", clean.replace("\n", "\r\n"))
        self.write("bom.cpp", "\ufeff" + clean)
        self.write("tabs.cpp", clean.replace(" ", "\t"))
        self.write("latin1.cpp", ("// café\n" + clean).encode("latin-1"))
        self.write("a b;é$x.v2.CPP", clean)
        self.write("utf16.cpp", clean.encode("utf-16"))
        self.write("crlf.cpp~", clean)
        self.write("README.md", clean)
        passing = ["crlf", "bom", "tabs", "latin1", "a b;é$x.v2"]
        self.assertEqual(
            self.sweep(status=1),
            {f"{name}-x.tst": "PASS" for name in passing} | {"utf16.cpp": "FAIL"},
        )
        self.assertIn("UTF-16", self.rows["utf16.cpp"]["output"])

    def test_a_faulty_file_fails_alone_with_its_line_and_a_suggestion(self):
        faults = {
            "TSET: %t": "'TEST:'",
            "TEST %t": "'TEST:'",
            "TEST: %t EXCLUDE_HIP_PLATFROM amd": "'EXCLUDE_HIP_PLATFORM'",
            "TEST: %t EXCLUDE_HIP_PLATFORM nvida": "'nvidia'",
            "BUILD: x %s NVCC_OPTION -O2": "'NVCC_OPTIONS'",
            "REQUIRES: multi_devise": "'multi_device'",
            "REQUIRES: amd &&": "cannot read",
            "XFAIL: cpu": "needs a reason",
            "TIMEOUT: soon": "seconds",
            "TAGS: exclusiv": "'exclusive'",
            "TEST: %t": "TEST_NAMED",
        }
        for number, line in enumerate(faults):
            self.program(
                f"bad{number}.cpp", "BUILD: %t %s", "TEST: %t", line, "XFAIL: cpu -- hides nothing"
            )
        self.script("good", "echo PASSED")
        codes = self.sweep(status=1)
        self.assertEqual(codes.pop("good.tst"), "PASS")
        self.assertEqual(list(codes.values()), ["FAIL"] * len(faults))
        for number, suggestion in enumerate(faults.values()):
            self.assertIn(f"bad{number}.cpp:4: ", self.rows[f"bad{number}.cpp"]["output"])
            self.assertIn(suggestion, self.rows[f"bad{number}.cpp"]["output"])

    def test_names_may_repeat_only_where_exclusions_part_them(self):
        self.script(
            "twin",
            "echo PASSED",
            "TEST: %t EXCLUDE_HIP_PLATFORM cpu",
            "TEST: %t EXCLUDE_HIP_PLATFORM nvidia",
        )
        self.script("one", "echo PASSED", "TEST_NAMED: %t same")
        self.script("two", "echo PASSED", "TEST_NAMED: %t same")
        expected = {
            "twin.tst": "PASS",
            "twin.tst@3": "UNSUPPORTED",
            "same.tst": "PASS",
            "two.hit": "FAIL",
        }
        self.assertEqual(self.sweep(status=1), expected)

    def test_depends_is_checked(self):
        self.write("loop.hit", block("BUILD_CMD: a true DEPENDS b", "BUILD_CMD: b true DEPENDS a"))
        self.write("typo.hit", block("BUILD_CMD: part true", "BUILD_CMD: whole true DEPENDS prat"))
        self.write("none.hit", block("TEST: nowhere"))
        self.assertEqual(set(self.sweep(status=1).values()), {"FAIL"})
        self.assertIn("circular", self.rows["loop.hit"]["output"])
        self.assertIn("did you mean 'part'", self.rows["typo.hit"]["output"])
        self.assertIn("built by no directive", self.rows["nowhere.tst"]["output"])

    def test_an_object_of_our_test_common_holds_all_its_parts(self):
        self.program(
            "linked.cpp",
            "BUILD_CMD: common.o %hc -c %S/../test_common.cpp -o %T/common.o",
            "BUILD_CMD: %t %hc %S/%s %T/common.o -o %T/%t DEPENDS common.o",
            "TEST: %t -N 3K",
            code='#include "test_common.h"\nint main(int argc, char** argv) {\n'
            "  HipTest::parseStandardArguments(argc, argv, true);\n"
            "  HIPASSERT(N == 3072);\n  passed();\n}\n",
        )
        self.assertEqual(self.sweep(status=0), {"linked-N3K.tst": "PASS"})

    def test_conditions_and_tags(self):
        self.script("wide", "echo PASSED", "REQUIRES: warp64, devices>=2 -- lanes")
        self.script("narrow", "echo PASSED", "REQUIRES: warp32")
        self.script("large", "echo PASSED", "TAGS: large")
        self.script("risky", "echo PASSED", "TAGS: risky")
        ran = [name for name, code in self.sweep(status=0).items() if code == "PASS"]
        self.assertEqual(ran, ["wide.tst"])
        codes = self.sweep("--include=large", env={"HIPLIT_CPU_WARP_SIZE": "32"}, status=0)
        self.assertEqual(
            [name for name in codes if codes[name] == "PASS"], ["large.tst", "narrow.tst"]
        )
        self.assertIn("lanes", self.rows["wide.tst"]["output"])

    def test_a_file_without_a_block_runs_only_when_named(self):
        code = '#include "test_common.h"\nint main() { HIPASSERT(N > 0); passed(); }\n'
        plain = self.write("plain.cpp", code)
        self.assert_status(hiplit(*self.arguments(), env=self.env), 2)
        self.assertEqual(self.sweep(path=plain, status=0), {"plain.tst": "PASS"})

    def test_a_trees_own_test_common_wins(self):
        self.write("test_common.h", "#include <stdio.h>\nextern const char* word;\n")
        self.write("test_common.cpp", 'const char* word = "PASSED";\n')
        code = '#include "test_common.h"\nint main() { puts(word); }\n'
        self.program("a/b/near.cpp", "BUILD: %t %s ../../test_common.cpp", "TEST: %t", code=code)
        self.program("a/moved.cpp", "BUILD: %t %s ../../src/test_common.cpp", "TEST: %t", code=code)
        self.assertEqual(
            self.sweep(path=self.tree / "a", status=0),
            {"a/b/near.tst": "PASS", "a/moved.tst": "PASS"},
        )
        self.assertTrue((self.outputs() / "a/b/near").is_file())

    def test_a_standard_is_obeyed_until_it_is_refused(self):
        build = "BUILD: %t %s HIPCC_OPTIONS -std=c++11"
        self.program(
            "old.cpp",
            build,
            "TEST: %t",
            code=f'static_assert(__cplusplus == 201103, "");\n{PASSING}',
        )
        self.program(
            "new.cpp",
            build,
            "TEST: %t",
            code=f'static_assert(__cplusplus == 201703, "");\n{PASSING}',
        )
        self.assertEqual(self.sweep(status=0), {"old.tst": "PASS", "new.tst": "PASS"})

    def test_list_shards_and_linked_folders(self):
        for name in "abcde":
            self.program(f"x/{name}.cpp")
        (self.tree / "x/loop").symlink_to(self.tree)

        def listed(*args):
            finished = hiplit("list", "--platform=cpu", self.tree, *args, env=self.env)
            self.assert_status(finished, 0)
            return finished.stdout.split()

        self.assertEqual(listed(), [f"x/{name}.tst" for name in "abcde"])
        self.assertEqual(listed("--num-shards=2", "--run-shard=2"), ["x/b.tst", "x/d.tst"])
        self.assertEqual(listed("--filter=[ab]", "--filter-out=b.cpp"), ["x/a.tst"])
        self.assertFalse((self.folder / "cache").exists())
