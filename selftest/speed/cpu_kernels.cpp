// SPDX-License-Identifier: MIT
// Times kernels of several shapes, each beside a plain one-thread loop that does the same job and
// whose result it must match. The ratio carries over from one machine to another.
//
//   ./hiplit cc --platform cpu -O2 selftest/speed/cpu_kernels.cpp -o kernels && ./kernels [SHAPE]
#include <hip/hip_runtime.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <vector>

constexpr unsigned kThreads = 256, kEdge = 16, kBins = 256;

__device__ unsigned global_x() { return blockIdx.x * blockDim.x + threadIdx.x; }
__device__ unsigned global_y() { return blockIdx.y * blockDim.y + threadIdx.y; }

__global__ void count_launch(float* out, float number) { out[0] = number; }

__global__ void scale_and_shift(const float* in, float* out, unsigned count) {
  const unsigned i = global_x();
  if (i < count) out[i] = 3 * in[i] - 2;
}

__global__ void grid_stride_copy(const float* in, float* out, unsigned count) {
  for (unsigned i = global_x(); i < count; i += gridDim.x * blockDim.x) out[i] = in[i];
}

__global__ void tree_sum(const float* in, float* out) {
  __shared__ float sums[kThreads];
  sums[threadIdx.x] = in[global_x()];
  for (unsigned active = kThreads / 2; active != 0; active /= 2) {
    __syncthreads();
    if (threadIdx.x < active) sums[threadIdx.x] += sums[threadIdx.x + active];
  }
  if (threadIdx.x == 0) out[blockIdx.x] = sums[0];
}

__global__ void shuffle_sum(const float* in, float* out) {
  float sum = in[global_x()];
  for (unsigned distance = 16; distance != 0; distance /= 2) sum += __shfl_down(sum, distance, 32);
  if (threadIdx.x % 32 == 0) out[global_x() / 32] = sum;
}

__global__ void tiled_transpose(const float* in, float* out, unsigned side) {
  __shared__ float tile[kEdge][kEdge];
  tile[threadIdx.x][threadIdx.y] = in[global_y() * side + global_x()];
  __syncthreads();
  const unsigned row = blockIdx.x * kEdge + threadIdx.y, column = blockIdx.y * kEdge + threadIdx.x;
  out[row * side + column] = tile[threadIdx.y][threadIdx.x];
}

__global__ void tiled_product(const float* a, const float* b, float* out, unsigned side) {
  __shared__ float a_tile[kEdge][kEdge], b_tile[kEdge][kEdge];
  const unsigned x = threadIdx.x, y = threadIdx.y;
  float sum = 0;
  for (unsigned start = 0; start < side; start += kEdge) {
    a_tile[y][x] = a[global_y() * side + start + x];
    b_tile[y][x] = b[(start + y) * side + global_x()];
    __syncthreads();
    for (unsigned k = 0; k < kEdge; ++k) sum += a_tile[y][k] * b_tile[k][x];
    __syncthreads();
  }
  out[global_y() * side + global_x()] = sum;
}

__global__ void block_scan(const float* in, float* out) {
  __shared__ float totals[kThreads];
  totals[threadIdx.x] = in[global_x()];
  for (unsigned distance = 1; distance < kThreads; distance *= 2) {
    __syncthreads();
    const float earlier = threadIdx.x >= distance ? totals[threadIdx.x - distance] : 0;
    __syncthreads();
    totals[threadIdx.x] += earlier;
  }
  out[global_x()] = totals[threadIdx.x];
}

__global__ void histogram(const float* in, float* out, unsigned count) {
  __shared__ unsigned bins[kBins];
  bins[threadIdx.x] = 0;
  __syncthreads();
  const unsigned each = count / gridDim.x;
  for (unsigned i = threadIdx.x; i < each; i += blockDim.x) {
    atomicAdd(&bins[static_cast<unsigned>(in[blockIdx.x * each + i])], 1U);
  }
  __syncthreads();
  atomicAdd(&out[threadIdx.x], static_cast<float>(bins[threadIdx.x]));
}

__host__ __device__ float five_points(const float* in, unsigned x, unsigned y, unsigned side) {
  const unsigned i = y * side + x;
  if (x == 0 || y == 0 || x == side - 1 || y == side - 1) return in[i];
  return in[i - side] + in[i - 1] - 4 * in[i] + in[i + 1] + in[i + side];
}

__global__ void stencil(const float* in, float* out, unsigned side) {
  out[global_y() * side + global_x()] = five_points(in, global_x(), global_y(), side);
}

namespace {

void check(hipError_t status) {
  if (status == hipSuccess) return;
  std::printf("HIP failed: %s\n", hipGetErrorName(status));
  std::exit(1);
}

double median_microseconds(const std::function<void()>& work) {
  double times[7];
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    work();
    time =
        std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
  }
  std::sort(std::begin(times), std::end(times));
  return times[3];
}

struct Shape {
  const char* name;
  unsigned outputs;
  std::function<void()> launch, loop;
};

}  // namespace

