// SPDX-License-Identifier: MIT
// One host thread for each core but the first, shared by all streams.
#pragma once

#include <cstdint>
#include <functional>

namespace hip_cpu {

// Calls `work` on this thread, and on up to `helpers` others that fall idle before that call
// returns. It waits only for those that joined in, so a pool kept busy by others holds no one up.
void run_with_helpers(uint64_t helpers, const std::function<void()>& work);

}  // namespace hip_cpu
