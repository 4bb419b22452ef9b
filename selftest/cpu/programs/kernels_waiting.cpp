// SPDX-License-Identifier: MIT
// Correct kernels whose threads wait for each other in awkward ways.
#include <hip/hip_cooperative_groups.h>

#include "runtime_cases.h"

namespace cg = cooperative_groups;

__global__ void leave_in_turn(unsigned first_to_stay) {
  const unsigned rank = cg::this_thread_block().thread_rank();
  const unsigned size = cg::this_thread_block().size();
  for (unsigned gone = first_to_stay; rank >= gone; gone += 7) {
    assert(__syncthreads_count(1) == static_cast<int>(size - gone));
    assert(__syncthreads_or(rank == size - 1) && !__syncthreads_and(rank != gone));
    assert(cg::this_thread_block().thread_rank() == rank);
  }
}

CASE(barriers_go_on_without_exited_threads) {
  leave_in_turn<<<3, 100>>>(0);
  leave_in_turn<<<3, 100>>>(70);
  leave_in_turn<<<dim3(2, 1, 2), dim3(5, 4, 3)>>>(0);
  leave_in_turn<<<1, dim3(5, 4, 3)>>>(27);
  leave_in_turn<<<1, 1024>>>(1000);
  finish();
}

__device__ int arrivals;

__global__ void wait_for_later_threads() {
  __shared__ volatile unsigned turn;
  if (threadIdx.x == 0) turn = blockDim.x - 1;
  __syncthreads();
  while (turn != threadIdx.x) {
  }
  turn = threadIdx.x - 1;
  if (threadIdx.x == 0) atomicAdd(&arrivals, 1);
  while (atomicAdd(&arrivals, 0) != static_cast<int>(gridDim.x)) __threadfence();
}

CASE(spinning_threads_let_later_threads_and_blocks_run) {
  wait_for_later_threads<<<12, 8>>>();
  finish();
}

__global__ void spin_on(const int* flag) { await_flag(flag); }

CASE(a_spinning_grid_holds_up_no_other_stream) {
  int* flag = pinned_zero();
  spin_on<<<64, 2, 0, new_stream(hipStreamNonBlocking)>>>(flag);
  raise_flag<<<64, 2, 0, new_stream(hipStreamNonBlocking)>>>(flag);
  finish();
  HIPCHECK(hipHostFree(flag));
}

__device__ int visits[5000];

__global__ void stride_then_vote(int count) {
  int steps = 0;
  const int step = static_cast<int>(gridDim.x * blockDim.x);
  for (int i = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x); i < count; i += step) {
    ++visits[i];
    ++steps;
  }
  assert(__ballot(steps > 0) == all_lanes());
}

CASE(a_long_grid_stride_loop_visits_each_element_once) {
  stride_then_vote<<<2, 64>>>(5000);
  finish();
  for (const int count : visits) HIPASSERT(count == 1);
}

__global__ void count_across_grid() {
  const cg::grid_group grid = cg::this_grid();
  const auto tile = cg::tiled_partition<8>(cg::this_thread_block());
  for (unsigned round = 1; round <= 3; ++round) {
    const int in_tile = __popcll(tile.ballot(1));
    if (tile.thread_rank() == 0) atomicAdd(&arrivals, in_tile);
    grid.sync();
    assert(arrivals == static_cast<int>(round * grid.size()));
    grid.sync();
  }
}

CASE(the_largest_cooperative_grid_meets) {
  int blocks = 0, multiprocessors = 0;
  HIPCHECK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, count_across_grid, 16, 16 << 10));
  HIPCHECK(hipDeviceGetAttribute(&multiprocessors, hipDeviceAttributeMultiprocessorCount, 0));
  blocks *= multiprocessors;
  HIPCHECK(hipLaunchCooperativeKernel(count_across_grid, blocks, 16, nullptr, 16 << 10));
  finish();
  HIPASSERT(hipLaunchCooperativeKernel(count_across_grid, blocks + 1, 16, nullptr, 16 << 10) ==
            hipErrorCooperativeLaunchTooLarge);
}

int main(int, char** argv) { return RuntimeCase::run(argv[1]); }
