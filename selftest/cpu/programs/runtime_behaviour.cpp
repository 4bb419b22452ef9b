// SPDX-License-Identifier: MIT
// What the CPU runtime promises beyond HIP: strictness, poison, accounting, and good manners as a
// part of the process.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "runtime_cases.h"

using hiplit::MiB;

namespace {

__global__ void wait_for_flag(const int* flag) { await_flag(flag); }

__global__ void add_one(int* value) { ++*value; }

__global__ void greet() { printf("hello from the kernel\n"); }

size_t free_bytes() {
  size_t bytes = 0;
  HIPCHECK(hipMemGetInfo(&bytes, nullptr));
  return bytes;
}

void check_poisoned(const void* ptr, size_t bytes) {
  std::vector<unsigned char> seen(bytes);
  HIPCHECK(hipMemcpy(seen.data(), ptr, bytes, hipMemcpyDefault));
  for (const unsigned char byte : seen) HIPASSERT_EQ(byte, 0xEE);
}

void round_trip(hipStream_t stream) {
  int* value = device_ints(1);
  int seen = 0;
  store<<<1, 1, 0, stream>>>(value, 0, 41);
  add_one<<<1, 1, 0, stream>>>(value);
  HIPCHECK(hipMemcpyWithStream(&seen, value, sizeof seen, hipMemcpyDeviceToHost, stream));
  HIPASSERT_EQ(seen, 42);
  HIPCHECK(hipFree(value));
}

int status_of_child(void (*body)()) {
  const pid_t child = fork();
  if (child == 0) {
    body();
    exit(0);
  }
  int status = -1;
  HIPASSERT_EQ(waitpid(child, &status, 0), child);
  return status;
}

long thread_count() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "Threads:") continue;
  long count = 0;
  status >> count;
  return count;
}

long context_switches() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_nvcsw + usage.ru_nivcsw;
}

struct UsesHipOutsideMain {
  UsesHipOutsideMain() { use("constructor"); }
  ~UsesHipOutsideMain() { use("destructor"); }
  static void use(const char* place) {
    if (getenv("USE_HIP_OUTSIDE_MAIN") == nullptr) return;
    for (hipStream_t stream : {hipStream_t{}, hipStreamPerThread, new_stream()}) round_trip(stream);
    printf("%s\n", place);
  }
} const outside_main;

}  // namespace

CASE(describe) {
  int count = 0;
  if (hipGetDeviceCount(&count) == hipErrorNoDevice) printf("no device\n");
  for (int device = 0; device < count; ++device) {
    hipDeviceProp_t properties;
    HIPCHECK(hipGetDeviceProperties(&properties, device));
    printf("bus %d, warp %d, %zu bytes\n", properties.pciBusID, properties.warpSize,
           properties.totalGlobalMem);
  }
}

CASE(fresh_memory_is_poisoned) {
  for (const size_t bytes : {size_t{1}, size_t{4099}, 9 * MiB + 1}) {
    void* ptr = nullptr;
    HIPCHECK(hipMalloc(&ptr, bytes));
    check_poisoned(ptr, bytes);
    HIPCHECK(hipHostMalloc(&ptr, bytes));
    check_poisoned(ptr, bytes);
    HIPCHECK(hipMallocManaged(&ptr, bytes));
    check_poisoned(ptr, bytes);
    for (int use = 0; use < 2; ++use) {  // The second use gets the same block.
      HIPCHECK(hipMallocAsync(&ptr, bytes, nullptr));
      HIPCHECK(hipMemsetAsync(ptr, 0, bytes));
      HIPCHECK(hipFreeAsync(ptr, nullptr));
    }
    HIPCHECK(hipMallocAsync(&ptr, bytes, nullptr));
    check_poisoned(ptr, bytes);
  }
}

