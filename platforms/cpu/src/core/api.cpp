// SPDX-License-Identifier: MIT
#include "core/api.h"

#include <new>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "core/fork.h"

using namespace hip_cpu;

namespace {

thread_local hipError_t last_error = hipSuccess;

}  // namespace

void hip_cpu::fail(hipError_t code) { throw Error{code}; }

hipError_t hip_cpu::run_api(void (*invoke)(const void*), const void* body) {
  if (forked_after_use()) return last_error = hipErrorNotInitialized;
  try {
    const Locked locked;
    invoke(body);
    return hipSuccess;
  } catch (const Error& error) {
    return last_error = error.code;
  } catch (const std::bad_alloc&) {
    return last_error = hipErrorOutOfMemory;
  } catch (const std::length_error&) {
    return last_error = hipErrorOutOfMemory;
  } catch (const std::system_error&) {
    return last_error = hipErrorOperatingSystem;
  }
}

hipError_t hipGetLastError() { return std::exchange(last_error, hipSuccess); }

hipError_t hipPeekAtLastError() { return last_error; }
