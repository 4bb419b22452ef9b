// SPDX-License-Identifier: MIT
// The bandwidth of device memory under the STREAM kernels (copy, scale, add, triad) and a dot
// product, beside hipMemcpyAsync. The inputs are whole numbers, so every result is exact.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"

using namespace hiplit;

constexpr unsigned kThreads = 256;
constexpr double kScalar = 3;

struct Copy {
  __host__ __device__ double operator()(double a, double) const { return a; }
};
struct Scale {
  __host__ __device__ double operator()(double a, double) const { return kScalar * a; }
};
struct Add {
  __host__ __device__ double operator()(double a, double b) const { return a + b; }
};
struct Triad {
  __host__ __device__ double operator()(double a, double b) const { return a + kScalar * b; }
};

// Two elements a thread make each access 16 bytes wide. An input that goes unused is not loaded.
template <typename Operation>
__global__ void apply(double2* out, const double2* a, const double2* b, size_t pairs) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i >= pairs) return;
  const double2 x = a[i], y = b[i];
  out[i] = make_double2(Operation()(x.x, y.x), Operation()(x.y, y.y));
}

// Leaves one partial sum for each block.
__global__ void dot(double* sums, const double2* a, const double2* b, size_t pairs) {
  __shared__ double partial[kThreads];
  double sum = 0;
  for (size_t i = blockIdx.x * kThreads + threadIdx.x; i < pairs; i += gridDim.x * kThreads) {
    const double2 x = a[i], y = b[i];
    sum += x.x * y.x + x.y * y.y;
  }
  partial[threadIdx.x] = sum;
  for (unsigned half = kThreads / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) partial[threadIdx.x] += partial[threadIdx.x + half];
  }
  if (threadIdx.x == 0) sums[blockIdx.x] = partial[0];
}

int main(int argc, char** argv) {
  Benchmark benchmark("array_kernels", argc, argv);
  const hipStream_t stream = benchmark.stream();
  const size_t pairs = (benchmark.size(256 * MiB) + sizeof(double2) - 1) / sizeof(double2);
  const size_t count = 2 * pairs, bytes = count * sizeof(double);

  const std::vector<int8_t> a = pattern<int8_t>(count, 1), b = pattern<int8_t>(count, 2);
  std::vector<double> expected(b.begin(), b.end());
  const PageBuffer<double> d_b(Memory::device, expected);
  expected.assign(a.begin(), a.end());
  const PageBuffer<double> d_a(Memory::device, expected);
  PageBuffer<double> d_out(Memory::device, count);
  const auto as_pairs = [](const Buffer<double>& array) {
    return static_cast<double2*>(array.address());
  };

  benchmark.measure(
      {{"hipMemcpyAsync"}, Timing::gated, read_and_written(bytes)}, leaves(d_out, expected), [&] {
        HIPCHECK(hipMemcpyAsync(d_out.data(), d_a.data(), bytes, hipMemcpyDeviceToDevice, stream));
      });
  const auto measure = [&](const char* name, auto operation, size_t arrays) {
    for (size_t i = 0; i < count; ++i) expected[i] = operation(a[i], b[i]);
    const size_t blocks = (pairs + kThreads - 1) / kThreads;
    benchmark.measure({{name}, Timing::gated, read_and_written(bytes, arrays)},
                      leaves(d_out, expected), [&] {
                        apply<decltype(operation)><<<blocks, kThreads, 0, stream>>>(
                            as_pairs(d_out), as_pairs(d_a), as_pairs(d_b), pairs);
                      });
  };
  measure("copy", Copy(), 2);
  measure("scale", Scale(), 2);
  measure("add", Add(), 3);
  measure("triad", Triad(), 3);

  const PageBuffer<double> d_sums(Memory::device,
                                  8 * device_attribute(hipDeviceAttributeMultiprocessorCount));
  benchmark.measure(
      {{"dot"}, Timing::gated, read_and_written(bytes)},
      [&] {
        dot<<<d_sums.size(), kThreads, 0, stream>>>(d_sums.data(), as_pairs(d_a), as_pairs(d_b),
                                                    pairs);
      },
      [&] {
        int64_t product = 0;
        for (size_t i = 0; i < count; ++i) product += a[i] * b[i];
        double total = 0;
        for (const double sum : d_sums.read()) total += sum;
        HIPASSERT_EQ(total, product);
      });
  benchmark.finish();
}
