// SPDX-License-Identifier: MIT
// A matrix product that stages tiles in shared memory is exact for sides that are not multiples of
// the tile.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kTile = 16;
constexpr unsigned kRows = 45, kInner = 70, kColumns = 51;

// c = a * b. A block reads each element once from global memory, and uses it kTile times.
__global__ void multiply(float* c, const float* a, const float* b) {
  __shared__ float a_tile[kTile][kTile];
  __shared__ float b_tile[kTile][kTile];
  const unsigned x = threadIdx.x, y = threadIdx.y;
  const unsigned row = blockIdx.y * kTile + y, column = blockIdx.x * kTile + x;

  float sum = 0;
  for (unsigned start = 0; start < kInner; start += kTile) {
    a_tile[y][x] = row < kRows && start + x < kInner ? a[row * kInner + start + x] : 0;
    b_tile[y][x] = start + y < kInner && column < kColumns ? b[(start + y) * kColumns + column] : 0;
    __syncthreads();
    for (unsigned k = 0; k < kTile; ++k) sum += a_tile[y][k] * b_tile[k][x];
    __syncthreads();
  }
  if (row < kRows && column < kColumns) c[row * kColumns + column] = sum;
}

// Small whole numbers keep every sum exact, however the compiler orders or fuses it.
static std::vector<float> matrix(size_t count, unsigned seed) {
  const std::vector<unsigned char> bytes = pattern(count, seed);
  return {bytes.begin(), bytes.end()};
}

int main(int argc, char** argv) {
  init(argc, argv);

  const std::vector<float> a = matrix(kRows * kInner, 1), b = matrix(kInner * kColumns, 2);
  const Buffer<float> d_a(Memory::device, a);
  const Buffer<float> d_b(Memory::device, b);
  const Buffer<float> d_c(Memory::device, kRows * kColumns);

  const dim3 grid((kColumns + kTile - 1) / kTile, (kRows + kTile - 1) / kTile);
  multiply<<<grid, dim3(kTile, kTile)>>>(d_c.data(), d_a.data(), d_b.data());
  HIPCHECK(hipGetLastError());

  HIPASSERT_ARRAY(d_c, generate(kRows * kColumns, [&](size_t i) {
                    float sum = 0;
                    for (size_t k = 0; k < kInner; ++k)
                      sum += a[i / kColumns * kInner + k] * b[k * kColumns + i % kColumns];
                    return sum;
                  }));
  passed();
}
