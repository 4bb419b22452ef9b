// SPDX-License-Identifier: MIT
// Every function that copies linear memory is exact at the edges: no bytes, a few at odd addresses,
// and more than any staging buffer holds.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "hip_versions.h"
#include "routes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSmall = 300, kLarge = 16 * MiB + 5;
struct Range {
  size_t from, to, bytes;
};
constexpr Range kRanges[] = {{0, 0, 0}, {0, 0, 1}, {1, 0, 6}, {0, 3, 7}, {5, 2, 257}};

// `copy(destination, source, bytes)` returns its status.
template <typename Copy>
void check(const char* call, const Route& route, size_t capacity, Copy copy) {
  static const Bytes small = pattern(kSmall), large = pattern(kLarge);
  const Bytes& data = capacity == kSmall ? small : large;
  const Buffer<> source(route.from, data);
  Buffer<> destination(route.to, capacity);
  describe("%s from %s to %s memory", call, name(route.from), name(route.to));

  if (capacity == kSmall) {
    for (const Range& range : kRanges) {
      HIPCHECK(copy(destination.data() + range.to, source.data() + range.from, range.bytes));
      HIPCHECK(hipDeviceSynchronize());
      Bytes expected = poisoned(capacity);
      memcpy(&expected[range.to], &data[range.from], range.bytes);
      HIPASSERT_ARRAY(destination, expected);
      destination.poison();
    }
  }
  HIPCHECK(copy(destination.data(), source.data(), capacity));
  HIPCHECK(hipDeviceSynchronize());
  HIPASSERT_ARRAY(destination, data);
}

int main(int argc, char** argv) {
  const int device = init(argc, argv).device;
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  constexpr Route kUp = {Memory::pageable, Memory::device},
                  kDown = {Memory::device, Memory::pageable},
                  kAcross = {Memory::device, Memory::device};

  for (const Route& route : all_routes()) {
    for (const hipMemcpyKind kind : {route.kind(), hipMemcpyDefault}) {
      check("hipMemcpyWithStream", route, kSmall, [&](void* to, void* from, size_t bytes) {
        return hipMemcpyWithStream(to, from, bytes, kind, stream);
      });
    }
  }

  for (const size_t capacity : {kSmall, kLarge}) {
    check("hipMemcpy", kUp, capacity, [&](void* to, void* from, size_t bytes) {
      return hipMemcpy(to, from, bytes, hipMemcpyHostToDevice);
    });
    check("hipMemcpyAsync", kDown, capacity, [&](void* to, void* from, size_t bytes) {
      return hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToHost, stream);
    });
    check("hipMemcpyHtoD", kUp, capacity, [&](void* to, void* from, size_t bytes) {
      return hipMemcpyHtoD(to_device_ptr(to), from, bytes);
    });
    check("hipMemcpyHtoDAsync", kUp, capacity, [&](void* to, void* from, size_t bytes) {
      return hipMemcpyHtoDAsync(to_device_ptr(to), from, bytes, stream);
    });
    check("hipMemcpyDtoH", kDown, capacity, [&](void* to, void* from, size_t bytes) {
      return hipMemcpyDtoH(to, to_device_ptr(from), bytes);
    });
    check("hipMemcpyDtoHAsync", kDown, capacity, [&](void* to, void* from, size_t bytes) {
      return hipMemcpyDtoHAsync(to, to_device_ptr(from), bytes, stream);
    });
    check("hipMemcpyDtoD", kAcross, capacity, [&](void* to, void* from, size_t bytes) {
      return hipMemcpyDtoD(to_device_ptr(to), to_device_ptr(from), bytes);
    });
    check("hipMemcpyDtoDAsync", kAcross, capacity, [&](void* to, void* from, size_t bytes) {
      return hipMemcpyDtoDAsync(to_device_ptr(to), to_device_ptr(from), bytes, stream);
    });
  }
  check("hipMemcpyPeer", kAcross, kSmall, [&](void* to, void* from, size_t bytes) {
    return hipMemcpyPeer(to, device, from, device, bytes);
  });
  check("hipMemcpyPeerAsync", kAcross, kSmall, [&](void* to, void* from, size_t bytes) {
    return hipMemcpyPeerAsync(to, device, from, device, bytes, stream);
  });

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
