// SPDX-License-Identifier: MIT
// Programs with and without their synchronisation, for ThreadSanitizer. `PROGRAM CASE` has it and
// `PROGRAM CASE racy` does not. Either way the first write has long finished before the second, so
// only the missing call can give a race away.
#include <unistd.h>

#include <thread>

#include "runtime_cases.h"

namespace {

bool synchronised = true;

int* write_on(hipStream_t stream) {
  int* value = pinned_zero();
  int* done = pinned_zero();
  store<<<1, 1, 0, stream>>>(value, 0, 1);
  raise_flag<<<1, 1, 0, stream>>>(done);
  await_flag(done);
  usleep(2000);
  return value;
}

void overwrite_on(hipStream_t stream, int* value) {
  store<<<1, 1, 0, stream>>>(value, 0, 2);
  HIPCHECK(hipStreamSynchronize(stream));
}

}  // namespace

CASE(host_waits_for_device) {
  int* value = write_on(new_stream());
  if (synchronised) HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_EQ(*value, 1);
}

CASE(host_waits_for_the_right_stream) {
  hipStream_t writer = new_stream();
  hipStream_t other = new_stream();
  int* value = write_on(writer);
  overwrite_on(other, device_ints(1));
  HIPCHECK(hipStreamSynchronize(synchronised ? writer : other));
  HIPASSERT_EQ(*value, 1);
}

CASE(host_waits_for_the_right_event) {
  hipStream_t stream = new_stream();
  hipEvent_t event = nullptr;
  HIPCHECK(hipEventCreate(&event));
  HIPCHECK(hipEventRecord(event, stream));
  int* value = write_on(stream);
  if (synchronised) HIPCHECK(hipEventRecord(event, stream));
  while (hipEventQuery(event) == hipErrorNotReady) sched_yield();
  HIPASSERT_EQ(*value, 1);
}

CASE(host_waits_for_a_destroyed_stream) {
  hipStream_t stream = new_stream();
  int* value = write_on(stream);
  HIPCHECK(hipStreamDestroy(stream));
  if (synchronised) HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_EQ(*value, 1);
}

CASE(host_waits_for_a_download) {
  hipStream_t stream = new_stream();
  int* value = pinned_zero();
  HIPCHECK(hipMemcpyAsync(value, device_ints(1), sizeof(int), hipMemcpyDeviceToHost, stream));
  usleep(20000);
  if (synchronised) HIPCHECK(hipStreamSynchronize(stream));
  *value = 1;
  HIPCHECK(hipStreamSynchronize(stream));
}

CASE(stream_waits_for_event) {
  hipStream_t first = new_stream();
  hipStream_t second = new_stream();
  hipEvent_t event = nullptr;
  HIPCHECK(hipEventCreate(&event));
  int* value = write_on(first);
  HIPCHECK(hipEventRecord(event, first));
  if (synchronised) HIPCHECK(hipStreamWaitEvent(second, event));
  overwrite_on(second, value);
}

CASE(null_stream_follows_blocking_streams) {
  overwrite_on(nullptr,
               write_on(new_stream(synchronised ? hipStreamDefault : hipStreamNonBlocking)));
}

CASE(blocking_streams_follow_null_stream) {
  overwrite_on(new_stream(synchronised ? hipStreamDefault : hipStreamNonBlocking),
               write_on(nullptr));
}

CASE(another_thread_waiting_is_not_enough) {
  hipStream_t stream = new_stream();
  int* value = write_on(stream);
  int* waited = pinned_zero();
  std::thread other([&] {
    HIPCHECK(hipStreamSynchronize(stream));
    __atomic_store_n(waited, 1, __ATOMIC_RELAXED);
  });
  await_flag(waited);
  device_ints(1);  // A HIP call, after the other thread's.
  if (synchronised) HIPCHECK(hipStreamSynchronize(stream));
  HIPASSERT_EQ(*value, 1);
  other.join();
}

CASE(graph_has_its_edge) {
  hipGraph_t graph = nullptr;
  hipGraphNode_t first = nullptr;
  hipGraphNode_t second = nullptr;
  hipGraphExec_t exec = nullptr;
  const hipHostNodeParams early = {[](void* value) { *static_cast<int*>(value) = 1; },
                                   pinned_zero()};
  const hipHostNodeParams late = {[](void* value) {
                                    usleep(20000);
                                    *static_cast<int*>(value) = 2;
                                  },
                                  early.userData};
  HIPCHECK(hipGraphCreate(&graph, 0));
  HIPCHECK(hipGraphAddHostNode(&first, graph, nullptr, 0, &early));
  HIPCHECK(hipGraphAddHostNode(&second, graph, &first, synchronised ? 1 : 0, &late));
  HIPCHECK(hipGraphInstantiateWithFlags(&exec, graph, 0));
  HIPCHECK(hipGraphLaunch(exec, nullptr));
  HIPCHECK(hipDeviceSynchronize());
}

int main(int argc, char** argv) {
  synchronised = argc == 2;
  return RuntimeCase::run(argv[1]);
}
