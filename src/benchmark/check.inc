// SPDX-License-Identifier: MIT
// Checks every byte that a benchmark's timed calls should have written, and those just after.
#include <algorithm>
#include <thread>

#include "parts.h"

namespace hiplit::detail {
namespace {

constexpr size_t kPieceBytes = MiB, kMostThreads = 8, kLeastBytesForAThread = 16 * MiB;
constexpr size_t kPageBytes = 4 * KiB;

// The position of the first of `count` bytes that differs from `values`; `count` if none does.
size_t first_difference(const unsigned char* output, const unsigned char* values, size_t count,
                        unsigned char* bounce) {
  for (size_t start = 0; start < count; start += kPieceBytes) {
    const size_t bytes = std::min(kPieceBytes, count - start);
    // If the copy below did nothing, the last piece could otherwise pass for this one.
    bounce[0] = ~values[start];
    bounce[bytes - 1] = ~values[start + bytes - 1];
    HIPCHECK(hipMemcpy(bounce, output + start, bytes, hipMemcpyDefault));
    if (memcmp(bounce, values + start, bytes) != 0) {
      return start + (std::mismatch(bounce, bounce + bytes, values + start).first - bounce);
    }
  }
  return count;
}

[[noreturn]] void report(const Expected& expected, size_t position, unsigned char value) {
  unsigned char found = ~value;
  const auto* output = static_cast<const unsigned char*>(expected.output->address());
  HIPCHECK(hipMemcpy(&found, output + position, 1, hipMemcpyDefault));
  failed("byte %zu of an output of %zu is wrong\n  expected: 0x%02x\n  actual:   0x%02x%s",
         position, expected.bytes, value, found,
         found == kPoison ? " (poison: never written)" : "");
}

}  // namespace

void OutputChecker::check(const Expected& expected) {
  HIPASSERT_LE(expected.bytes, expected.output->bytes());
  const auto* output = static_cast<const unsigned char*>(expected.output->address());
  const auto* values = static_cast<const unsigned char*>(expected.values);
  const size_t parts =
      std::min({kMostThreads, usable_cores(), expected.bytes / kLeastBytesForAThread + 1});
  while (bounces_.size() < parts) {
    HIPCHECK(hipHostMalloc(reinterpret_cast<void**>(&bounces_.emplace_back()), kPieceBytes,
                           hipHostMallocPortable));
  }

  int device = 0;
  HIPCHECK(hipGetDevice(&device));
  std::vector<size_t> first_wrong(parts, SIZE_MAX);
  const auto check_part = [&](size_t part) {
    // Parts start on a page, since misaligned copies are slow.
    const size_t share = (expected.bytes / parts / kPageBytes + 1) * kPageBytes;
    const size_t start = part * share, end = std::min(start + share, expected.bytes);
    HIPCHECK(hipSetDevice(device));
    const size_t position =
        start + first_difference(output + start, values + start, end - start, bounces_[part]);
    if (position != end) first_wrong[part] = position;
  };
  std::vector<std::thread> helpers;
  for (size_t part = 1; part < parts; ++part) helpers.emplace_back(check_part, part);
  check_part(0);
  for (std::thread& helper : helpers) helper.join();
  for (const size_t position : first_wrong) {
    if (position != SIZE_MAX) report(expected, position, values[position]);
  }

  const size_t spare = std::min(kPageBytes, expected.output->bytes() - expected.bytes);
  const size_t overrun =
      first_difference(output + expected.bytes, poisoned(spare).data(), spare, bounces_[0]);
  if (overrun != spare) report(expected, expected.bytes + overrun, kPoison);
  expected.output->check_guards();
}

void OutputChecker::close() {
  for (unsigned char* bounce : bounces_) HIPCHECK(hipHostFree(bounce));
}

}  // namespace hiplit::detail
