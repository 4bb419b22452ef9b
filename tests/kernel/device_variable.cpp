// SPDX-License-Identifier: MIT
// A __device__ variable starts with its initial value, or zero, and keeps what one kernel writes
// for the next.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "test_common.h"

using namespace hiplit;

struct Account {
  int deposits;
  long long balance;
};

__device__ Account d_account = {2, 5000000000LL};
__device__ int d_history[4];
// An initial value may be the address of another device variable.
__device__ Account* d_current = &d_account;

__global__ void deposit(int amount) {
  d_history[d_current->deposits++] = amount;
  d_current->balance += amount;
}

__global__ void report(long long* out) {
  *out++ = d_account.deposits;
  *out++ = d_account.balance;
  for (const int amount : d_history) *out++ = amount;
}

static std::vector<long long> state() {
  const Buffer<long long> d_state(Memory::device, 6);
  report<<<1, 1>>>(d_state.data());
  HIPCHECK(hipGetLastError());
  return d_state.read();
}

int main(int argc, char** argv) {
  init(argc, argv);

  const long long initial[] = {2, 5000000000LL, 0, 0, 0, 0};
  HIPASSERT_ARRAY(state(), initial);

  for (const int amount : {30, 400}) {
    deposit<<<1, 1>>>(amount);
    HIPCHECK(hipGetLastError());
  }
  const long long updated[] = {4, 5000000430LL, 0, 0, 30, 400};
  HIPASSERT_ARRAY(state(), updated);
  passed();
}
