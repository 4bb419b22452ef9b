// SPDX-License-Identifier: MIT
// hipMemcpy2DAsync and hipMemcpy3DAsync return at once and copy when their stream's turn comes.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_order.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kWidth = 512, kHeight = 6, kDepth = 3, kBytes = kWidth * kHeight * kDepth;

int main(int argc, char** argv) {
  init(argc, argv);
  for (const Route& route : kAsyncRoutes) {
    const Buffer<> source(route.from, kBytes), destination(route.to, kBytes);

    describe("hipMemcpy2DAsync from %s to %s memory", name(route.from), name(route.to));
    check_copy_order(source, destination, [&](hipStream_t stream) {
      // In two halves, so that a runtime cannot treat it as a linear copy.
      for (const size_t x : {size_t{0}, kWidth / 2}) {
        HIPCHECK(hipMemcpy2DAsync(destination.data() + x, kWidth, source.data() + x, kWidth,
                                  kWidth / 2, kHeight * kDepth, route.kind(), stream));
      }
    });

    describe("hipMemcpy3DAsync from %s to %s memory", name(route.from), name(route.to));
    check_copy_order(source, destination, [&](hipStream_t stream) {
      hipMemcpy3DParms copy = {};
      copy.srcPtr = make_hipPitchedPtr(source.data(), kWidth, kWidth, kHeight);
      copy.dstPtr = make_hipPitchedPtr(destination.data(), kWidth, kWidth, kHeight);
      copy.extent = make_hipExtent(kWidth, kHeight, kDepth);
      copy.kind = route.kind();
      HIPCHECK(hipMemcpy3DAsync(&copy, stream));
      // The call has taken what it needs from the structure.
      copy = {};
    });
  }
  passed();
}
