"""What the translator accepts, what it refuses, and where diagnostics point."""

import random
import re
import shutil
import string
import subprocess
import unittest

from selftest.cpu.runtime_program import RuntimeProgramTest
from selftest.support import PROJECT, HiplitTestCase, hiplit, slow

INCLUDE = "#include <hip/hip_runtime.h>\n"


class SourceFormsTest(RuntimeProgramTest):
    source = "translator_forms.cpp"
    options = ("-Wall", "-Wextra", "-Werror")

    def test_every_form(self):
        for case in self.cases:
            with self.subTest(case):
                self.check_case(case)


@slow
@unittest.skipUnless(shutil.which("clang++"), "needs clang++")
class SourceFormsWithClangTest(SourceFormsTest):
    options = (*SourceFormsTest.options, "--compiler", "clang++")


class DeviceBranchesTest(SourceFormsTest):
    source = "device_branches.cpp"


@slow
@unittest.skipUnless(shutil.which("clang++"), "needs clang++")
class DeviceBranchesWithClangTest(SourceFormsWithClangTest):
    source = "device_branches.cpp"


class TranslatorTestCase(HiplitTestCase):
    def compile(self, text, *flags, env=None):
        (self.folder / "program.cpp").write_text(text)
        return hiplit("cc", "--platform", "cpu", "program.cpp", *flags, cwd=self.folder, env=env)

    def output_of(self, text, *flags, env=None):
        self.assert_status(self.compile(text, "-O0", *flags, "-o", "program"), 0)
        return subprocess.run([self.folder / "program"], capture_output=True, text=True, env=env)


class DiagnosticsTest(TranslatorTestCase):
    def test_what_cannot_be_translated_is_refused_with_its_line(self):
        for line, reason in (
            ("void f() { k<<<1, 1>>(); }", "expected '>>>'"),
            ("void f() { k<<<1>>>(); }", "a grid size and a block size"),
            ("void f() { <<<1, 1>>>(); }", "expected a kernel"),
            ("__global__ void k() { k<<<1, 1>>>(); }", "launch a kernel"),
            ("__global__ int k() { return 1; }", "must return void"),
            ("__global__ void k() { __shared__ int x = 0; }", "initialiser"),
            ("__global__ void k() { if (1 { } }", "'(' has no partner"),
        ):
            with self.subTest(line):
                finished = self.compile(f"// A comment.\n#define UNUSED\n{line}\n", "-c")
                self.assert_status(finished, 1)
                self.assertRegex(finished.stderr, rf"program\.cpp:3: error: .*{re.escape(reason)}")
                self.assertFalse((self.folder / "program.o").exists())

    def test_a_declaration_for_the_device_alone_is_refused_with_a_way_out(self):
        text = "#if __HIP_DEVICE_COMPILE__\nint n = 1;\n#else\nint n = 2;\n#endif\n"
        text += "int main() { return n; }\n"
        finished = self.compile(text, "-c")
        self.assert_status(finished, 1)
        self.assertRegex(finished.stderr, r"program\.cpp:2: error: .* -U__HIP_DEVICE_COMPILE__")
        self.assertEqual(self.output_of(text, "-U__HIP_DEVICE_COMPILE__").returncode, 2)

    def test_the_compiler_names_the_users_lines(self):
        (self.folder / "kernel.h").write_text(
            "template <class T>\n__global__ void k(T*\n) {\n __shared__ T\n a[2];\n wrong_1;\n}\n"
        )
        finished = self.compile(
            INCLUDE + '#include "kernel.h"\nvoid f(int* p) {\n  k\n  <<<1,\n  wrong_2>>>(\n'
            "  wrong_3);\n  hipLaunchKernelGGL(k, 1, 1,\n 0, 0, p);\n  wrong_4;\n}\n",
            "-fsyntax-only",
        )
        self.assert_status(finished, 1)
        found = re.findall(r"([\w.]+:\d+):\d+: error: .*wrong_(\d)", finished.stderr)
        places = ["kernel.h:6", "program.cpp:6", "program.cpp:7", "program.cpp:10"]
        self.assertEqual(found, [(place, str(n)) for n, place in enumerate(places, 1)])


