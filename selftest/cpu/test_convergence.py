"""Random control flow, in which each vote must see the lanes that a lockstep machine would give."""

import random
from collections import defaultdict

from selftest.cpu.test_translator import INCLUDE, TranslatorTestCase

LANES = 64
EVERY_LANE = (1 << LANES) - 1
MAIN = """
__global__ void kernel(Log* logs) { f0(logs[threadIdx.x]); }
int main() {
  static Log logs[64];
  if (hipHostRegister(logs, sizeof logs, 0) != hipSuccess) return 1;
  kernel<<<1, 64>>>(logs);
  if (hipDeviceSynchronize() != hipSuccess) return 1;
  for (const Log log : logs) printf("%llu\\n", log);
}
"""


class Program:
    """A statement is its C++ text, and a function from the lanes that enter to those that go on."""

    def __init__(self, rng, vote, functions=5):
        self.rng, self.vote_text = rng, vote
        self.logs = [0] * LANES
        self.functions = {}
        for number in reversed(range(functions)):
            self.functions[number] = self.block(3, loops=(), callees=list(self.functions))

    def text(self):
        heads = {number: f"__device__ void f{number}(Log& log)" for number in self.functions}
        order = self.rng.sample(list(heads), len(heads))
        return "".join(
            [f"{head};\n" for head in heads.values()]
            + [f"{heads[number]} {self.functions[number][0]}\n" for number in order]
        )

    def run(self, number, lanes):
        self.functions[number][1](lanes, defaultdict(int))
        return lanes

    def block(self, depth, loops, callees):
        parts = [self.statement(depth, loops, callees) for _ in range(self.rng.randint(2, 4))]

        def run(lanes, state):
            for _, part in parts:
                lanes = part(lanes, state)
            return lanes

        return "{\n" + "\n".join(text for text, _ in parts) + "\n}", run

    def condition(self, loops):
        """Differs from lane to lane, and from round to round."""
        bits = self.rng.getrandbits(LANES)
        text = f"{bits}ULL >> (threadIdx.x + {' + '.join(loops) or 0}) % 64 & 1"

        def chosen(state):
            turn = sum(state[loop] for loop in loops)
            return (bits >> turn | bits << (LANES - turn)) & EVERY_LANE

        return text, chosen

    def statement(self, depth, loops, callees):
        kinds = [self.vote, self.vote, self.jump, self.call]
        kinds += [self.branch, self.branch, self.loop, self.block] if depth > 0 else []
        return self.rng.choice(kinds)(depth - 1, loops, callees)

    def vote(self, *_):
        def run(lanes, _):
            for lane in range(LANES):
                if lanes >> lane & 1:
                    self.logs[lane] = (self.logs[lane] * 31 + lanes) & EVERY_LANE
            return lanes

        return f"log = log * 31 + {self.vote_text};", run

    def call(self, _depth, _loops, callees):
        if not callees:
            return self.vote()
        callee = self.rng.choice(callees)
        return f"f{callee}(log);", lambda lanes, _: lanes and self.run(callee, lanes)

    def jump(self, _depth, loops, _callees):
        kind = self.rng.choice(("return", "break", "continue") if loops else ("return",))
        text, chosen = self.condition(loops)

        def run(lanes, state):
            state[kind, loops] |= lanes & chosen(state)
            return lanes & ~chosen(state)

        return f"if ({text}) {kind}; else;", run

    def branch(self, depth, loops, callees):
        text, chosen = self.condition(loops)
        (first, taken), (second, other) = (self.statement(depth, loops, callees) for _ in "ab")

        def run(lanes, state):
            return taken(lanes & chosen(state), state) | other(lanes & ~chosen(state), state)

        return f"if ({text}) {first} else {second}", run

    def loop(self, depth, loops, callees):
        counter = f"i{len(loops)}"
        inner = (*loops, counter)
        text, body = self.statement(depth, inner, callees)

        def run(lanes, state):
            left = 0
            for state[counter] in range(3):
                lanes = body(lanes, state) | state.pop(("continue", inner), 0)
                left |= state.pop(("break", inner), 0)
            return lanes | left

        head = self.rng.choice(("for (int @ = 0; @ < 3; ++@)", "for (int @ : {0, 1, 2})"))
        return f"{head.replace('@', counter)} {text}", run


class ConvergenceTest(TranslatorTestCase):
    def check_programs(self, seeds, prelude, vote):
        prelude = (
            f"{INCLUDE}#include <initializer_list>\nusing Log = unsigned long long;\n{prelude}"
        )
        for seed in seeds:
            with self.subTest(seed=seed):
                program = Program(random.Random(seed), vote)
                program.run(0, EVERY_LANE)
                self.assertGreater(len(set(program.logs)), 1)
                finished = self.output_of(prelude + program.text() + MAIN)
                self.assertEqual(list(map(int, finished.stdout.split())), program.logs)

    def test_votes_in_functions(self):
        self.check_programs(range(5, 11), "", "__ballot(1)")

    def test_votes_in_a_functor(self):
        functor = "struct Vote { __device__ Log operator()() const { return __ballot(1); } };\n"
        self.check_programs(range(11, 14), functor + "constexpr Vote vote;\n", "vote()")
