// SPDX-License-Identifier: MIT
// The latency of one load, from device memory at sizes inside and beyond its cache, from pinned
// host memory and from a peer. Each address comes from the load before, so none can overlap.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"

using namespace hiplit;

// Links lie further apart than any cache line is long.
constexpr size_t kStride = 256 / sizeof(unsigned), kHops = 1024;

// Carries on from where the last launch stopped, or a long chain would start in the cache.
__global__ void chase(const volatile unsigned* links, unsigned* position, size_t hops) {
  unsigned at = *position;
  for (size_t i = 0; i < hops; ++i) at = links[at];
  *position = at;
}

static void measure(Benchmark& benchmark, const char* where, Memory memory, int owner,
                    size_t bytes) {
  // One cycle, shuffled to defeat prefetching. Its length is odd, so launches do not return to
  // the start.
  const size_t length = (bytes / sizeof(unsigned) / kStride + 1) | 1;
  const std::vector<unsigned> random = pattern<unsigned>(length);
  std::vector<unsigned> order = generate(length, [](size_t i) { return unsigned(i * kStride); });
  for (size_t i = length - 1; i > 0; --i) std::swap(order[i], order[random[i] % (i + 1)]);
  std::vector<unsigned> links(length * kStride);
  for (size_t i = 0; i < length; ++i) links[order[i]] = order[(i + 1) % length];

  HIPCHECK(hipSetDevice(owner));
  const Buffer<unsigned> chain(memory, links);
  HIPCHECK(hipSetDevice(benchmark.device()));
  const Buffer<unsigned> d_position(Memory::device, std::vector{order[0]});

  size_t hops = 0;
  const auto advance = [&](size_t count) {
    chase<<<1, 1, 0, benchmark.stream()>>>(chain.data(), d_position.data(), count);
    hops += count;
  };
  // A chain that fits the cache is walked once, to bring it in.
  if (memory == Memory::device && bytes <= 8 * MiB) advance(length);
  benchmark.measure(
      {{where}, Timing::gated, sized(bytes), kHops}, [&] { advance(kHops); },
      [&] { HIPASSERT_EQ(d_position.read()[0], order[hops % length]); });
}

int main(int argc, char** argv) {
  Benchmark benchmark("pointer_chase", argc, argv);
  const int device = benchmark.device();

  for (const size_t bytes : benchmark.sizes({64 * KiB, MiB, 8 * MiB, 256 * MiB})) {
    measure(benchmark, "device", Memory::device, device, bytes);
  }
  const size_t bytes = benchmark.size(2 * MiB);
  measure(benchmark, "pinned", Memory::pinned, device, bytes);

  int devices = 0;
  HIPCHECK(hipGetDeviceCount(&devices));
  for (int peer = 0; peer < devices; ++peer) {
    int reachable = 0;
    if (peer != device) HIPCHECK(hipDeviceCanAccessPeer(&reachable, device, peer));
    if (reachable == 0) continue;
    HIPCHECK(hipDeviceEnablePeerAccess(peer, 0));
    measure(benchmark, numbered("peer", peer).characters, Memory::device, peer, bytes);
  }
  benchmark.finish();
}
