// SPDX-License-Identifier: MIT
// An event opened from an interprocess handle is pending and complete together with the event that
// another process exported.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * REQUIRES: hipIpcGetEventHandle && hipIpcOpenEventHandle
 * HIT_END
 */

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "stream_helpers.h"
#include "stream_hold.h"
#include "test_common.h"

using namespace hiplit;

[[noreturn]] void import_and_wait(int channel, int device) {
  hipIpcEventHandle_t handle;
  HIPASSERT_EQ(recv(channel, &handle, sizeof handle, MSG_WAITALL), sizeof handle);
  select_device(device);
  hipEvent_t event = nullptr;
  HIPCHECK(hipIpcOpenEventHandle(&event, handle));
  HIPCHECK_ERROR(hipEventQuery(event), hipErrorNotReady);

  HIPASSERT_EQ(write(channel, "!", 1), 1);
  HIPCHECK(hipEventSynchronize(event));
  HIPCHECK(hipEventQuery(event));
  HIPCHECK(hipEventDestroy(event));
  _Exit(EXIT_SUCCESS);
}

int main(int argc, char** argv) {
  // A child cannot use a runtime that its parent has started, so fork first.
  const Options options = parse_options(argc, argv);
  int channel[2];
  HIPASSERT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, channel), 0);
  const pid_t child = fork();
  HIPASSERT_GE(child, 0);
  close(channel[child == 0 ? 0 : 1]);
  if (child == 0) import_and_wait(channel[1], options.device);

  select_device(options.device);
  const Stream stream;
  const Event event(hipEventInterprocess | hipEventDisableTiming);
  hipIpcEventHandle_t handle = {};
  HIPCHECK(hipIpcGetEventHandle(&handle, event));

  StreamHold hold(stream);
  HIPCHECK(hipEventRecord(event, stream));
  HIPASSERT_EQ(write(channel[0], &handle, sizeof handle), sizeof handle);
  char seen_pending = 0;
  HIPASSERT_EQ(read(channel[0], &seen_pending, 1), 1);
  hold.release();

  int child_status = -1;
  HIPASSERT_EQ(waitpid(child, &child_status, 0), child);
  HIPASSERT_EQ(child_status, 0);
  HIPCHECK(hipStreamSynchronize(stream));
  passed();
}
