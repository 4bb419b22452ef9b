// SPDX-License-Identifier: MIT
// The speed of every form of one-dimensional copy, between every kind of memory that it takes.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"
#include "copy_routes.h"

using namespace hiplit;

static void measure(Benchmark& benchmark, const Route& route,
                    const std::vector<unsigned char>& values) {
  const size_t bytes = values.size();
  const PageBuffer<> from(route.from, values);
  PageBuffer<> to(route.to, bytes);

  const auto form = [&](const char* function, Timing timing, Work copy) {
    benchmark.measure({{function, route.name}, timing, traffic(route, bytes)}, leaves(to, values),
                      copy);
  };
  const Timing blocking = Timing::completion, queued = asynchronous_timing(route);

  form("hipMemcpy", blocking,
       [&] { HIPCHECK(hipMemcpy(to.data(), from.data(), bytes, route.kind)); });
  form("hipMemcpyWithStream", blocking, [&](hipStream_t stream) {
    HIPCHECK(hipMemcpyWithStream(to.data(), from.data(), bytes, route.kind, stream));
  });
  form("hipMemcpyAsync", queued, [&](hipStream_t stream) {
    HIPCHECK(hipMemcpyAsync(to.data(), from.data(), bytes, route.kind, stream));
  });

  // The forms that name their direction. hipMemcpyHtoDAsync has a program of its own.
  if (route.kind == hipMemcpyHostToDevice) {
    form("hipMemcpyHtoD", blocking,
         [&] { HIPCHECK(hipMemcpyHtoD(to.device_ptr(), from.data(), bytes)); });
  } else if (route.kind == hipMemcpyDeviceToHost) {
    form("hipMemcpyDtoH", blocking,
         [&] { HIPCHECK(hipMemcpyDtoH(to.data(), from.device_ptr(), bytes)); });
    form("hipMemcpyDtoHAsync", queued, [&](hipStream_t stream) {
      HIPCHECK(hipMemcpyDtoHAsync(to.data(), from.device_ptr(), bytes, stream));
    });
  } else if (route.kind == hipMemcpyDeviceToDevice) {
    form("hipMemcpyDtoD", blocking,
         [&] { HIPCHECK(hipMemcpyDtoD(to.device_ptr(), from.device_ptr(), bytes)); });
    form("hipMemcpyDtoDAsync", queued, [&](hipStream_t stream) {
      HIPCHECK(hipMemcpyDtoDAsync(to.device_ptr(), from.device_ptr(), bytes, stream));
    });
  }
}

int main(int argc, char** argv) {
  Benchmark benchmark("memcpy_linear", argc, argv);
  for (const size_t bytes : small_medium_large(benchmark)) {
    const std::vector<unsigned char> values = pattern(bytes);
    for (const Route& route : kRoutes) measure(benchmark, route, values);
  }
  benchmark.finish();
}
