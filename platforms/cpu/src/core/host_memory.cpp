// SPDX-License-Identifier: MIT
#include "core/host_memory.h"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <optional>
#include <string>

namespace hip_cpu {
namespace {

// The number that follows the word `key` in a file, or that starts the file if `key` is empty.
std::optional<size_t> number_in(const char* path, const std::string& key = "") {
  std::ifstream file(path);
  std::string word;
  while (word != key && file >> word) {
  }
  size_t number = 0;
  return file >> number ? std::optional(number) : std::nullopt;
}

size_t meminfo_bytes(const char* key) {
  return number_in("/proc/meminfo", key).value_or(SIZE_MAX / 1024) * 1024;
}

size_t container_limit() { return number_in("/sys/fs/cgroup/memory.max").value_or(SIZE_MAX); }

}  // namespace

size_t total_host_memory() { return std::min(meminfo_bytes("MemTotal:"), container_limit()); }

size_t available_host_memory() {
  const size_t limit = container_limit();
  const size_t used = number_in("/sys/fs/cgroup/memory.stat", "anon").value_or(0);
  return std::min(meminfo_bytes("MemAvailable:"), limit - std::min(used, limit));
}

}  // namespace hip_cpu
