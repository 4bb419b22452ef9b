// SPDX-License-Identifier: MIT
// Creating, describing and waiting for streams.
#include <algorithm>

#include "stream/stream.h"

using namespace hip_cpu;

namespace {

constexpr int kLeastPriority = 1;
constexpr int kGreatestPriority = -1;

}  // namespace

hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority) {
  return api([&] {
    require(stream != nullptr);
    require_flags(flags, hipStreamNonBlocking);
    *stream = create_stream(flags, std::clamp(priority, kGreatestPriority, kLeastPriority));
  });
}

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  return hipStreamCreateWithPriority(stream, flags, 0);
}

hipError_t hipStreamCreate(hipStream_t* stream) {
  return hipStreamCreateWithFlags(stream, hipStreamDefault);
}

hipError_t hipStreamDestroy(hipStream_t stream) {
  return api([&] { destroy_stream(stream); });
}

hipError_t hipStreamQuery(hipStream_t stream) {
  return polling_api([&] {
    const StreamPtr asked = stream_at(stream);
    return is_done(asked->device, work_of(*asked));
  });
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
  return api([&] {
    const StreamPtr awaited = stream_at(stream);
    synchronize(awaited->device, work_of(*awaited));
  });
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  return api([&] { deref(flags) = stream_at(stream)->flags; });
}

hipError_t hipStreamGetPriority(hipStream_t stream, int* priority) {
  return api([&] { deref(priority) = stream_at(stream)->priority; });
}

hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  return api([&] { deref(device) = stream_at(stream)->device.ordinal; });
}

hipError_t hipDeviceGetStreamPriorityRange(int* least, int* greatest) {
  return api([&] {
    give(least, kLeastPriority);
    give(greatest, kGreatestPriority);
  });
}
