// SPDX-License-Identifier: MIT
// hipGetSymbolAddress and hipGetSymbolSize give the address and the size that kernels see for a
// device or constant variable.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

struct Record {
  double weight;
  char tag;
};

__device__ char d_flag;
__device__ short d_odd_table[37];
__device__ Record d_record;
__constant__ int d_constants[5];

__global__ void read_variables(int* values) {
  values[0] = d_flag == 'y';
  values[1] = d_odd_table[36];
  values[2] = d_record.tag == 'r';
  values[3] = d_constants[4];
}

template <typename T>
void write_by_address(const char* variable, T& symbol, const T& value) {
  describe("%s", variable);
  size_t bytes = 0;
  HIPCHECK(hipGetSymbolSize(&bytes, HIP_SYMBOL(symbol)));
  HIPASSERT_EQ(bytes, sizeof(T));
  void* d_address = nullptr;
  HIPCHECK(hipGetSymbolAddress(&d_address, HIP_SYMBOL(symbol)));
  HIPCHECK(hipMemcpy(d_address, &value, bytes, hipMemcpyHostToDevice));
}

int main(int argc, char** argv) {
  init(argc, argv);
  short odd_table[37] = {};
  odd_table[36] = 1234;
  const int constants[5] = {1, 2, 3, 4, 56789};
  write_by_address("d_flag", d_flag, 'y');
  write_by_address("d_odd_table", d_odd_table, odd_table);
  write_by_address("d_record", d_record, Record{0.5, 'r'});
  write_by_address("d_constants", d_constants, constants);

  describe("what a kernel reads");
  const Buffer<int> d_values(Memory::device, 4);
  read_variables<<<1, 1>>>(d_values.data());
  HIPCHECK(hipGetLastError());
  const int expected[] = {1, 1234, 1, 56789};
  HIPASSERT_ARRAY(d_values, expected);

  describe("a variable of the host");
  static int on_host = 0;
  void* d_address = nullptr;
  size_t bytes = 0;
  HIPCHECK_FAILS(hipGetSymbolAddress(&d_address, HIP_SYMBOL(on_host)));
  HIPCHECK_FAILS(hipGetSymbolSize(&bytes, HIP_SYMBOL(on_host)));
  passed();
}