int main(int argc, char** argv) {
  constexpr unsigned kLarge = 1 << 24, kSmall = 1 << 20, kSide = 2048, kFactorSide = 256;
  constexpr unsigned kLaunches = 1000;
  // Whole numbers, small enough that every sum is exact in any order.
  std::vector<float> in(kLarge), expected(kLarge), actual(kLarge);
  for (unsigned i = 0; i < kLarge; ++i) in[i] = static_cast<float>(i % 65521 * 31 % 251);
  float *d_in, *d_out;
  check(hipMalloc(&d_in, kLarge * sizeof(float)));
  check(hipMalloc(&d_out, kLarge * sizeof(float)));
  check(hipMemcpy(d_in, in.data(), kLarge * sizeof(float), hipMemcpyHostToDevice));

  const dim3 tile(kEdge, kEdge), tiles(kSide / kEdge, kSide / kEdge);
  const dim3 factor_tiles(kFactorSide / kEdge, kFactorSide / kEdge);
  const auto sum_runs_of = [&](unsigned length) {
    for (unsigned run = 0; run < kSmall / length; ++run) {
      float sum = 0;
      for (unsigned i = 0; i < length; ++i) sum += in[run * length + i];
      expected[run] = sum;
    }
  };

  const Shape shapes[] = {
      {"launches", 1,
       [&] {
         for (unsigned i = 1; i <= kLaunches; ++i) {
           count_launch<<<1, 1>>>(d_out, i);
           check(hipDeviceSynchronize());
         }
       },
       [&] {
         // Reading the clock stands for the least that a call can cost.
         for (unsigned i = 1; i <= kLaunches; ++i) std::chrono::steady_clock::now();
         expected[0] = kLaunches;
       }},
      {"elementwise", kLarge,
       [&] { scale_and_shift<<<kLarge / kThreads, kThreads>>>(d_in, d_out, kLarge); },
       [&] {
         for (unsigned i = 0; i < kLarge; ++i) expected[i] = 3 * in[i] - 2;
       }},
      {"grid_stride", kLarge, [&] { grid_stride_copy<<<512, kThreads>>>(d_in, d_out, kLarge); },
       [&] { expected = in; }},
      {"tree_sum", kSmall / kThreads,
       [&] { tree_sum<<<kSmall / kThreads, kThreads>>>(d_in, d_out); },
       [&] { sum_runs_of(kThreads); }},
      {"shuffle_sum", kSmall / 32,
       [&] { shuffle_sum<<<kSmall / kThreads, kThreads>>>(d_in, d_out); },
       [&] { sum_runs_of(32); }},
      {"transpose", kSide * kSide, [&] { tiled_transpose<<<tiles, tile>>>(d_in, d_out, kSide); },
       [&] {
         for (unsigned i = 0; i < kSide * kSide; ++i)
           expected[i % kSide * kSide + i / kSide] = in[i];
       }},
      {"product", kFactorSide * kFactorSide,
       [&] { tiled_product<<<factor_tiles, tile>>>(d_in, d_in + kSmall, d_out, kFactorSide); },
       [&] {
         for (unsigned i = 0; i < kFactorSide * kFactorSide; ++i) {
           const float *row = &in[i - i % kFactorSide], *column = &in[kSmall + i % kFactorSide];
           float sum = 0;
           for (unsigned k = 0; k < kFactorSide; ++k) sum += row[k] * column[k * kFactorSide];
           expected[i] = sum;
         }
       }},
      {"scan", kSmall, [&] { block_scan<<<kSmall / kThreads, kThreads>>>(d_in, d_out); },
       [&] {
         float total = 0;
         for (unsigned i = 0; i < kSmall; ++i) {
           expected[i] = total = in[i] + (i % kThreads == 0 ? 0 : total);
         }
       }},
      {"histogram", kBins,
       [&] {
         check(hipMemsetAsync(d_out, 0, kBins * sizeof(float)));
         histogram<<<1024, kBins>>>(d_in, d_out, kLarge);
       },
       [&] {
         unsigned bins[kBins] = {};
         for (const float value : in) ++bins[static_cast<unsigned>(value)];
         std::copy(bins, bins + kBins, expected.begin());
       }},
      {"stencil", kSide * kSide, [&] { stencil<<<tiles, tile>>>(d_in, d_out, kSide); },
       [&] {
         for (unsigned i = 0; i < kSide * kSide; ++i) {
           expected[i] = five_points(in.data(), i % kSide, i / kSide, kSide);
         }
       }},
  };

  int measured = 0;
  for (const Shape& shape : shapes) {
    if (argc > 1 && std::strcmp(argv[1], shape.name) != 0) continue;
    const size_t bytes = shape.outputs * sizeof(float);
    check(hipMemset(d_out, 0xff, bytes));
    const double kernel_time = median_microseconds([&] {
      shape.launch();
      check(hipDeviceSynchronize());
    });
    const double loop_time = median_microseconds(shape.loop);
    check(hipMemcpy(actual.data(), d_out, bytes, hipMemcpyDeviceToHost));
    if (std::memcmp(actual.data(), expected.data(), bytes) != 0) {
      std::printf("%s: the kernel and the loop disagree\n", shape.name);
      return 1;
    }
    std::printf("%-12s kernel %9.0f us   loop %9.0f us   ratio %6.2f\n", shape.name, kernel_time,
                loop_time, kernel_time / loop_time);
    ++measured;
  }
  check(hipFree(d_in));
  check(hipFree(d_out));
  std::puts(measured != 0 ? "PASSED" : "There is no shape of that name.");
  return measured != 0 ? 0 : 2;
}
