// SPDX-License-Identifier: MIT
// The speed of every form of fill, in device memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"
#include "copy_routes.h"

using namespace hiplit;

// The bytes differ, so that a fill with the wrong element size shows.
constexpr uint8_t kByte = 0x5A;
constexpr uint16_t kHalf = 0x1234;
constexpr int kWord = 0x12345678;

template <typename T>
static void measure_pair(Benchmark& benchmark, const char* blocking_name, const char* queued_name,
                         size_t bytes, Buffer<>& d_memory, const std::vector<T>& expected,
                         Work blocking, Work queued) {
  benchmark.measure({{blocking_name}, Timing::completion, payload(bytes)},
                    leaves(d_memory, expected), blocking);
  benchmark.measure({{queued_name}, Timing::gated, payload(bytes)}, leaves(d_memory, expected),
                    queued);
}

int main(int argc, char** argv) {
  Benchmark benchmark("memset", argc, argv);

  for (const size_t bytes : small_medium_large(benchmark)) {
    const size_t width = row_width(bytes), pitch = width + 512, rows = bytes / width;
    PageBuffer<> d_memory(Memory::device, pitch * rows);
    const hipDeviceptr_t address = d_memory.device_ptr();

    const std::vector<uint8_t> flat(bytes, kByte);
    measure_pair(
        benchmark, "hipMemset", "hipMemsetAsync", bytes, d_memory, flat,
        [&] { HIPCHECK(hipMemset(d_memory.data(), kByte, bytes)); },
        [&](hipStream_t stream) {
          HIPCHECK(hipMemsetAsync(d_memory.data(), kByte, bytes, stream));
        });
    measure_pair(
        benchmark, "hipMemsetD8", "hipMemsetD8Async", bytes, d_memory, flat,
        [&] { HIPCHECK(hipMemsetD8(address, kByte, bytes)); },
        [&](hipStream_t stream) { HIPCHECK(hipMemsetD8Async(address, kByte, bytes, stream)); });
    // These two count elements, not bytes.
    measure_pair(
        benchmark, "hipMemsetD16", "hipMemsetD16Async", bytes, d_memory,
        std::vector(bytes / 2, kHalf), [&] { HIPCHECK(hipMemsetD16(address, kHalf, bytes / 2)); },
        [&](hipStream_t stream) {
          HIPCHECK(hipMemsetD16Async(address, kHalf, bytes / 2, stream));
        });
    measure_pair(
        benchmark, "hipMemsetD32", "hipMemsetD32Async", bytes, d_memory,
        std::vector(bytes / 4, kWord), [&] { HIPCHECK(hipMemsetD32(address, kWord, bytes / 4)); },
        [&](hipStream_t stream) {
          HIPCHECK(hipMemsetD32Async(address, kWord, bytes / 4, stream));
        });

    const std::vector<uint8_t> padded =
        with_poisoned_padding(std::vector(pitch * rows, kByte), width, pitch);
    measure_pair(
        benchmark, "hipMemset2D", "hipMemset2DAsync", bytes, d_memory, padded,
        [&] { HIPCHECK(hipMemset2D(d_memory.data(), pitch, kByte, width, rows)); },
        [&](hipStream_t stream) {
          HIPCHECK(hipMemset2DAsync(d_memory.data(), pitch, kByte, width, rows, stream));
        });
    const size_t depth = rows % 4 == 0 ? 4 : 1;
    const hipPitchedPtr volume = make_hipPitchedPtr(d_memory.data(), pitch, width, rows / depth);
    const hipExtent extent = make_hipExtent(width, rows / depth, depth);
    measure_pair(
        benchmark, "hipMemset3D", "hipMemset3DAsync", bytes, d_memory, padded,
        [&] { HIPCHECK(hipMemset3D(volume, kByte, extent)); },
        [&](hipStream_t stream) { HIPCHECK(hipMemset3DAsync(volume, kByte, extent, stream)); });
  }
  benchmark.finish();
}
