// SPDX-License-Identifier: MIT
// A stream that waits on a value ignores the bits outside its mask.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipStreamWaitValue32 && hipStreamWaitValue64 && !nvidia -- CUDA has no mask
 * HIT_END
 */

#include "signal_word.h"
#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;
  SignalWord word;

  describe("32 bits");
  word.store(0xF10);
  HIPCHECK(hipStreamWaitValue32(stream, word.data(), 0x20, hipStreamWaitValueGte, 0xFF));
  word.check_blocks_until(stream, 0xF20);

  describe("64 bits");
  word.store(0x10000000F);
  HIPCHECK(
      hipStreamWaitValue64(stream, word.data(), 0x200000000, hipStreamWaitValueEq, 0xF00000000));
  word.check_blocks_until(stream, 0x20000000F);
  passed();
}
