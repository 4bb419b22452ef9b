// SPDX-License-Identifier: MIT
// A device or constant variable starts with the whole of its initialiser, and with zeros where it
// has none: https://github.com/CHIP-SPV/chipStar/pull/370

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kCount = 3000;

// Over several pages, with no zero in it.
struct Squares {
  unsigned values[kCount];
};
constexpr Squares make_squares() {
  Squares squares = {};
  for (unsigned i = 0; i < kCount; ++i) squares.values[i] = i * i + 1;
  return squares;
}

__device__ long long d_line[8] = {11, -22, 33, -44, 55, -66, 77, -88};
__constant__ short d_partial[7] = {5, 6, 7};
__device__ int d_unset[5];
__device__ Squares d_squares = make_squares();

__global__ void read_last_elements(long long* values) {
  values[0] = d_line[7];
  values[1] = d_partial[2] + d_partial[6];
  values[2] = d_unset[4];
  values[3] = d_squares.values[kCount - 1];
}

template <typename Symbol, typename T, size_t Count>
void check_contents(const char* variable, Symbol& symbol, const T (&expected)[Count]) {
  describe("%s", variable);
  std::vector<T> contents = poisoned<T>(Count);
  HIPCHECK(hipMemcpyFromSymbol(contents.data(), HIP_SYMBOL(symbol), sizeof expected));
  HIPASSERT_ARRAY(contents, expected);
}

int main(int argc, char** argv) {
  init(argc, argv);
  // Before any launch, which might be what loads the variables.
  constexpr Squares kSquares = make_squares();
  check_contents("d_line", d_line, {11LL, -22LL, 33LL, -44LL, 55LL, -66LL, 77LL, -88LL});
  const short partial[7] = {5, 6, 7};
  check_contents("d_partial", d_partial, partial);
  check_contents("d_unset", d_unset, {0, 0, 0, 0, 0});
  check_contents("d_squares", d_squares, kSquares.values);

  describe("what a kernel reads");
  const Buffer<long long> d_values(Memory::device, 4);
  read_last_elements<<<1, 1>>>(d_values.data());
  HIPCHECK(hipGetLastError());
  const long long expected[] = {-88, 7, 0, kSquares.values[kCount - 1]};
  HIPASSERT_ARRAY(d_values, expected);
  passed();
}
