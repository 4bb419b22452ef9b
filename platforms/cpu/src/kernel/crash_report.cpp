// SPDX-License-Identifier: MIT
#include "kernel/crash_report.h"

#include <csignal>
#include <cstdio>

#include "kernel/worker.h"

namespace hip_cpu {
namespace {

void report_crash(int number, siginfo_t* crash, void*) {
  if (const Worker* worker = Worker::current()) {
    if (number == SIGFPE) {
      worker->report("an integer was divided by zero");
    } else if (crash->si_code == SI_KERNEL) {
      // The processor gives no address for these.
      worker->report(
          "a misaligned access, as to a float4, or one through a pointer that is garbage");
    } else {
      char reason[128];
      std::snprintf(reason, sizeof reason,
                    "illegal memory access at %p; --sanitize address gives the line",
                    crash->si_addr);
      worker->report(reason);
    }
  }
  std::raise(number);  // The default action is back in place.
}

void handle_crashes() {
  for (const int number : {SIGSEGV, SIGBUS, SIGFPE}) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    if (action.sa_handler != SIG_DFL) continue;
    action.sa_sigaction = report_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(number, &action, nullptr);
  }
}

}  // namespace

CrashReport::CrashReport() {
  [[maybe_unused]] static const bool installed = (handle_crashes(), true);
  stack_t stack{};
  sigaltstack(nullptr, &stack);
  if ((stack.ss_flags & SS_DISABLE) == 0) return;
  constexpr size_t kBytes = 64 << 10;
  signal_stack_.reserve(kBytes);  // Its pages stay untouched.
  stack = {signal_stack_.data(), 0, kBytes};
  sigaltstack(&stack, nullptr);
}

CrashReport::~CrashReport() {
  const stack_t none{nullptr, SS_DISABLE, 0};
  if (signal_stack_.capacity() != 0) sigaltstack(&none, nullptr);
}

}  // namespace hip_cpu
