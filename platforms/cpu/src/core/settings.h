// SPDX-License-Identifier: MIT
// The platform's settings, read from the environment at first use. A bad value ends the process
// with a message that names it.
#pragma once

#include <cstddef>
#include <vector>

namespace hip_cpu {

constexpr int kMaxDevices = 16;

struct Settings {
  Settings();

  int warp_size;
  int cores;  // The processors that this process may use.
  size_t device_memory;
  std::vector<int> visible_devices;  // The physical index behind each ordinal.
};

const Settings& settings();

}  // namespace hip_cpu
