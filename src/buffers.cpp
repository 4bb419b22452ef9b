// SPDX-License-Identifier: MIT
#include "buffers.h"

namespace hiplit {
namespace {

// Also the alignment of hipMalloc, which a buffer with no offset therefore keeps.
constexpr size_t kGuardBytes = 256;
constexpr size_t kPageBytes = 4096;

// The finaliser of SplitMix64: a bijection, so no two words of one pattern are alike.
uint64_t mix(uint64_t word) {
  word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9;
  word = (word ^ (word >> 27)) * 0x94D049BB133111EB;
  return word ^ (word >> 31);
}

// Flips the top bit of each byte that equals kPoison.
uint64_t without_poison(uint64_t word) {
  constexpr uint64_t kEachByte = 0x0101010101010101, kLowBits = 0x7F * kEachByte;
  const uint64_t difference = word ^ (kPoison * kEachByte);
  return word ^ ~(((difference & kLowBits) + kLowBits) | difference | kLowBits);
}

unsigned char next_guard() {
  static unsigned made = 0;
  return 0xE1 + __atomic_fetch_add(&made, 1, __ATOMIC_RELAXED) % 29;
}

void* allocate(Memory memory, size_t bytes) {
  void* base = nullptr;
  switch (memory) {
    case Memory::pageable:
    case Memory::registered:
      // Whole pages, since two registered ranges may not share one.
      bytes = (bytes + kPageBytes - 1) / kPageBytes * kPageBytes;
      base = aligned_alloc(kPageBytes, bytes);
      if (base == nullptr) failed("the host has no room for %zu bytes", bytes);
      if (memory == Memory::registered) {
        HIPCHECK(hipHostRegister(base, bytes, hipHostRegisterDefault));
      }
      break;
    case Memory::pinned:
      HIPCHECK(hipHostMalloc(&base, bytes, hipHostMallocDefault));
      break;
    case Memory::managed:
      HIPCHECK(hipMallocManaged(&base, bytes, hipMemAttachGlobal));
      break;
    case Memory::device:
      HIPCHECK(hipMalloc(&base, bytes));
      break;
  }
  HIPASSERT_NE(base, nullptr);
  return base;
}

void release(Memory memory, void* base) {
  if (memory == Memory::registered) HIPCHECK(hipHostUnregister(base));
  if (memory == Memory::pageable || memory == Memory::registered) {
    free(base);
  } else if (memory == Memory::pinned) {
    HIPCHECK(hipHostFree(base));
  } else {
    HIPCHECK(hipFree(base));
  }
}

}  // namespace

const char* name(Memory memory) {
  constexpr const char* kNames[] = {"pageable", "pinned", "registered", "managed", "device"};
  return kNames[static_cast<int>(memory)];
}

void fill_pattern(void* host_memory, size_t bytes, unsigned seed) {
  auto* out = static_cast<unsigned char*>(host_memory);
  const uint64_t start = mix(uint64_t{seed} + 1);
  const auto word_at = [start](size_t position) { return without_poison(mix(start + position)); };
  size_t position = 0;
  for (; bytes - position >= sizeof(uint64_t); position += sizeof(uint64_t)) {
    const uint64_t word = word_at(position);
    memcpy(out + position, &word, sizeof word);
  }
  const uint64_t tail = word_at(position);
  if (position < bytes) memcpy(out + position, &tail, bytes - position);
}

namespace detail {

GuardedBytes::GuardedBytes(Memory memory, size_t bytes, size_t offset)
    : memory_(memory), bytes_(bytes), front_(kGuardBytes + offset), guard_(next_guard()) {
  if (bytes > SIZE_MAX / 2) failed("%zu bytes are too many for a buffer", bytes);
  base_ = static_cast<unsigned char*>(allocate(memory, front_ + bytes + kGuardBytes));
  const std::vector<unsigned char> guard(front_, guard_);
  copy_in(base_, guard.data(), front_);
  copy_in(base_ + front_ + bytes_, guard.data(), kGuardBytes);
}

GuardedBytes::~GuardedBytes() {
  check_guards();
  release(memory_, base_);
}

void GuardedBytes::poison() {
  if (memory_ != Memory::device) {
    memset(address(), kPoison, bytes_);
  } else if (bytes_ != 0) {
    HIPCHECK(hipMemset(address(), kPoison, bytes_));
    HIPCHECK(hipStreamSynchronize(nullptr));
  }
}

void GuardedBytes::check_guards(const Site& site) const {
  const auto check = [&](ptrdiff_t start, size_t count) {
    std::vector<unsigned char> found(count, kPoison);
    copy_out(found.data(), base_ + front_ + start, count);
    for (size_t i = 0; i < count; ++i) {
      if (found[i] == guard_) continue;
      hiplit_fail(site.file, site.line,
                  "%s was written out of bounds, at byte %td of %zu in %s memory\n"
                  "  expected: 0x%02x (the guard)\n  actual:   0x%02x",
                  site.expression, start + static_cast<ptrdiff_t>(i), bytes_, name(memory_), guard_,
                  found[i]);
    }
  };
  check(-static_cast<ptrdiff_t>(front_), front_);
  check(static_cast<ptrdiff_t>(bytes_), kGuardBytes);
}

void GuardedBytes::store(const void* source, size_t bytes) {
  HIPASSERT_EQ(bytes, bytes_);
  copy_in(base_ + front_, source, bytes);
}

void GuardedBytes::load(void* destination, const Site& site) const {
  check_guards(site);
  copy_out(destination, base_ + front_, bytes_);
}

void GuardedBytes::copy_in(unsigned char* destination, const void* source, size_t bytes) {
  if (bytes == 0) return;
  if (memory_ == Memory::device) {
    HIPCHECK(hipMemcpy(destination, source, bytes, hipMemcpyHostToDevice));
    // A pageable upload may return once staged, and a non-blocking stream would overtake it.
    HIPCHECK(hipStreamSynchronize(nullptr));
  } else {
    memcpy(destination, source, bytes);
  }
}

void GuardedBytes::copy_out(void* destination, const unsigned char* source, size_t bytes) const {
  if (bytes == 0) return;
  if (memory_ == Memory::device) {
    HIPCHECK(hipMemcpy(destination, source, bytes, hipMemcpyDeviceToHost));
  } else {
    memcpy(destination, source, bytes);
  }
}

Text hexadecimal_text(const void* element, size_t element_bytes) {
  Text text = {};
  size_t used = 0;
  for (size_t i = 0; i < element_bytes && used + sizeof " 0x00" <= sizeof text.characters; ++i) {
    used += snprintf(text.characters + used, sizeof text.characters - used, "%s0x%02x",
                     i != 0 ? " " : "", static_cast<const unsigned char*>(element)[i]);
  }
  return text;
}

void check_elements(const void* actual, size_t actual_count, const void* expected,
                    size_t expected_count, size_t element_bytes, ElementText text,
                    const Site& site) {
  if (actual_count != expected_count) {
    hiplit_fail(site.file, site.line, "the length of %s\n  expected: %zu\n  actual:   %zu",
                site.expression, expected_count, actual_count);
  }
  if (actual_count == 0 || memcmp(actual, expected, actual_count * element_bytes) == 0) return;

  const auto element = [element_bytes](const void* elements, size_t i) {
    return static_cast<const unsigned char*>(elements) + i * element_bytes;
  };
  size_t first = 0, wrong = 0;
  for (size_t i = actual_count; i-- > 0;) {
    if (memcmp(element(actual, i), element(expected, i), element_bytes) == 0) continue;
    first = i;
    ++wrong;
  }
  const std::vector<unsigned char> poison(element_bytes, kPoison);
  const bool untouched = memcmp(element(actual, first), poison.data(), element_bytes) == 0;
  hiplit_fail(site.file, site.line,
              "%s[%zu] is the first of %zu wrong elements in %zu\n  expected: %s\n  actual:   %s%s",
              site.expression, first, wrong, actual_count,
              text(element(expected, first), element_bytes).characters,
              text(element(actual, first), element_bytes).characters,
              untouched ? " (poison: never written)" : "");
}

}  // namespace detail
}  // namespace hiplit
