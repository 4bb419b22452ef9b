// SPDX-License-Identifier: MIT
// How much memory the host has. Linux promises more than that and kills the process that takes it,
// so the runtime looks before it allocates.
#pragma once

#include <cstddef>

namespace hip_cpu {

// Both heed a container's limit.
size_t total_host_memory();
size_t available_host_memory();

}  // namespace hip_cpu
