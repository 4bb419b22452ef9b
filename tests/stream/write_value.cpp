// SPDX-License-Identifier: MIT
// hipStreamWriteValue32 and hipStreamWriteValue64 write exactly their 4 or 8 bytes, in stream
// order.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipStreamWriteValue32 && hipStreamWriteValue64
 * HIT_END
 */

#include "buffers.h"
#include "stream_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  const Stream stream;

  for (const Memory memory : {Memory::pinned, Memory::device}) {
    describe("%s memory", name(memory));
    const Buffer<uint32_t> narrow(memory, 3);
    const Buffer<uint64_t> wide(memory, 3);
    std::vector<uint32_t> expected_narrow = poisoned<uint32_t>(3);
    std::vector<uint64_t> expected_wide = poisoned<uint64_t>(3);

    StreamHold hold(stream);
    HIPCHECK(hipStreamWriteValue32(stream, narrow.data() + 1, 0x12345678, 0));
    HIPCHECK(hipStreamWriteValue64(stream, wide.data() + 1, 0x1122334455667788, 0));
    if (memory == Memory::pinned) {
      hold.let_others_run();
      HIPASSERT_ARRAY(narrow, expected_narrow);
      HIPASSERT_ARRAY(wide, expected_wide);
    }
    hold.release();
    HIPCHECK(hipStreamSynchronize(stream));

    expected_narrow[1] = 0x12345678;
    expected_wide[1] = 0x1122334455667788;
    HIPASSERT_ARRAY(narrow, expected_narrow);
    HIPASSERT_ARRAY(wide, expected_wide);
  }
  passed();
}
