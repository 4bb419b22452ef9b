// SPDX-License-Identifier: MIT
// An assert that holds does nothing. One that fails in a single thread reaches the host, as an
// error or, on AMD, as an abort.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TAGS: risky
 * TEST: %t
 * HIT_END
 */

#undef NDEBUG
#include <assert.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "test_common.h"

using namespace hiplit;

constexpr unsigned kThreads = 100;

__global__ void check_index(unsigned limit) {
  // HIP's assert for NVIDIA negates its argument without parentheses, so pass it a plain name.
  const bool in_range = threadIdx.x < limit;
  assert(in_range);
}

// Writes a byte to `progress` just before the launch that must fail.
[[noreturn]] static void run_kernels(int device, int progress) {
  const rlimit no_core_file = {0, 0};
  HIPASSERT_EQ(setrlimit(RLIMIT_CORE, &no_core_file), 0);
  select_device(device);

  check_index<<<1, kThreads>>>(kThreads);
  HIPCHECK(hipGetLastError());
  HIPCHECK(hipDeviceSynchronize());

  HIPASSERT_EQ(write(progress, "!", 1), 1);
  check_index<<<1, kThreads>>>(kThreads - 1);
  HIPCHECK_FAILS(hipDeviceSynchronize());
  _Exit(EXIT_SUCCESS);
}

int main(int argc, char** argv) {
  // HIP does not survive a fork, so only the child starts it.
  const Options options = parse_options(argc, argv);
  int progress[2];
  HIPASSERT_EQ(pipe(progress), 0);
  const pid_t child = fork();
  HIPASSERT_NE(child, -1);
  if (child == 0) run_kernels(options.device, progress[1]);
  close(progress[1]);

  int status = 0;
  HIPASSERT_EQ(waitpid(child, &status, 0), child);
  char mark = 0;
  if (read(progress[0], &mark, 1) != 1) failed("the child ended before any assert had failed");
  if (WIFSIGNALED(status)) {
    HIPASSERT_EQ(WTERMSIG(status), SIGABRT);
  } else {
    HIPASSERT_EQ(WEXITSTATUS(status), EXIT_SUCCESS);
  }
  passed();
}
