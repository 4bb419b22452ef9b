// SPDX-License-Identifier: MIT
#include "kernel/arguments.h"

#include <algorithm>
#include <cstring>
#include <memory>

#include "core/api.h"

namespace hip_cpu {
namespace {

size_t aligned_offset(size_t offset, size_t alignment) {
  return (offset + alignment - 1) & ~(alignment - 1);
}

struct PackedArguments {
  const char* bytes = nullptr;
  size_t size = 0;
};

PackedArguments read_extra(void* const* extra) {
  PackedArguments packed;
  for (; extra[0] != HIP_LAUNCH_PARAM_END && extra[0] != nullptr; extra += 2) {
    if (extra[0] == HIP_LAUNCH_PARAM_BUFFER_POINTER) {
      packed.bytes = static_cast<const char*>(extra[1]);
    } else {
      require(extra[0] == HIP_LAUNCH_PARAM_BUFFER_SIZE);
      packed.size = deref(static_cast<const size_t*>(extra[1]));
    }
  }
  return packed;
}

}  // namespace

Arguments::Arguments(const KernelEntry& kernel, void* const* pointers, void* const* extra) {
  require(pointers == nullptr || extra == nullptr);
  const PackedArguments packed = extra != nullptr ? read_extra(extra) : PackedArguments{};

  size_t size = 0, alignment = 1;
  for (size_t index = 0; index < kernel.parameter_count; ++index) {
    const ParameterLayout& parameter = kernel.parameters[index];
    size = aligned_offset(size, parameter.alignment) + parameter.size;
    alignment = std::max(alignment, parameter.alignment);
  }
  require(pointers != nullptr || size == 0 || (packed.bytes != nullptr && packed.size >= size));

  size_t space = size + alignment;
  bytes_.resize(space);
  void* start = bytes_.data();
  std::align(alignment, size, start, space);

  pointers_.resize(kernel.parameter_count);
  size_t offset = 0;
  for (size_t index = 0; index < kernel.parameter_count; ++index) {
    const ParameterLayout& parameter = kernel.parameters[index];
    offset = aligned_offset(offset, parameter.alignment);
    const void* argument = pointers != nullptr ? pointers[index] : packed.bytes + offset;
    require(argument != nullptr);
    pointers_[index] = std::memcpy(static_cast<char*>(start) + offset, argument, parameter.size);
    offset += parameter.size;
  }
}

}  // namespace hip_cpu
