// SPDX-License-Identifier: MIT
// hipMemcpyPeer and hipMemcpyPeerAsync copy from the selected device to every device, itself
// included, without peer access being enabled.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "routes.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kSizes[] = {1, 4 * KiB, 64 * KiB + 1, 2 * MiB + 3};

int main(int argc, char** argv) {
  const Options options = init(argc, argv);

  int devices = 0;
  HIPCHECK(hipGetDeviceCount(&devices));
  HIPASSERT_GE(devices, 1);
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));

  unsigned seed = 0;
  for (int peer = 0; peer < devices; ++peer) {
    for (const size_t bytes : options.sizes_or(kSizes)) {
      for (const Form form : kForms) {
        describe("%s, %zu bytes from device %d to device %d", name(form), bytes, options.device,
                 peer);
        const Bytes data = pattern(bytes, ++seed);
        HIPCHECK(hipSetDevice(peer));
        const Buffer<> d_destination(Memory::device, bytes, 1);
        HIPCHECK(hipSetDevice(options.device));
        const Buffer<> d_source(Memory::device, data);

        if (form == Form::plain) {
          HIPCHECK(
              hipMemcpyPeer(d_destination.data(), peer, d_source.data(), options.device, bytes));
          HIPCHECK(hipDeviceSynchronize());
        } else {
          HIPCHECK(hipMemcpyPeerAsync(d_destination.data(), peer, d_source.data(), options.device,
                                      bytes, stream));
          HIPCHECK(hipStreamSynchronize(stream));
        }
        HIPASSERT_ARRAY(d_destination, data);
      }
    }
  }

  describe("a device that does not exist");
  const Buffer<> d_first(Memory::device, 1), d_second(Memory::device, 1);
  HIPCHECK_ERROR(hipMemcpyPeer(d_first.data(), devices, d_second.data(), options.device, 1),
                 hipErrorInvalidDevice, hipErrorInvalidValue);

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
