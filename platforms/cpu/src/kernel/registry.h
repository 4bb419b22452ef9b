// SPDX-License-Identifier: MIT
// The kernels of the program and its modules. Use under the runtime's lock.
#pragma once

#include <hip/kernel/abi.h>

#include <functional>
#include <memory>

#include "device/device.h"

namespace hip_cpu {

// Guards the tables of kernels and variables. Registration runs under the loader's lock, so it must
// not take the runtime's, whose holder may be waiting for the loader.
class RegistryLock {
 public:
  RegistryLock();
  RegistryLock(const RegistryLock&) = delete;
  RegistryLock& operator=(const RegistryLock&) = delete;
  ~RegistryLock();
};

struct Kernel {
  KernelEntry entry;
  int dynamic_shared_limit = kSharedMemoryPerBlock;  // As hipFuncSetAttribute left it.
  int shared_carveout = -1;
  bool warned_of_pointer = false;

  int max_threads() const;
  size_t static_shared_bytes() const { return *entry.static_shared_bytes; }
  size_t max_dynamic_shared_bytes() const;
  // How many blocks a multiprocessor holds at once; 0 if not even one fits.
  int resident_blocks(int block_size, size_t dynamic_shared_bytes) const;
};

// A hipFunction_t is its kernel's address, so these take either.
bool is_kernel(const void* address);
std::shared_ptr<Kernel> kernel_at(const void* address,
                                  hipError_t otherwise = hipErrorInvalidDeviceFunction);

// For a module that is being unloaded.
using AddressFilter = std::function<bool(const void*)>;
void forget_kernels(const AddressFilter& is_gone);
void forget_symbols(const AddressFilter& is_gone);

template <class Map>
void erase_keys(Map& map, const AddressFilter& is_gone) {
  const RegistryLock lock;
  for (auto entry = map.begin(); entry != map.end();) {
    entry = is_gone(entry->first) ? map.erase(entry) : std::next(entry);
  }
}

}  // namespace hip_cpu