CASE(bad_pointers_are_errors) {
  int host[16] = {};
  int* device = device_ints(8);
  const hipError_t invalid = hipErrorInvalidValue;
  HIPCHECK_ERROR(hipMemcpy(device, host, 33, hipMemcpyHostToDevice), invalid);
  HIPCHECK_ERROR(hipMemcpy(host, device + 1, 32, hipMemcpyDefault), invalid);
  HIPCHECK_ERROR(hipMemcpy(host, device, 32, hipMemcpyHostToDevice), invalid);
  HIPCHECK_ERROR(hipMemcpy(&device, host, 8, hipMemcpyHostToDevice), invalid);
  HIPCHECK_ERROR(hipMemcpy(host, host + 8, SIZE_MAX, hipMemcpyHostToHost), invalid);
  HIPCHECK_ERROR(hipMemcpy2D(device, 16, host, 16, 16, SIZE_MAX / 16 + 2, hipMemcpyDefault),
                 invalid);
  HIPCHECK_ERROR(hipMemset(host, 0, 4), invalid);
  HIPCHECK_ERROR(hipMemsetD32(device, 0, SIZE_MAX / 4 + 2), invalid);
  HIPCHECK_ERROR(hipMemcpyToSymbol(host, host, 4), hipErrorInvalidSymbol);
  HIPCHECK_ERROR(hipFree(device + 1), invalid);
  HIPCHECK_ERROR(hipFree(host), invalid);
  HIPCHECK_ERROR(hipFree(pinned_zero()), invalid);
  HIPCHECK_ERROR(hipHostFree(device), invalid);
  check_poisoned(device, 32);
  HIPCHECK(hipFree(device));
  HIPCHECK_ERROR(hipFree(device), invalid);
  HIPCHECK_ERROR(hipMemcpy(host, device, 4, hipMemcpyDeviceToHost), invalid);
}

CASE(stale_handles_are_errors) {
  hipStream_t stream = new_stream();
  hipEvent_t event = nullptr;
  hipGraph_t graph = nullptr;
  hipGraphNode_t node = nullptr;
  hipGraphExec_t exec = nullptr;
  hipArray_t array = nullptr;
  const hipChannelFormatDesc format = hipCreateChannelDesc<float>();
  HIPCHECK(hipEventCreate(&event));
  HIPCHECK(hipGraphCreate(&graph, 0));
  HIPCHECK(hipGraphAddEmptyNode(&node, graph, nullptr, 0));
  HIPCHECK(hipGraphInstantiateWithFlags(&exec, graph, 0));
  HIPCHECK(hipMallocArray(&array, &format, 4));
  HIPCHECK(hipStreamDestroy(stream));
  HIPCHECK(hipEventDestroy(event));
  HIPCHECK(hipGraphDestroy(graph));
  HIPCHECK(hipGraphExecDestroy(exec));
  HIPCHECK(hipFreeArray(array));

  HIPCHECK_ERROR(hipStreamSynchronize(stream), hipErrorInvalidHandle);
  HIPCHECK_ERROR(hipStreamDestroy(stream), hipErrorInvalidHandle);
  greet<<<1, 1, 0, stream>>>();
  HIPCHECK_ERROR(hipGetLastError(), hipErrorInvalidHandle);
  HIPCHECK_ERROR(hipEventRecord(event), hipErrorInvalidHandle);
  HIPCHECK_ERROR(hipGraphDestroy(graph), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipGraphDestroyNode(node), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipGraphLaunch(exec, nullptr), hipErrorInvalidValue);
  HIPCHECK_ERROR(hipFreeArray(array), hipErrorInvalidValue);
}

CASE(host_function_cannot_wait_for_itself) {
  static hipError_t status = hipSuccess;
  HIPCHECK(hipLaunchHostFunc(
      nullptr, [](void*) { status = hipDeviceSynchronize(); }, nullptr));
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_EQ(status, hipErrorNotSupported);
}

CASE(write_past_the_end) {
  int* values = device_ints(10);
  store<<<1, 1>>>(values, 10, 1);
  HIPCHECK(hipFree(values));
}

CASE(write_before_the_start) {
  int* values = device_ints(10);
  store<<<1, 1>>>(values, -1, 1);
  HIPCHECK(hipFree(values));
}

// Run with a device of 64 MiB.
CASE(memory_is_accounted) {
  HIPASSERT_EQ(free_bytes(), 64 * MiB);
  int* leaked = device_ints(1);
  HIPASSERT_EQ(free_bytes(), 64 * MiB - 4096);
  void* rest = nullptr;
  for (const size_t bytes : {64 * MiB, SIZE_MAX / 2, SIZE_MAX}) {
    HIPCHECK_ERROR(hipMalloc(&rest, bytes), hipErrorOutOfMemory);
    HIPCHECK_ERROR(hipMallocAsync(&rest, bytes, nullptr), hipErrorOutOfMemory);
  }
  HIPCHECK(hipMalloc(&rest, free_bytes()));
  HIPASSERT_EQ(free_bytes(), 0);
  HIPCHECK(hipSetDevice(1));
  HIPASSERT_EQ(free_bytes(), 64 * MiB);
  HIPCHECK(hipSetDevice(0));
  HIPCHECK(hipDeviceReset());
  HIPASSERT_EQ(free_bytes(), 64 * MiB);
  HIPCHECK_ERROR(hipFree(leaked), hipErrorInvalidValue);
}

