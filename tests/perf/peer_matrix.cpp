// SPDX-License-Identifier: MIT
// The bandwidth from each device to each other: without peer access, and with it by the copy
// engines, by a kernel that writes or reads, and in both directions at once.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp ../../src/benchmark.cpp
 * TEST: %t
 * TAGS: benchmark
 * HIT_END
 */

#include "benchmark.h"
#include "tuned_copy.h"

using namespace hiplit;

// One device's share of a pair. Made while that device is current.
struct End {
  explicit End(const std::vector<unsigned char>& values)
      : d_source(Memory::device, values), d_destination(Memory::device, values.size()) {
    HIPCHECK(hipGetDevice(&device));
    HIPCHECK(hipStreamCreate(&stream));
  }
  ~End() { HIPCHECK(hipStreamDestroy(stream)); }
  void wait() const { HIPCHECK(hipStreamSynchronize(stream)); }

  PageBuffer<> d_source, d_destination;
  int device = 0;
  hipStream_t stream = nullptr;
};

static void measure_pair(Benchmark& benchmark, int from_device, int to_device,
                         const std::vector<unsigned char>& values) {
  const size_t bytes = values.size();
  HIPCHECK(hipSetDevice(to_device));
  End to(values);
  HIPCHECK(hipSetDevice(from_device));
  End from(values);

  // Events cannot span devices, so the host's clock times these.
  const detail::Text from_name = numbered("from", from_device), to_name = numbered("to", to_device);
  const auto one_way = [&](const char* how, const End& mover, Work copy) {
    HIPCHECK(hipSetDevice(mover.device));
    benchmark.measure(
        {{how, from_name.characters, to_name.characters}, Timing::completion, payload(bytes)},
        leaves(to.d_destination, values), copy);
  };
  const auto send = [&](const End& receiver, const End& sender) {
    HIPCHECK(hipMemcpyPeerAsync(receiver.d_destination.data(), receiver.device,
                                sender.d_source.data(), sender.device, bytes, sender.stream));
  };
  one_way("no_peer_access", from, [&] { send(to, from); });

  int forwards = 0, backwards = 0;
  HIPCHECK(hipDeviceCanAccessPeer(&forwards, from_device, to_device));
  HIPCHECK(hipDeviceCanAccessPeer(&backwards, to_device, from_device));
  if (forwards == 0 || backwards == 0) {
    benchmark.skip({{"copy_engine", from_name.characters, to_name.characters},
                    Timing::completion,
                    payload(bytes)},
                   "the devices have no peer access");
    return;
  }
  HIPCHECK(hipDeviceEnablePeerAccess(to_device, 0));
  HIPCHECK(hipSetDevice(to_device));
  HIPCHECK(hipDeviceEnablePeerAccess(from_device, 0));

  one_way("kernel_read", to,
          [&] { tuned_copy(to.d_destination.data(), from.d_source.data(), bytes, to.stream); });
  one_way("kernel_write", from,
          [&] { tuned_copy(to.d_destination.data(), from.d_source.data(), bytes, from.stream); });
  one_way("copy_engine", from, [&] { send(to, from); });
  if (from_device < to_device) {
    benchmark.measure(
        {{"both", from_name.characters, to_name.characters}, Timing::host, both_directions(bytes)},
        {leaves(to.d_destination, values), leaves(from.d_destination, values)}, [&] {
          send(to, from);
          send(from, to);
          from.wait();
          to.wait();
        });
  }

  HIPCHECK(hipDeviceDisablePeerAccess(to_device));
  HIPCHECK(hipSetDevice(to_device));
  HIPCHECK(hipDeviceDisablePeerAccess(from_device));
}

int main(int argc, char** argv) {
  Benchmark benchmark("peer_matrix", argc, argv);
  int devices = 0;
  HIPCHECK(hipGetDeviceCount(&devices));
  if (devices < 2) skipped("needs two devices");

  const size_t bytes = benchmark.size(64 * MiB);
  unsigned seed = 0;
  for (int from = 0; from < devices; ++from) {
    for (int to = 0; to < devices; ++to) {
      if (from != to) measure_pair(benchmark, from, to, pattern(bytes, ++seed));
    }
  }
  HIPCHECK(hipSetDevice(benchmark.device()));
  benchmark.finish();
}
