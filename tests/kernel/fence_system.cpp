// SPDX-License-Identifier: MIT
// After __threadfence_system, what a kernel wrote to coherent host memory is visible to a host
// thread that sees its flag, with no HIP call to synchronise them.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include <sched.h>
#include <time.h>

#include "buffers.h"
#include "hip_versions.h"
#include "test_common.h"

using namespace hiplit;

constexpr unsigned kMessages = 64, kWords = 256;
constexpr time_t kPatienceSeconds = 20;

struct Mailbox {
  unsigned words[kMessages * kWords];
  unsigned sent;
};

__global__ void send(Mailbox* mailbox, const unsigned* words) {
  for (unsigned message = 0; message < kMessages; ++message) {
    for (unsigned i = message * kWords; i < (message + 1) * kWords; ++i)
      mailbox->words[i] = words[i];
    __threadfence_system();
    atomicExch_system(&mailbox->sent, message + 1);
  }
}

int main(int argc, char** argv) {
  init(argc, argv);
  if (!has_atomics_on_host_memory()) skipped("the device has no atomics on host memory");

  const std::vector<unsigned> words = pattern<unsigned>(kMessages * kWords);
  const Buffer<unsigned> d_words(Memory::device, words);
  Mailbox* mailbox = nullptr;
  HIPCHECK(hipHostMalloc(&mailbox, sizeof *mailbox, hipHostMallocCoherent));
  *mailbox = {};

  send<<<1, 1>>>(mailbox, d_words.data());
  HIPCHECK(hipGetLastError());
  const time_t deadline = time(nullptr) + kPatienceSeconds;
  for (unsigned message = 0; message < kMessages; ++message) {
    describe("message %u", message);
    while (__atomic_load_n(&mailbox->sent, __ATOMIC_ACQUIRE) <= message) {
      if (time(nullptr) > deadline) failed("the kernel's flag never reached the host");
      sched_yield();
    }
    HIPASSERT_ARRAY(view(mailbox->words + message * kWords, kWords),
                    view(&words[message * kWords], kWords));
  }

  HIPCHECK(hipDeviceSynchronize());
  HIPCHECK(hipHostFree(mailbox));
  passed();
}
