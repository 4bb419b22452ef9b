// SPDX-License-Identifier: MIT
// The speed of every form of copy to and from a hipArray, whose layout is the device's own.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"
#include "copy_routes.h"
#include "hip_versions.h"

using namespace hiplit;

// A one-dimensional array has a height of 0.
static hipArray_t make_array(size_t width, size_t height) {
  const hipChannelFormatDesc format = hipCreateChannelDesc<unsigned char>();
  hipArray_t array = nullptr;
  HIPCHECK(hipMallocArray(&array, &format, width, height, hipArrayDefault));
  return array;
}

static void measure(Benchmark& benchmark, const Route& route, size_t bytes, bool one_dimension) {
  const size_t width = one_dimension ? bytes : row_width(bytes), rows = bytes / width;
  const hipArray_t array = make_array(width, one_dimension ? 0 : rows);
  const std::vector<unsigned char> values = pattern(bytes);
  const auto store = [&](const std::vector<unsigned char>& contents) {
    HIPCHECK(hipMemcpy2DToArray(array, 0, 0, contents.data(), width, width, rows,
                                hipMemcpyHostToDevice));
  };
  const Timing blocking = Timing::completion, queued = asynchronous_timing(route);

  if (route.to == Memory::device) {
    const PageBuffer<> from(route.from, values);
    const auto form = [&](const char* function, Timing timing, Work copy) {
      std::vector<unsigned char> found = poisoned(bytes);
      store(found);
      benchmark.measure({{function, route.name}, timing, traffic(route, bytes)}, copy, [&] {
        HIPCHECK(hipMemcpy2DFromArray(found.data(), width, array, 0, 0, width, rows,
                                      hipMemcpyDeviceToHost));
        HIPASSERT_ARRAY(found, values);
      });
    };
    if (one_dimension) {
      form("hipMemcpyHtoA", blocking,
           [&] { HIPCHECK(hipMemcpyHtoA(array, 0, from.data(), bytes)); });
    } else {
      form("hipMemcpy2DToArray", blocking, [&] {
        HIPCHECK(hipMemcpy2DToArray(array, 0, 0, from.data(), width, width, rows, route.kind));
      });
      form("hipMemcpy2DToArrayAsync", queued, [&](hipStream_t stream) {
        HIPCHECK(hipMemcpy2DToArrayAsync(array, 0, 0, from.data(), width, width, rows, route.kind,
                                         stream));
      });
    }
  }

  if (route.from == Memory::device) {
    store(values);
    PageBuffer<> to(route.to, bytes);
    const auto form = [&](const char* function, Timing timing, Work copy) {
      benchmark.measure({{function, route.name}, timing, traffic(route, bytes)}, leaves(to, values),
                        copy);
    };
    if (one_dimension) {
      form("hipMemcpyAtoH", blocking, [&] { HIPCHECK(hipMemcpyAtoH(to.data(), array, 0, bytes)); });
    } else {
      form("hipMemcpy2DFromArray", blocking, [&] {
        HIPCHECK(hipMemcpy2DFromArray(to.data(), width, array, 0, 0, width, rows, route.kind));
      });
      form("hipMemcpy2DFromArrayAsync", queued, [&](hipStream_t stream) {
        HIPCHECK(hipMemcpy2DFromArrayAsync(to.data(), width, array, 0, 0, width, rows, route.kind,
                                           stream));
      });
    }
  }
  HIPCHECK(hipFreeArray(array));
}

int main(int argc, char** argv) {
  Benchmark benchmark("memcpy_array", argc, argv);
  require_arrays();

  for (const Route& route :
       {kPageableUpload, kPinnedUpload, kPageableDownload, kPinnedDownload, kOnDevice}) {
    for (const size_t bytes : small_medium_large(benchmark))
      measure(benchmark, route, bytes, false);
    // A one-dimensional array is limited to 16 Ki elements on AMD.
    if (route.kind != hipMemcpyDeviceToDevice) measure(benchmark, route, 4 * KiB, true);
  }
  benchmark.finish();
}
