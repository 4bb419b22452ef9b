// SPDX-License-Identifier: MIT
// The speed of two- and three-dimensional copies in every form. Rows of 1042 bytes stand beside
// rows of 1024, because a pitch that is no multiple of 4 has made ROCm's uploads 75 times slower.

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

static hip_Memcpy2D describe_2d(const Route& route, const Buffer<>& to, const Buffer<>& from,
                                size_t width, size_t pitch) {
  hip_Memcpy2D copy = {};
  copy.srcMemoryType = route.from == Memory::device ? kDriverDevice : kDriverHost;
  copy.dstMemoryType = route.to == Memory::device ? kDriverDevice : kDriverHost;
  // The memory type says which address of each pair counts.
  copy.srcHost = from.data();
  copy.srcDevice = from.device_ptr();
  copy.dstHost = to.data();
  copy.dstDevice = to.device_ptr();
  copy.srcPitch = copy.dstPitch = pitch;
  copy.WidthInBytes = width;
  copy.Height = to.size() / pitch;
  return copy;
}

static hipMemcpy3DParms describe_3d(const Route& route, const Buffer<>& to, const Buffer<>& from,
                                    size_t width, size_t pitch) {
  const size_t rows = to.size() / pitch, depth = rows % 4 == 0 ? 4 : 1, height = rows / depth;
  hipMemcpy3DParms copy = {};
  copy.srcPtr = make_hipPitchedPtr(from.data(), pitch, width, height);
  copy.dstPtr = make_hipPitchedPtr(to.data(), pitch, width, height);
  copy.extent = make_hipExtent(width, height, depth);
  copy.kind = route.kind;
  return copy;
}

static void measure_forms(Benchmark& benchmark, size_t bytes) {
  const size_t width = row_width(bytes), pitch = width + 512, rows = bytes / width;
  const std::vector<unsigned char> values = pattern(pitch * rows);
  const std::vector<unsigned char> expected = with_poisoned_padding(values, width, pitch);

  for (const Route& route : kRoutes) {
    const PageBuffer<> from(route.from, values);
    PageBuffer<> to(route.to, values.size());
    const hip_Memcpy2D plane = describe_2d(route, to, from, width, pitch);
    const hipMemcpy3DParms volume = describe_3d(route, to, from, width, pitch);

    const auto form = [&](const char* function, Timing timing, Work copy) {
      benchmark.measure({{function, route.name}, timing, traffic(route, bytes)},
                        leaves(to, expected), copy);
    };
    const Timing blocking = Timing::completion, queued = asynchronous_timing(route);
    form("hipMemcpy2D", blocking, [&] {
      HIPCHECK(hipMemcpy2D(to.data(), pitch, from.data(), pitch, width, rows, route.kind));
    });
    form("hipMemcpy2DAsync", queued, [&](hipStream_t stream) {
      HIPCHECK(
          hipMemcpy2DAsync(to.data(), pitch, from.data(), pitch, width, rows, route.kind, stream));
    });
    form("hipMemcpyParam2D", blocking, [&] { HIPCHECK(hipMemcpyParam2D(&plane)); });
    form("hipMemcpyParam2DAsync", queued,
         [&](hipStream_t stream) { HIPCHECK(hipMemcpyParam2DAsync(&plane, stream)); });
    form("hipMemcpy3D", blocking, [&] { HIPCHECK(hipMemcpy3D(&volume)); });
    form("hipMemcpy3DAsync", queued,
         [&](hipStream_t stream) { HIPCHECK(hipMemcpy3DAsync(&volume, stream)); });
  }
}

// From rows that lie end to end on the host, as an image's do, to aligned rows on the device.
static void measure_row_width(Benchmark& benchmark, const Route& route, size_t width) {
  constexpr size_t kRows = 1024, kDevicePitch = 1536;
  const std::vector<unsigned char> values = pattern(width * kRows);
  std::vector<unsigned char> expected = poisoned(kDevicePitch * kRows);
  for (size_t row = 0; row < kRows; ++row)
    memcpy(&expected[row * kDevicePitch], &values[row * width], width);
  const PageBuffer<> from(route.from, values);
  PageBuffer<> to(route.to, expected.size());

  benchmark.measure({{numbered("row_bytes", width).characters, route.name},
                     Timing::completion,
                     payload(values.size())},
                    leaves(to, expected), [&] {
                      HIPCHECK(hipMemcpy2D(to.data(), kDevicePitch, from.data(), width, width,
                                           kRows, route.kind));
                    });
}

int main(int argc, char** argv) {
  Benchmark benchmark("memcpy_pitched", argc, argv);
  for (const size_t bytes : small_medium_large(benchmark)) measure_forms(benchmark, bytes);
  for (const Route& route : {kPageableUpload, kPinnedUpload}) {
    for (const size_t width : {1024, 1042}) measure_row_width(benchmark, route, width);
  }
  benchmark.finish();
}
