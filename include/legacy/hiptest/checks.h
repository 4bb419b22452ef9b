// SPDX-License-Identifier: MIT
// The legacy comparisons. They are exact, except that a NaN matches a NaN.
#pragma once

namespace hiplit {
namespace detail {

template <typename T>
bool same_element(const T& a, const T& b) {
  // NOLINTNEXTLINE(misc-redundant-expression): only a NaN differs from itself
  return a == b || (!(a == a) && !(b == b));
}

template <typename T>
Text legacy_text(const T& element, std::true_type /*is_arithmetic*/) {
  return Value(element).text();
}

template <typename T>
Text legacy_text(const T&, std::false_type /*is_arithmetic*/) {
  return Text{"(not a number type)"};
}

// Counts the elements that differ from `expected_at(i)`, and prints the first few if asked to.
template <typename T, typename Expected>
size_t count_mismatches(const T* actual, size_t count, bool print, Expected expected_at) {
  constexpr size_t kMostPrinted = 10;
  size_t mismatches = 0;
  for (size_t i = 0; i < count; ++i) {
    const T expected = expected_at(i);
    if (same_element(actual[i], expected)) continue;
    if (++mismatches <= kMostPrinted && print) {
      printf("mismatch at index %zu: expected %s, actual %s\n", i,
             legacy_text(expected, std::is_arithmetic<T>()).characters,
             legacy_text(actual[i], std::is_arithmetic<T>()).characters);
    }
  }
  return mismatches;
}

inline void expect_outcome(size_t mismatches, size_t count, bool expect_match) {
  if (expect_match && mismatches != 0) failed("%zu of %zu elements are wrong", mismatches, count);
  if (!expect_match && mismatches == 0) failed("expected a mismatch, but all elements match");
}

}  // namespace detail
}  // namespace hiplit

namespace HipTest {

template <typename T>
size_t checkVectorADD(T* A_h, T* B_h, T* result_H, size_t count, bool expectMatch = true,
                      bool reportMismatch = true) {
  const size_t mismatches = hiplit::detail::count_mismatches(
      result_H, count, expectMatch, [=](size_t i) { return A_h[i] + B_h[i]; });
  if (reportMismatch) hiplit::detail::expect_outcome(mismatches, count, expectMatch);
  return mismatches;
}

template <typename T>
void checkTest(T* expected_H, T* result_H, size_t count, bool expectMatch = true) {
  const size_t mismatches = hiplit::detail::count_mismatches(
      result_H, count, expectMatch, [=](size_t i) { return expected_H[i]; });
  hiplit::detail::expect_outcome(mismatches, count, expectMatch);
}

// Both forms compare dense elements, so the order of the dimensions does not matter.
template <typename Pointer>
void checkArray(Pointer hData, Pointer hOutputData, size_t width, size_t height, size_t depth = 1) {
  checkTest(hData, hOutputData, width * height * depth);
}

}  // namespace HipTest
