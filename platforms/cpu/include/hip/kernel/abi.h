// SPDX-License-Identifier: MIT
// What translated programs and the runtime library share. Programs do not use these names.
#pragma once

#include <hip/driver_types.h>
#include <hip/hip_common.h>

// Reached with one instruction, even from a shared library.
#define HIP_CPU_PER_WORKER __thread HIP_PUBLIC_API __attribute__((tls_model("initial-exec")))

namespace hip_cpu {

// The type of threadIdx and its like. It converts to dim3 and to uint3.
struct Index {
  unsigned x, y, z;

  template <class Triple, class = decltype(Triple::z)>
  operator Triple() const {
    return Triple{x, y, z};
  }
};

// Registration, before main and as a module loads.

struct ParameterLayout {
  size_t size, alignment;
  bool points_to_data;
};

using KernelCode = void (*)();

struct KernelEntry {
  const void* address;
  const char* name;
  KernelCode run_block;  // Each thread in turn, until one has had to wait.
  KernelCode run_fiber;  // The thread that threadIdx names, up to and including its exit.
  const ParameterLayout* parameters;
  size_t parameter_count;
  const size_t* static_shared_bytes;
  int launch_bound;  // 0 if there is none.
};

HIP_PUBLIC_API bool register_kernel(const KernelEntry& entry);
HIP_PUBLIC_API bool register_variable(const void* address, size_t size, bool managed);

// Ends the program unless warps have the width that a constant expression took for granted.
HIP_PUBLIC_API bool require_warp_size(int width, const char* place);

// What stands between "<<<" and ">>>", from there until the kernel's stub takes it.
class HIP_PUBLIC_API PendingLaunch {
 public:
  PendingLaunch(dim3 grid, dim3 block, size_t shared_bytes = 0, hipStream_t stream = nullptr);
  PendingLaunch(const PendingLaunch&) = delete;
  PendingLaunch& operator=(const PendingLaunch&) = delete;
  ~PendingLaunch();

  // Ends the program if a kernel was called as if it were a function.
  static const PendingLaunch& take(const char* kernel_name);

  const dim3 grid, block;
  const size_t shared_bytes;
  ihipStream_t* const stream;

 private:
  PendingLaunch* outer_;
  bool taken_ = false;
};

// Execution. A worker is a host thread that runs one block at a time.

// One bit for each lane of a warp.
struct LaneStates {
  unsigned long long live;
  unsigned long long giving_way;  // They could have gone on, and will in the next round.
};

// A thread of the block that can be set aside and resumed.
struct Fiber {
  void* registers[4];
  Fiber* next;        // Whose turn is next; null if the scheduler must decide.
  LaneStates* lanes;  // Of its warp.
  Index thread_index;
  unsigned char warp, lane;
};

class Place;

struct BlockState {
  void* const* arguments;  // A pointer to each, as for hipLaunchKernel.
  Place** places;          // The innermost of each thread, by rank. Null outside a kernel.
  Fiber* running;          // Null until a thread of this block waits.
  int barrier_line;        // Of the barrier that threads are arriving at; 0 before the first.
  unsigned votes, tally;   // Of a barrier with a predicate: so far, and when it completed.
  unsigned polls;
  unsigned strides;  // Rounds of grid-stride loops in this block.
};

extern HIP_CPU_PER_WORKER BlockState block_state;

// Addresses that hold shared memory and nothing else. Not all shared memory need be among them.
struct SharedArena {
  size_t begin, bytes;
};

extern HIP_CPU_PER_WORKER SharedArena shared_arena;

// How the lanes of a warp come together.
enum class Meeting : unsigned char {
  kMasked,     // All in the mask must arrive, or have exited.
  kLenient,    // Likewise, but it goes ahead without those that cannot.
  kConverged,  // Those that are at the same place.
  kLockstep,   // Likewise, without waiting for a lane that spins.
};

struct WarpResult {
  unsigned long long members;        // The lanes that met.
  unsigned long long votes;          // Those of them whose value is not zero.
  const unsigned long long* values;  // By lane; good until this thread next waits.
  unsigned lane;
};

HIP_PUBLIC_API const WarpResult& meet_in_warp(Meeting meeting, unsigned long long mask,
                                              unsigned long long value, int line);
HIP_PUBLIC_API void keep_lockstep(int line);
HIP_PUBLIC_API Fiber* arrive_at_new_barrier(int line);
HIP_PUBLIC_API void synchronize_grid(int line);
HIP_PUBLIC_API bool is_cooperative_launch();
HIP_PUBLIC_API void yield_if_spinning();
HIP_PUBLIC_API bool wait_on_shared(bool still_waiting, int line);
HIP_PUBLIC_API Fiber* start_interleaving();
HIP_PUBLIC_API Fiber* schedule();
HIP_PUBLIC_API void switch_context(Fiber* from, Fiber* to);
[[noreturn]] HIP_PUBLIC_API void trap(const char* reason);

// Both belong to the calling worker, and last as long as it does.
HIP_PUBLIC_API void* allocate_static_shared(size_t bytes);
HIP_PUBLIC_API void* dynamic_shared_memory();

// Whether this host thread is running a kernel's code.
HIP_PUBLIC_API bool in_kernel();

}  // namespace hip_cpu

extern HIP_CPU_PER_WORKER hip_cpu::Index threadIdx, blockIdx, blockDim, gridDim;
extern HIP_PUBLIC_API int warpSize;