class LeniencyTest(TranslatorTestCase):
    def test_headers_that_hipcc_would_supply_may_be_left_out(self):
        finished = self.output_of(
            '__global__ void k(int x) { printf("%d", x + threadIdx.x); }\n'
            "int main() { k<<<1, 2>>>(std::numeric_limits<char>::digits > 1);\n"
            "  return hipDeviceSynchronize(); }\n",
            "-std=c++11",
        )
        self.assertEqual((finished.returncode, finished.stdout), (0, "12"))

    def test_a_function_for_both_sides_needs_no_header_and_may_repeat_inline(self):
        finished = self.output_of(
            "inline __host__ __device__ __forceinline__ int side() {\n"
            "#if __HIP_DEVICE_COMPILE__\nreturn 1;\n#endif\nreturn 2; }\n"
            "int main() { return side(); }\n"
        )
        self.assertEqual(finished.returncode, 2)

    def test_a_conditional_in_a_return_type_begins_no_initialisers(self):
        finished = self.output_of(
            INCLUDE + "template <int> using Int = int;\n"
            "template <int Size> __device__ Int<Size ? Size : 1> votes() noexcept {\n"
            "  return __popcll(__ballot(1)); }\n"
            '__global__ void k() { printf("%d", __any(1) + votes<0>()); }\n'
            "int main() { k<<<1, 2>>>(); return hipDeviceSynchronize(); }\n"
        )
        self.assertEqual((finished.returncode, finished.stdout), (0, "33"))

    def test_the_headers_leave_one_letter_macros_to_the_program(self):
        # AMD's own headers use the three that are left out.
        macros = [f"-D{letter}=1" for letter in string.ascii_uppercase if letter not in "RTU"]
        headers = sorted((PROJECT / "platforms/cpu/include/hip").glob("*.h"))
        text = "".join(f"#include <hip/{header.name}>\n" for header in headers)
        self.assert_status(self.compile(text, "-fsyntax-only", *macros), 0)

    def test_warp_size_as_a_constant_is_never_silently_wrong(self):
        text = INCLUDE + "constexpr int kHalf = warpSize / 2;\nint main() { return kHalf; }\n"
        self.assertEqual(self.output_of(text, env={}).returncode, 32)
        narrow = subprocess.run(
            [self.folder / "program"],
            env={"HIPLIT_CPU_WARP_SIZE": "32"},
            capture_output=True,
            text=True,
        )
        self.assertEqual(narrow.returncode, 1)
        self.assertIn("program.cpp:2 uses warpSize as the constant 64", narrow.stderr)


class RandomProgramTest(TranslatorTestCase):
    """However kernels and launches are spelt and laid out, values and line numbers survive."""

    TYPES = ("int", "unsigned long", "const short", "::Number", "Box < Box < int > > :: type")
    GAPS = (" ", "\t", "\n", "\r\n", " /* <<< ' */ ", ' // >>> ( "\n', " \\\n ")
    ONES = ("1", "dim3 ( 1 , 1 )", "2 >> 1", "1 << 0", "2 > 1 ? 1 : 0", "Box < int > :: type ( 1 )")
    PRELUDE = INCLUDE + (
        "typedef long Number;\n"
        "template <class T> struct Box { typedef int type; };\n"
        '#define REPORT(value) printf("%ld %d\\n", (long)(value), __builtin_LINE())\n'
    )

    def make_kernel(self, rng, name):
        """Gives a definition, a launch and the sum that the kernel must report."""
        types = [rng.choice(self.TYPES) for _ in range(rng.randrange(4))]
        values = [rng.randrange(100) for _ in types]
        named = [rng.random() < 0.8 for _ in types]
        head, callee = rng.choice(("", "static", "inline")), name
        if rng.random() < 0.5:
            types[:1] = ["T"][: len(types)]
            head = f"template < {rng.choice(('class', 'typename'))} T = int , int = 3 > {head}"
            callee += rng.choice(("", " < >", " < long , ( 2 > 1 ) >"))
        head += rng.choice((" __global__ void", " void __global__ __launch_bounds__ ( 8 )"))
        parameters = " , ".join(
            f"{type} p{i}" if named[i] else type for i, type in enumerate(types)
        )
        total = " + ".join(["s", *(f"p{i}" for i in range(len(types)) if named[i])])
        body = f"__shared__ {rng.choice(self.TYPES[:2])} s ; s = 0 ; @{total.replace(' ', '')}@ ;"
        definition = f"{head} {name} ( {parameters} ) {{ {body} }}"
        if rng.random() < 0.3:
            definition, callee = f"namespace n {{ {definition} }}", f"n :: {callee}"
        shape = f"{rng.choice(self.ONES)} , {rng.choice(self.ONES)}"
        launch = f"{callee} <<< {shape} >>> ( {' , '.join(map(str, values))} ) ;"
        launch = rng.choice(("", "if ( 1 < 2 )", "if ( 0 ) { } else", "{ }")) + " " + launch
        return (
            definition,
            launch,
            sum(value for value, used in zip(values, named, strict=True) if used),
        )

    def test_random_programs(self):
        rng = random.Random(4)
        definitions, launches, sums = zip(
            *(self.make_kernel(rng, f"k{i}") for i in range(40)), strict=True
        )
        words = " ".join((*definitions, "int main ( ) {", *launches)).split()
        text = self.PRELUDE + "".join(word + rng.choice(self.GAPS) for word in words)
        text = re.sub(r"@(.*?)@", r"REPORT(\1)", text) + "\nreturn hipDeviceSynchronize(); }\n"
        lines = [
            text.count("\n", 0, found.start()) + 1 for found in re.finditer(r"REPORT\(s", text)
        ]

        finished = self.output_of(text)
        self.assertEqual(finished.returncode, 0, finished.stderr)
        self.assertEqual(
            finished.stdout.splitlines(), [f"{s} {n}" for s, n in zip(sums, lines, strict=True)]
        )