// Run with a device of 64 MiB.
CASE(pool_reuses_memory_without_waiting) {
  int* flag = pinned_zero();
  wait_for_flag<<<1, 1>>>(flag);
  for (int round = 0; round < 8; ++round) {
    void* ptr = nullptr;
    HIPCHECK(hipMallocAsync(&ptr, 40 * MiB, nullptr));
    HIPCHECK(hipFreeAsync(ptr, nullptr));
  }
  __atomic_store_n(flag, 1, __ATOMIC_RELAXED);
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_EQ(free_bytes(), 64 * MiB);
}

// Run with a device far larger than the host.
CASE(host_memory_runs_out_first) {
  const size_t host = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  const size_t before = free_bytes();
  void* ptr = nullptr;
  HIPCHECK_ERROR(hipMalloc(&ptr, host), hipErrorOutOfMemory);
  HIPCHECK_ERROR(hipHostMalloc(&ptr, host), hipErrorOutOfMemory);
  HIPASSERT_EQ(free_bytes(), before);
}

CASE(work_runs_though_nobody_waits) {
  for (const useconds_t pause :
       {0, 50, 300, 5000}) {  // The stream's thread is busy, napping, asleep.
    int* flag = pinned_zero();
    round_trip(nullptr);
    usleep(pause);
    raise_flag<<<1, 1>>>(flag);
    await_flag(flag);
  }
}

CASE(waiter_does_not_starve_other_streams) {
  hipStream_t first = new_stream();
  hipStream_t second = new_stream();
  for (int round = 0; round < 50; ++round) {
    int* flag = pinned_zero();
    wait_for_flag<<<1, 1, 0, first>>>(flag);
    raise_flag<<<1, 1, 0, second>>>(flag);
    HIPCHECK(round % 2 == 0 ? hipDeviceSynchronize() : hipStreamSynchronize(first));
  }
}

CASE(urgent_streams_go_first) {
  hipStream_t relaxed = nullptr;
  hipStream_t urgent = nullptr;
  HIPCHECK(hipStreamCreateWithPriority(&relaxed, hipStreamDefault, 1));
  HIPCHECK(hipStreamCreateWithPriority(&urgent, hipStreamDefault, -1));
  // Both streams become ready at once. A busy host may exhaust the runtime's patience, so try often.
  int wins = 0;
  for (int round = 0; round < 20; ++round) {
    int* gate = pinned_zero();
    int* last = pinned_zero();
    wait_for_flag<<<1, 1>>>(gate);
    store<<<1, 1, 0, relaxed>>>(last, 0, 1);
    for (int i = 0; i < 200; ++i) store<<<1, 1, 0, urgent>>>(last, 0, 2);
    __atomic_store_n(gate, 1, __ATOMIC_RELAXED);
    HIPCHECK(hipDeviceSynchronize());
    wins += *last == 1;
  }
  HIPASSERT_GE(wins, 15);

  // Urgent work that waits for less urgent work must not hold it up for ever.
  int* flag = pinned_zero();
  wait_for_flag<<<1, 1, 0, urgent>>>(flag);
  raise_flag<<<1, 1, 0, relaxed>>>(flag);
  HIPCHECK(hipDeviceSynchronize());
}

CASE(graph_branches_run_concurrently) {
  int* flag = pinned_zero();
  void* arguments[] = {&flag};
  hipGraph_t graph = nullptr;
  hipGraphNode_t node = nullptr;
  hipGraphExec_t exec = nullptr;
  HIPCHECK(hipGraphCreate(&graph, 0));
  for (void* kernel :
       {reinterpret_cast<void*>(wait_for_flag), reinterpret_cast<void*>(raise_flag)}) {
    const hipKernelNodeParams parameters = {dim3(1), nullptr, kernel, dim3(1), arguments, 0};
    HIPCHECK(hipGraphAddKernelNode(&node, graph, nullptr, 0, &parameters));
  }
  HIPCHECK(hipGraphInstantiateWithFlags(&exec, graph, 0));
  HIPCHECK(hipGraphLaunch(exec, nullptr));
  HIPCHECK(hipStreamSynchronize(nullptr));
}

