// SPDX-License-Identifier: MIT
// Kernel arguments of every size and alignment arrive unchanged, up to a structure of nearly 4 KiB,
// and each thread has its own copy.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

struct alignas(16) Aligned {
  char tag;
  double number;
};
struct ThreeBytes {
  unsigned char bytes[3];
};
constexpr unsigned kLargeWords = 900;
struct Large {
  unsigned words[kLargeWords];
};

// The order of the parameters forces padding between most of them.
__global__ void mixed(signed char a, double b, short c, long long d, bool e, float f, ThreeBytes g,
                      Aligned h, unsigned char i, double* out) {
  *out++ = a;
  *out++ = b;
  *out++ = c;
  *out++ = d;
  *out++ = e;
  *out++ = f;
  for (const unsigned char byte : g.bytes) *out++ = byte;
  *out++ = h.tag;
  *out++ = h.number;
  *out = i;
}

// If threads shared `out` or `addend`, their changes would add up.
__global__ void large(unsigned* out, Large argument, unsigned addend) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  out += i;
  addend += i;
  *out = argument.words[i] + addend;
}

int main(int argc, char** argv) {
  init(argc, argv);

  constexpr long long kWide = -0x123456789ABLL;
  const std::vector<double> expected = {-5, 0.1, -300, kWide, 1, 2.5, 11, 12, 13, 'x', 1e100, 200};
  const Buffer<double> d_echo(Memory::device, expected.size());
  mixed<<<1, 1>>>(-5, 0.1, -300, kWide, true, 2.5F, ThreeBytes{{11, 12, 13}}, Aligned{'x', 1e100},
                  200, d_echo.data());
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_echo, expected);

  Large argument;
  fill_pattern(&argument, sizeof argument, 1);
  const Buffer<unsigned> d_words(Memory::device, kLargeWords);
  large<<<kLargeWords / 100, 100>>>(d_words.data(), argument, 7);
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_words,
                  generate(kLargeWords, [&](unsigned i) { return argument.words[i] + 7 + i; }));
  passed();
}
