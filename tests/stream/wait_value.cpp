// SPDX-License-Identifier: MIT
// hipStreamWaitValue32 and hipStreamWaitValue64 hold a stream until a word in memory meets the
// chosen condition.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipStreamWaitValue32 && hipStreamWaitValue64
 * HIT_END
 */

#include "signal_word.h"
#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

struct Condition {
  const char* name;
  unsigned flag;
  uint32_t value, unmet, met;
};

// No other comparison both blocks on `unmet` and passes on `met`.
constexpr Condition kConditions[] = {
    {"at least, exceeded", hipStreamWaitValueGte, 0x16, 0x15, 0x20},
    {"at least, reached", hipStreamWaitValueGte, 0x16, 0x15, 0x16},
    {"equal", hipStreamWaitValueEq, 0x16, 0x17, 0x16},
    {"and", hipStreamWaitValueAnd, 0x16, 0x29, 0x02},
    {"nor", hipStreamWaitValueNor, 0x16, 0xFFFFFFE9, 0xFFFFFFE1}};

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  SignalWord word;

  for (const Condition& condition : kConditions) {
    describe("32 bits, %s", condition.name);
    word.store(condition.unmet);
    HIPCHECK(
        hipStreamWaitValue32(stream, word.data(), condition.value, condition.flag, UINT32_MAX));
    word.check_blocks_until(stream, condition.met);

    // The same numbers in the upper half, which a 32-bit comparison would miss.
    describe("64 bits, %s", condition.name);
    const uint64_t lower = condition.flag == hipStreamWaitValueNor ? UINT32_MAX : 0;
    const auto widen = [lower](uint64_t upper) { return upper << 32 | lower; };
    word.store(widen(condition.unmet));
    HIPCHECK(hipStreamWaitValue64(stream, word.data(), widen(condition.value), condition.flag,
                                  UINT64_MAX));
    word.check_blocks_until(stream, widen(condition.met));
  }
  passed();
}