// Each thread hands one counter from stream to stream through an event, and waits in every way.
CASE(many_threads_keep_their_order) {
  const auto relay = [](unsigned seed) {
    constexpr int kRounds = 3000;
    const hipStream_t streams[] = {nullptr, hipStreamPerThread, new_stream(),
                                   new_stream(hipStreamNonBlocking)};
    int* counter = pinned_zero();
    hipEvent_t baton = nullptr;
    HIPCHECK(hipEventCreate(&baton));
    for (int round = 1; round <= kRounds; ++round) {
      hipStream_t stream = streams[rand_r(&seed) % 4];
      HIPCHECK(hipStreamWaitEvent(stream, baton));
      if (rand_r(&seed) % 8 == 0) {
        HIPCHECK(hipLaunchHostFunc(
            stream, [](void* value) { ++*static_cast<int*>(value); }, counter));
      } else {
        add_one<<<1, 1, 0, stream>>>(counter);
      }
      HIPCHECK(hipEventRecord(baton, stream));
      const int way = round == kRounds ? 0 : rand_r(&seed) % 24;
      if (way == 0) HIPCHECK(hipDeviceSynchronize());
      if (way == 1) HIPCHECK(hipStreamSynchronize(stream));
      if (way == 2) HIPCHECK(hipEventSynchronize(baton));
      while (way == 3 && hipEventQuery(baton) == hipErrorNotReady) sched_yield();
      if (way <= 3) HIPASSERT_EQ(*counter, round);
    }
  };
  std::thread threads[] = {std::thread(relay, 1), std::thread(relay, 2), std::thread(relay, 3)};
  for (std::thread& thread : threads) thread.join();
}

CASE(idle_threads_sleep) {
  for (int i = 0; i < 8; ++i) round_trip(new_stream());
  // A napping thread switches hundreds of times in each look; this thread's own sleep, once.
  for (int look = 0; look < 100; ++look) {
    const long before = context_switches();
    usleep(50000);
    if (context_switches() - before <= 2) return;
  }
  failed("the runtime's threads keep waking");
}

CASE(destroyed_streams_leave_no_threads) {
  round_trip(nullptr);
  const long before = thread_count();
  for (int i = 0; i < 100; ++i) {
    hipStream_t stream = new_stream();
    round_trip(stream);
    HIPCHECK(hipStreamDestroy(stream));
    std::thread(round_trip, hipStreamPerThread).join();
  }
  while (thread_count() > before) usleep(1000);
}

CASE(exit_with_work_pending) {
  wait_for_flag<<<1, 1, 0, new_stream()>>>(pinned_zero());
  greet<<<1, 1, 0, new_stream()>>>();
}

CASE(round_trip_on_null_stream) { round_trip(nullptr); }

CASE(fork_before_and_after_use) {
  HIPASSERT_EQ(status_of_child(round_trip_on_null_stream), 0);
  round_trip(nullptr);
  HIPASSERT_EQ(
      status_of_child([] { HIPCHECK_ERROR(hipDeviceSynchronize(), hipErrorNotInitialized); }), 0);
  round_trip(nullptr);
}

__global__ void fetch_first(hipTextureObject_t texture, int* value) {
  *value = tex1Dfetch<int>(texture, 0);
}

CASE(texture_argument) {
  hipResourceDesc resource = {};
  resource.resType = hipResourceTypeLinear;
  resource.res.linear = {device_ints(1), hipCreateChannelDesc<int>(), sizeof(int)};
  const hipTextureDesc sampling = {};
  hipTextureObject_t texture = nullptr;
  HIPCHECK(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));
  int* value = pinned_zero();
  fetch_first<<<1, 1>>>(texture, value);
  finish();
  check_poisoned(value, sizeof *value);
}

CASE(block_size_for_growing_shared_memory) {
  int grid = 0, block = 0;
  // 128 threads take all of a block's 64 KiB.
  const auto bytes = [](int threads) { return threads <= 128 ? 65536 : 65537; };
  HIPCHECK(hipOccupancyMaxPotentialBlockSizeVariableSMem(&grid, &block, add_one, bytes));
  HIPASSERT_EQ(block, 128);
  HIPASSERT_GT(grid, 0);
  HIPCHECK(hipOccupancyMaxPotentialBlockSizeVariableSMem(&grid, &block, add_one, bytes, 70));
  HIPASSERT_EQ(block, 70);
}

int main(int, char** argv) { return RuntimeCase::run(argv[1]); }
