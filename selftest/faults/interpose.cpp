// SPDX-License-Identifier: MIT
// Stands between a program and its HIP runtime, and sends one function's calls to the chosen fault.
//
//   HIPLIT_FAULT       the fault's name; "list" prints every name
//   HIPLIT_FAULT_MARK  a file, made when the program first calls the faulty function
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fault.h"

namespace faults {
namespace {

const Symbol* faulty_function;
void* faulty_replacement;

void leave_mark() {
  const char* path = getenv("HIPLIT_FAULT_MARK");
  const int file = path != nullptr ? open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600) : -1;
  if (file >= 0) close(file);
}

// One call in progress. Only the program's own calls suffer the fault: those that the runtime or
// the fault makes meanwhile are nested in it.
class Call {
 public:
  Call() { ++depth_; }
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call() { --depth_; }

  void* target(Symbol& function) const {
    if (&function != faulty_function || depth_ > 1) return function.address_in_runtime();
    [[maybe_unused]] static const bool marked = (leave_mark(), true);
    return faulty_replacement;
  }

 private:
  static inline thread_local int depth_ = 0;
};

}  // namespace

void* Symbol::address_in_runtime() {
  void* address = __atomic_load_n(&cached_address, __ATOMIC_RELAXED);
  if (address == nullptr) {
    address = dlsym(RTLD_NEXT, exported_as);
    __atomic_store_n(&cached_address, address, __ATOMIC_RELAXED);
  }
  return address;
}

bool offer(const Symbol& function, const char* fault, void* replacement) {
  static const char* const chosen = getenv("HIPLIT_FAULT");
  if (chosen == nullptr) return false;
  char name[256];
  snprintf(name, sizeof name, "%s.%s", function.name, fault);
  if (strcmp(chosen, "list") == 0) dprintf(STDOUT_FILENO, "fault=%s\n", name);
  if (strcmp(chosen, name) != 0) return false;
  faulty_function = &function;
  faulty_replacement = replacement;
  return true;
}

#define HIPLIT_MISSING(name)

// NOLINTBEGIN(bugprone-macro-parentheses): the macros' arguments are types and lists
#define HIPLIT_FUNCTION(label, name, Result, parameters, arguments)                          \
  __attribute__((visibility("default"))) Result interposed_##name parameters __asm__(#name); \
  Result interposed_##name parameters {                                                      \
    const Call call;                                                                         \
    return reinterpret_cast<Result(*) parameters>(call.target(api::name.symbol)) arguments;  \
  }
#include "functions.inc"
#undef HIPLIT_FUNCTION
// NOLINTEND(bugprone-macro-parentheses)

FAULTS(does_nothing) {
#define HIPLIT_FUNCTION(label, name, Result, parameters, arguments) \
  offer(api::name.symbol, "does_nothing", reinterpret_cast<void*>(api::name.do_nothing));
#include "functions.inc"
}

}  // namespace faults
