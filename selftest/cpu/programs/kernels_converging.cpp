// SPDX-License-Identifier: MIT
// Correct kernels whose lanes part and come together again, as HIP's warp functions expect.
#include "runtime_cases.h"

__device__ unsigned long long count_votes() { return __ballot(1); }

__global__ void diverge() {
  const unsigned lane = __lane_id();
  const unsigned long long odd = 0xaaaaaaaaaaaaaaaa & all_lanes();
  for (int round = 0; round < 3; ++round) {
    assert(count_votes() == all_lanes());
    if (lane % 2 == 1) {
      assert(__activemask() == odd);
    } else if (round == 1) {
      assert(__ballot(1) == (odd ^ all_lanes()));
    }
  }
  if (lane % 2 == 1) {
    assert(__shfl_sync(odd, lane, 1) == 1);
  } else {
    assert(__reduce_max_sync(odd ^ all_lanes(), lane) == warpSize - 2U);
  }
  if (lane >= 20) return;
  assert(__ballot_sync(all_lanes(), 1) == 0xfffff);
  assert(__shfl_down(lane + 0.5, 4) == (lane < 16 ? lane + 4.5 : 0));
}

CASE(warp_functions_follow_divergence) {
  diverge<<<2, 128>>>();
  finish();
}

// As written for a warp of 32 that runs in lockstep.
__global__ void reduce_in_lockstep() {
  __shared__ int values[64];
  const int t = static_cast<int>(threadIdx.x);
  values[t] = t;
  __syncthreads();
  if (t < 32) {
    volatile int* v = values;
    for (int distance = 32; distance != 0; distance /= 2) v[t] += v[t + distance];
    assert(t != 0 || v[0] == 63 * 32);
    assert(__shfl_sync(0xffffffff, t, 3) == 3);
  }
  __syncthreads();
}

CASE(volatile_arrays_keep_a_warp_in_step) {
  reduce_in_lockstep<<<2, 64>>>();
  finish();
}

__device__ int active_lanes() { return __popcll(count_votes()); }

__device__ int active_lanes_if(bool takes_part) {
  if (!takes_part) return 0;
  return active_lanes();
}

__device__ int warp_sum(int value);

// The helpers stand before and after their callers, so their lines say nothing of their order.
__global__ void call_helpers() {
  const int lane = static_cast<int>(__lane_id());
  int value = 0;
  if (lane < 10) value = active_lanes();
  assert(active_lanes() == warpSize);
  assert(warp_sum(value) == 100);
  assert(warp_sum(active_lanes_if(lane < 8)) == 64);
  if (lane < 10) {
    value = active_lanes();
  } else {
    value = -active_lanes();
  }
  assert(value == (lane < 10 ? 10 : 10 - warpSize));
  value = lane % 2 == 0 ? active_lanes() : 0;
  assert(warp_sum(value) == warpSize * warpSize / 4);
}

__device__ int warp_sum(int value) {
  for (int distance = warpSize / 2; distance != 0; distance /= 2) {
    value += __shfl_xor(value, distance);
  }
  return value;
}

CASE(lanes_meet_at_each_call_of_a_helper) {
  call_helpers<<<2, 128>>>();
  finish();
}

__global__ void leave_loops_apart() {
  const int lane = static_cast<int>(__lane_id());
  for (int round = 0; round < 4; ++round) {
    assert(active_lanes() == warpSize);
    int visits = 0;
    for (int i = lane; i < 100; i += warpSize) visits += __any(1);
    assert(warp_sum(visits) == 100);
    switch (lane % 4) {
      case 0:
        assert(active_lanes() == warpSize / 4);
        break;
      default:
        break;
    }
  }
  for (int round = 0; round < 4; ++round) {
    if (lane % 4 != round) continue;
    assert(active_lanes() == warpSize / 4);
  }
  int rounds = 0;
  do {
    assert(active_lanes() == warpSize - rounds);
  } while (rounds++ != lane);
  assert(active_lanes() == warpSize);
}

CASE(lanes_meet_in_each_round_of_a_loop_and_after_it) {
  leave_loops_apart<<<2, 128>>>();
  finish();
}

__global__ void call_lambda() {
  const auto count_below = [](unsigned limit) {
    int count = 0;
    if (__lane_id() < limit) count = active_lanes();
    return warp_sum(count);
  };
  assert(count_below(3) == 9);
}

CASE(lanes_meet_in_a_lambda) {
  call_lambda<<<2, 128>>>();
  finish();
}

// As in a sparse product with one warp for each row.
__global__ void share_row_bounds() {
  __shared__ volatile unsigned bounds[2];
  for (unsigned row = 1; row < 4; ++row) {
    if (threadIdx.x >= 30) bounds[threadIdx.x - 30] = row * threadIdx.x;
    assert(bounds[1] - bounds[0] == row);
  }
}

CASE(lanes_that_skip_a_volatile_store_see_it) {
  share_row_bounds<<<2, 32>>>();
  finish();
}

int main(int, char** argv) { return RuntimeCase::run(argv[1]); }
