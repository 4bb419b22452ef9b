// SPDX-License-Identifier: MIT
// Test data, and buffers that show a write that is missing, misplaced or out of bounds.
// Link buffers.cpp.
#pragma once

#include <vector>

#include "test_common.h"

// The two sequences must have the same length and the same bytes; a failure shows the first wrong
// element. Each is a Buffer (whose guards are checked too), a vector, an array or a view().
#define HIPASSERT_ARRAY(actual, expected)                            \
  ::hiplit::detail::check_arrays(::hiplit::detail::readable(actual), \
                                 ::hiplit::detail::readable(expected), HIPLIT_SITE(#actual))

namespace hiplit {

enum class Memory { pageable, pinned, registered, managed, device };
const char* name(Memory memory);

// Marks bytes that nothing has written yet. No pattern contains it.
constexpr unsigned char kPoison = 0xCD;

// Writes bytes that depend on their position and on the seed, and have no period.
void fill_pattern(void* host_memory, size_t bytes, unsigned seed);

// Element i is `element(i)`.
template <typename Function>
auto generate(size_t count, Function element) {
  std::vector<decltype(element(count))> values(count);
  for (size_t i = 0; i < count; ++i) values[i] = element(i);
  return values;
}

// Patterned elements. Floating-point ones are whole numbers below 2^15 in size, so that sums of a
// few hundred are exact in any order.
template <typename T = unsigned char>
std::vector<T> pattern(size_t count, unsigned seed = 1) {
  if constexpr (std::is_floating_point_v<T>) {
    const std::vector<int16_t> whole = pattern<int16_t>(count, seed);
    return std::vector<T>(whole.begin(), whole.end());
  } else {
    std::vector<T> values(count);
    fill_pattern(values.data(), count * sizeof(T), seed);
    return values;
  }
}

// Elements whose every byte is kPoison: what a fresh Buffer holds.
template <typename T = unsigned char>
std::vector<T> poisoned(size_t count) {
  T element;
  memset(static_cast<void*>(&element), kPoison, sizeof element);
  return std::vector<T>(count, element);
}

// Copies elements from memory that the test allocated itself, through the null stream.
template <typename T>
std::vector<T> download(const T* d_elements, size_t count) {
  std::vector<T> values = poisoned<T>(count);
  HIPCHECK(hipMemcpy(values.data(), d_elements, count * sizeof(T), hipMemcpyDeviceToHost));
  return values;
}

// Elements that the host can read in place.
template <typename T>
struct View {
  const T* elements;
  size_t count;
  const T* data() const { return elements; }
  size_t size() const { return count; }
};

template <typename T>
View<T> view(const T* host_elements, size_t count) {
  return {host_elements, count};
}

namespace detail {

// Bytes with a guard on either side. Buffers made one after another have different guards, so a
// copy that runs past both ends still shows.
class GuardedBytes {
 public:
  GuardedBytes(Memory memory, size_t bytes, size_t offset);
  GuardedBytes(const GuardedBytes&) = delete;
  GuardedBytes& operator=(const GuardedBytes&) = delete;
  ~GuardedBytes();

  void* address() const { return base_ + front_; }
  size_t bytes() const { return bytes_; }
  // Sets every byte to kPoison.
  void poison();
  // Fails the test if anything wrote just before or after the buffer.
  void check_guards(const Site& site = HIPLIT_SITE("a buffer")) const;

 protected:
  void store(const void* source, size_t bytes);
  void load(void* destination, const Site& site) const;

 private:
  void copy_in(unsigned char* destination, const void* source, size_t bytes);
  void copy_out(void* destination, const unsigned char* source, size_t bytes) const;

  Memory memory_;
  size_t bytes_;
  size_t front_;
  unsigned char guard_;
  unsigned char* base_;
};

}  // namespace detail

// Guarded elements in any kind of memory, on the current device. Host kinds are read and written
// in place, so synchronise first; device memory goes through the null stream. A buffer starts
// `offset` elements past a 256-byte boundary.
template <typename T = unsigned char>
class Buffer : public detail::GuardedBytes {
 public:
  // Poisoned, for an output.
  Buffer(Memory memory, size_t count, size_t offset = 0)
      : GuardedBytes(memory, count * sizeof(T), offset * sizeof(T)) {
    poison();
  }
  // A copy of `values`, for an input.
  Buffer(Memory memory, const std::vector<T>& values, size_t offset = 0)
      : GuardedBytes(memory, values.size() * sizeof(T), offset * sizeof(T)) {
    write(values);
  }

  T* data() const { return static_cast<T*>(address()); }
  size_t size() const { return bytes() / sizeof(T); }
  // The address as the driver-style calls take it: a pointer on AMD, an integer on NVIDIA.
  hipDeviceptr_t device_ptr() const { return reinterpret_cast<hipDeviceptr_t>(address()); }

  void write(const std::vector<T>& values) { store(values.data(), values.size() * sizeof(T)); }
  // Checks the guards and returns the contents.
  std::vector<T> read(const detail::Site& site = HIPLIT_SITE("a buffer")) const {
    std::vector<T> values = poisoned<T>(size());
    load(values.data(), site);
    return values;
  }
};

namespace detail {

template <typename Sequence>
const Sequence& readable(const Sequence& sequence) {
  return sequence;
}
template <typename T, size_t Count>
View<T> readable(const T (&array)[Count]) {
  return {array, Count};
}

template <typename Sequence>
const Sequence& on_host(const Sequence& sequence, const Site&) {
  return sequence;
}
template <typename T>
std::vector<T> on_host(const Buffer<T>& buffer, const Site& site) {
  return buffer.read(site);
}

using ElementText = Text (*)(const void* element, size_t element_bytes);
Text hexadecimal_text(const void* element, size_t element_bytes);

template <typename T>
Text element_text(const void* element, size_t element_bytes) {
  if constexpr (std::is_arithmetic_v<T> && sizeof(T) > 1) {
    return Value(*static_cast<const T*>(element)).text();
  } else {
    return hexadecimal_text(element, element_bytes);
  }
}

void check_elements(const void* actual, size_t actual_count, const void* expected,
                    size_t expected_count, size_t element_bytes, ElementText text,
                    const Site& site);

template <typename Actual, typename Expected>
void check_arrays(const Actual& actual_anywhere, const Expected& expected_anywhere,
                  const Site& site) {
  const auto& actual = on_host(actual_anywhere, site);
  const auto& expected = on_host(expected_anywhere, site);
  using T = std::decay_t<decltype(*actual.data())>;
  static_assert(std::is_same_v<T, std::decay_t<decltype(*expected.data())>>,
                "HIPASSERT_ARRAY compares elements of one type");
  check_elements(actual.data(), actual.size(), expected.data(), expected.size(), sizeof(T),
                 element_text<T>, site);
}

}  // namespace detail
}  // namespace hiplit
