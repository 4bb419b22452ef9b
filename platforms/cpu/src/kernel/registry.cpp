// SPDX-License-Identifier: MIT
#include "kernel/registry.h"

#include <algorithm>
#include <mutex>
#include <unordered_map>

#include "core/sanitizer.h"
#include "core/settings.h"

namespace hip_cpu {
namespace {

using KernelTable = std::unordered_map<const void*, std::shared_ptr<Kernel>>;

std::mutex registry_mutex;

}  // namespace

RegistryLock::RegistryLock() {
  sanitizer::hide();
  registry_mutex.lock();
}

RegistryLock::~RegistryLock() {
  registry_mutex.unlock();
  sanitizer::unhide();
}

int Kernel::max_threads() const {
  return entry.launch_bound > 0 ? std::min(entry.launch_bound, kMaxThreadsPerBlock)
                                : kMaxThreadsPerBlock;
}

size_t Kernel::max_dynamic_shared_bytes() const {
  const size_t left =
      kSharedMemoryPerBlock - std::min(static_shared_bytes(), kSharedMemoryPerBlock);
  return std::min<size_t>(left, dynamic_shared_limit);
}

int Kernel::resident_blocks(int block_size, size_t dynamic_shared_bytes) const {
  if (block_size > max_threads() || dynamic_shared_bytes > kSharedMemoryPerBlock) return 0;
  const int warp_size = settings().warp_size;
  const int warps = (block_size + warp_size - 1) / warp_size;
  const size_t shared_bytes = std::max<size_t>(static_shared_bytes() + dynamic_shared_bytes, 1);
  return std::min({kMaxBlocksPerMultiprocessor, kMaxThreadsPerMultiprocessor / warp_size / warps,
                   static_cast<int>(kSharedMemoryPerBlock / shared_bytes)});
}

bool register_kernel(const KernelEntry& entry) {
  const RegistryLock lock;
  immortal<KernelTable>()[entry.address] = std::make_shared<Kernel>(Kernel{entry});
  return true;
}

bool is_kernel(const void* address) {
  const RegistryLock lock;
  return immortal<KernelTable>().count(address) != 0;
}

std::shared_ptr<Kernel> kernel_at(const void* address, hipError_t otherwise) {
  const RegistryLock lock;
  const KernelTable& table = immortal<KernelTable>();
  const auto found = table.find(address);
  require(found != table.end(), otherwise);
  return found->second;
}

void forget_kernels(const AddressFilter& is_gone) { erase_keys(immortal<KernelTable>(), is_gone); }

}  // namespace hip_cpu
