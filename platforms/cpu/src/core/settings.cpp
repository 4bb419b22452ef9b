// SPDX-License-Identifier: MIT
#include "core/settings.h"

#include <sched.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <optional>
#include <sstream>
#include <string>
#include <thread>

#include "core/api.h"
#include "core/host_memory.h"

namespace hip_cpu {
namespace {

template <class Number>
std::optional<Number> parse_number(const std::string& text) {
  Number number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

size_t read_setting(const char* name, size_t fallback, const char* expected,
                    bool (*valid)(size_t)) {
  const char* text = std::getenv(name);
  if (text == nullptr || *text == '\0') return fallback;
  const std::optional<size_t> value = parse_number<size_t>(text);
  if (value && valid(*value)) return *value;
  std::fprintf(stderr, "hip-cpu: error: %s is '%s', but must be %s\n", name, text, expected);
  std::fflush(nullptr);
  std::_Exit(2);
}

// Room for programs that assume a card of 8 GiB, unless that would crowd the host.
size_t default_device_memory() {
  constexpr size_t kGiB = size_t{1} << 30;
  const size_t host = total_host_memory();
  return host >= 12 * kGiB ? 9 * kGiB : host / 2 >> 20 << 20;
}

// As in HIP, the list ends at the first entry that is not a further device.
std::vector<int> read_visible_devices(int count) {
  std::vector<int> visible;
  const char* mask = std::getenv("HIP_VISIBLE_DEVICES");
  if (mask == nullptr) {
    visible.resize(count);
    std::iota(visible.begin(), visible.end(), 0);
    return visible;
  }
  std::istringstream entries(mask);
  for (std::string entry; std::getline(entries >> std::ws, entry, ',');) {
    const int index = parse_number<int>(entry).value_or(-1);
    if (index < 0 || index >= count || std::count(visible.begin(), visible.end(), index) != 0)
      break;
    visible.push_back(index);
  }
  return visible;
}

int usable_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return std::thread::hardware_concurrency();  // More processors than a cpu_set_t holds.
}

}  // namespace

Settings::Settings()
    : warp_size(read_setting("HIPLIT_CPU_WARP_SIZE", 64, "32 or 64",
                             [](size_t width) { return width == 32 || width == 64; })),
      cores(usable_cores()),
      device_memory(read_setting(
          "HIPLIT_CPU_MEMORY", default_device_memory(), "a number of bytes from 1048576 to 2^48",
          [](size_t bytes) { return bytes >= 1 << 20 && bytes <= size_t{1} << 48; })),
      visible_devices(read_visible_devices(
          read_setting("HIPLIT_CPU_DEVICES", 2, "a number from 1 to 16",
                       [](size_t count) { return count >= 1 && count <= kMaxDevices; }))) {}

const Settings& settings() { return immortal<Settings>(); }

}  // namespace hip_cpu
