// SPDX-License-Identifier: MIT
// The __device__, __constant__ and __managed__ variables of the program and its modules.
#pragma once

#include <cstddef>
#include <optional>

namespace hip_cpu {

struct Symbol {
  void* address;
  size_t size;
  bool managed;
};

// The variable that holds the byte at `address`. A symbol argument must equal its `address`.
std::optional<Symbol> find_symbol(const void* address);

}  // namespace hip_cpu
