// SPDX-License-Identifier: MIT
// The intrinsics that count, find, reverse, shift and permute bits agree with plain loops, for
// zero, every single bit and patterned words.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "math_check.h"
#include "test_common.h"

using namespace hiplit;

struct Results {
  int popc, popcll, clz, clzll, ffs, ffsll;
  unsigned brev, byte_perm, funnel_left, funnel_right, funnel_left_clamped, funnel_right_clamped;
  unsigned long long brevll;
};

__global__ void compute(Results* results, const uint64_t* words, const unsigned* controls) {
  const uint64_t word = words[threadIdx.x];
  const unsigned low = word, high = word >> 32, control = controls[threadIdx.x];
  Results& r = results[threadIdx.x];
  r.popc = __popc(low);
  r.popcll = __popcll(word);
  r.clz = __clz(low);
  r.clzll = __clzll(word);
  r.ffs = __ffs(static_cast<int>(low));
  r.ffsll = __ffsll(static_cast<long long>(word));
  r.brev = __brev(low);
  r.brevll = __brevll(word);
  r.byte_perm = __byte_perm(low, high, control & 0x7777);
  r.funnel_left = __funnelshift_l(low, high, control % 64);
  r.funnel_right = __funnelshift_r(low, high, control % 64);
  r.funnel_left_clamped = __funnelshift_lc(low, high, control % 64);
  r.funnel_right_clamped = __funnelshift_rc(low, high, control % 64);
}

void check_bits(uint64_t word, int width, int count, int leading_zeros, int first_set,
                uint64_t reversed) {
  int set = 0, lowest = -1, highest = -1;
  for (int bit = 0; bit < width; ++bit) {
    HIPASSERT_EQ(reversed >> (width - 1 - bit) & 1, word >> bit & 1);
    if ((word >> bit & 1) == 0) continue;
    if (set++ == 0) lowest = bit;
    highest = bit;
  }
  HIPASSERT_EQ(count, set);
  HIPASSERT_EQ(leading_zeros, width - 1 - highest);
  HIPASSERT_EQ(first_set, lowest + 1);
}

int main(int argc, char** argv) {
  init(argc, argv);
  std::vector<uint64_t> words = pattern<uint64_t>(kSamples);
  for (int bit = 0; bit < 64; ++bit) words[bit] = uint64_t{1} << bit;
  words[64] = 0;
  words[65] = ~uint64_t{0};
  const std::vector<unsigned> controls = pattern<unsigned>(kSamples, 2);
  const std::vector<Results> results = evaluate(compute, words, controls);

  for (size_t i = 0; i < kSamples; ++i) {
    const uint64_t word = words[i];
    const Results& r = results[i];
    describe("word 0x%016llx, control 0x%08x", static_cast<unsigned long long>(word), controls[i]);
    check_bits(word, 32, r.popc, r.clz, r.ffs, r.brev);
    check_bits(word, 64, r.popcll, r.clzll, r.ffsll, r.brevll);
    for (int byte = 0; byte < 4; ++byte) {
      HIPASSERT_EQ(r.byte_perm >> 8 * byte & 0xFF,
                   word >> 8 * (controls[i] >> 4 * byte & 7) & 0xFF);
    }
    const unsigned wrapped = controls[i] % 32, clamped = controls[i] % 64 < 32 ? wrapped : 32;
    HIPASSERT_EQ(r.funnel_left, word << wrapped >> 32);
    HIPASSERT_EQ(r.funnel_right, unsigned(word >> wrapped));
    HIPASSERT_EQ(r.funnel_left_clamped, word << clamped >> 32);
    HIPASSERT_EQ(r.funnel_right_clamped, unsigned(word >> clamped));
  }
  passed();
}
