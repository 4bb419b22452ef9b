// SPDX-License-Identifier: MIT
// A transpose through shared memory, which lets neighbouring threads both read and write
// neighbouring elements, is right for any shape.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kTile = 32, kRowsAtOnce = 8;

__global__ void transpose(int* out, const int* in, unsigned width, unsigned height) {
  // The spare column spreads each column of the tile over all the memory banks.
  __shared__ int tile[kTile][kTile + 1];
  const unsigned left = blockIdx.x * kTile, top = blockIdx.y * kTile, x = threadIdx.x;

  for (unsigned y = threadIdx.y; y < kTile; y += kRowsAtOnce) {
    if (left + x < width && top + y < height) tile[y][x] = in[(top + y) * width + left + x];
  }
  __syncthreads();
  for (unsigned y = threadIdx.y; y < kTile; y += kRowsAtOnce) {
    if (top + x < height && left + y < width) out[(left + y) * height + top + x] = tile[x][y];
  }
}

int main(int argc, char** argv) {
  init(argc, argv);

  for (const unsigned width : {1, 32, 131}) {
    for (const unsigned height : {1, 64, 77}) {
      describe("%u columns, %u rows", width, height);
      const std::vector<int> input = pattern<int>(width * height, width + height);
      const Buffer<int> d_input(Memory::device, input);
      const Buffer<int> d_output(Memory::device, input.size());

      const dim3 grid((width + kTile - 1) / kTile, (height + kTile - 1) / kTile);
      transpose<<<grid, dim3(kTile, kRowsAtOnce)>>>(d_output.data(), d_input.data(), width, height);
      HIPCHECK(hipGetLastError());

      HIPASSERT_ARRAY(d_output, generate(input.size(), [&](size_t i) {
                        return input[i % height * width + i / height];
                      }));
    }
  }
  passed();
}
