// SPDX-License-Identifier: MIT
// The cost of each form of launch, with no arguments and with 16, 256 and 4080 bytes of them: to
// submit one, to see it finish, and on the device.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"

using namespace hiplit;

// Each launch adds to this, so one that is dropped or gets the wrong arguments shows.
__device__ unsigned d_total;

#ifdef __HIP_PLATFORM_NVIDIA__
constexpr Timing kCooperativeTiming = Timing::gated;
#else
// AMD moves a cooperative launch to a queue of its own, which may block the host: no gate.
constexpr Timing kCooperativeTiming = Timing::events;
#endif

template <size_t Size>
struct Arguments {
  unsigned char bytes[Size];
};

__global__ void add_one() { ++d_total; }

template <size_t Size>
__global__ void add_last(Arguments<Size> arguments) {
  d_total += arguments.bytes[Size - 1];
}

static void measure(Benchmark& benchmark, const char* form, size_t size, unsigned step,
                    Timing on_device, Work launch) {
  const detail::Text arguments = numbered("arguments", size);
  const auto in_mode = [&](const char* mode, Timing timing) {
    unsigned expected = 0, total = 0;
    HIPCHECK(hipMemcpyToSymbol(HIP_SYMBOL(d_total), &total, sizeof total));
    const auto counted_launch = [&](hipStream_t stream) {
      launch(0, stream);
      expected += step;
    };
    benchmark.measure({{mode, form, arguments.characters}, timing}, counted_launch, [&] {
      HIPCHECK(hipMemcpyFromSymbol(&total, HIP_SYMBOL(d_total), sizeof total));
      HIPASSERT_EQ(total, expected);
    });
  };
  in_mode("submit", Timing::host);
  in_mode("finish", Timing::completion);
  in_mode("on_device", on_device);
}

// The forms that take a kernel's address, and an array of pointers to its arguments.
static void measure_by_address(Benchmark& benchmark, const void* kernel, void** arguments,
                               size_t size, unsigned step) {
  measure(benchmark, "hipLaunchKernel", size, step, Timing::gated, [&](hipStream_t stream) {
    HIPCHECK(hipLaunchKernel(kernel, dim3(1), dim3(1), arguments, 0, stream));
  });
#ifdef __HIP_PLATFORM_AMD__
  measure(benchmark, "hipExtLaunchKernel", size, step, Timing::gated, [&](hipStream_t stream) {
    HIPCHECK(
        hipExtLaunchKernel(kernel, dim3(1), dim3(1), arguments, 0, stream, nullptr, nullptr, 0));
  });
#endif
  if (device_attribute(hipDeviceAttributeCooperativeLaunch) == 0) {
    benchmark.skip(
        {{"hipLaunchCooperativeKernel", numbered("arguments", size).characters}, Timing::host},
        "the device has no cooperative launch");
    return;
  }
  measure(benchmark, "hipLaunchCooperativeKernel", size, step, kCooperativeTiming,
          [&](hipStream_t stream) {
            HIPCHECK(hipLaunchCooperativeKernel(kernel, dim3(1), dim3(1), arguments, 0, stream));
          });
}

template <size_t Size>
static void measure_with_arguments(Benchmark& benchmark) {
  constexpr unsigned kStep = 7;
  Arguments<Size> arguments = {};
  arguments.bytes[Size - 1] = kStep;
  void* pointers[] = {&arguments};
  measure(benchmark, "chevrons", Size, kStep, Timing::gated,
          [&](hipStream_t stream) { add_last<Size><<<1, 1, 0, stream>>>(arguments); });
  measure_by_address(benchmark, reinterpret_cast<const void*>(add_last<Size>), pointers, Size,
                     kStep);
}

int main(int argc, char** argv) {
  Benchmark benchmark("kernel_launch", argc, argv);

  measure(benchmark, "chevrons", 0, 1, Timing::gated,
          [&](hipStream_t stream) { add_one<<<1, 1, 0, stream>>>(); });
  measure_by_address(benchmark, reinterpret_cast<const void*>(add_one), nullptr, 0, 1);
  measure_with_arguments<16>(benchmark);
  measure_with_arguments<256>(benchmark);
  measure_with_arguments<4080>(benchmark);
  benchmark.finish();
}
