// SPDX-License-Identifier: MIT
// Integer and bit intrinsics.
#pragma once

#include <hip/device/support.h>
#include <stdint.h>

namespace hip_cpu {
namespace device {

inline uint64_t joined(unsigned low, unsigned high) { return uint64_t{high} << 32 | low; }
inline int low_24_bits(int x) { return static_cast<int>(static_cast<unsigned>(x) << 8) >> 8; }

// Offsets and widths of bit fields count modulo the size of the word.
template <typename Word>
inline Word field_mask(unsigned width) {
  return (Word{1} << width % (8 * sizeof(Word))) - 1;
}
template <typename Word>
inline Word extract_field(Word word, unsigned offset, unsigned width) {
  return word >> offset % (8 * sizeof(Word)) & field_mask<Word>(width);
}
template <typename Word>
inline Word insert_field(Word word, Word field, unsigned offset, unsigned width) {
  const unsigned shift = offset % (8 * sizeof(Word));
  const Word mask = field_mask<Word>(width) << shift;
  return (word & ~mask) | (field << shift & mask);
}

}  // namespace device
}  // namespace hip_cpu

inline unsigned __popc(unsigned x) { return static_cast<unsigned>(__builtin_popcount(x)); }
inline unsigned __popcll(unsigned long long x) {
  return static_cast<unsigned>(__builtin_popcountll(x));
}

inline int __clz(int x) { return x == 0 ? 32 : __builtin_clz(static_cast<unsigned>(x)); }
inline int __clzll(long long x) { return x == 0 ? 64 : __builtin_clzll(static_cast<uint64_t>(x)); }
template <typename Word>
inline int __ffs(Word x) {
  return __builtin_ffs(static_cast<int>(x));
}
template <typename Word>
inline int __ffsll(Word x) {
  return __builtin_ffsll(static_cast<long long>(x));
}

inline unsigned long long __brevll(unsigned long long x) {
  x = (x & 0x5555555555555555) << 1 | (x >> 1 & 0x5555555555555555);
  x = (x & 0x3333333333333333) << 2 | (x >> 2 & 0x3333333333333333);
  x = (x & 0x0F0F0F0F0F0F0F0F) << 4 | (x >> 4 & 0x0F0F0F0F0F0F0F0F);
  return __builtin_bswap64(x);
}
inline unsigned __brev(unsigned x) { return static_cast<unsigned>(__brevll(x) >> 32); }

// The position of the `offset`th set bit, counting from bit `base` upwards, or downwards if
// `offset` is negative. An offset of 0 looks at `base` alone. -1 if there is no such bit.
inline int __fns64(uint64_t mask, unsigned base, int offset) {
  const int step = offset < 0 ? -1 : 1;
  for (int bit = static_cast<int>(base); bit >= 0 && bit < 64; bit += step) {
    const bool set = (mask >> bit & 1) != 0;
    if (offset == 0) return set ? bit : -1;
    if (set) offset -= step;
    if (offset == 0) return bit;
  }
  return -1;
}
inline int __fns32(uint32_t mask, unsigned base, int offset) { return __fns64(mask, base, offset); }
inline int __fns(unsigned mask, unsigned base, int offset) { return __fns64(mask, base, offset); }

inline unsigned __bitextract_u32(unsigned word, unsigned offset, unsigned width) {
  return hip_cpu::device::extract_field(word, offset, width);
}
inline uint64_t __bitextract_u64(uint64_t word, unsigned offset, unsigned width) {
  return hip_cpu::device::extract_field(word, offset, width);
}
inline unsigned __bitinsert_u32(unsigned word, unsigned field, unsigned offset, unsigned width) {
  return hip_cpu::device::insert_field(word, field, offset, width);
}
inline uint64_t __bitinsert_u64(uint64_t word, uint64_t field, unsigned offset, unsigned width) {
  return hip_cpu::device::insert_field(word, field, offset, width);
}

inline unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
  return static_cast<unsigned>(hip_cpu::device::joined(low, high) >> (shift < 32 ? 32 - shift : 0));
}
inline unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
  return static_cast<unsigned>(hip_cpu::device::joined(low, high) >> (shift < 32 ? shift : 32));
}
inline unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_lc(low, high, shift % 32);
}
inline unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_rc(low, high, shift % 32);
}

inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) {
  unsigned result = 0;
  for (unsigned i = 0; i < 4; ++i) {
    const unsigned source = selector >> 4 * i & 7;
    result |= static_cast<unsigned>(hip_cpu::device::joined(low, high) >> 8 * source & 0xFF)
              << 8 * i;
  }
  return result;
}

inline int __hadd(int x, int y) { return static_cast<int>((int64_t{x} + y) >> 1); }
inline int __rhadd(int x, int y) { return static_cast<int>((int64_t{x} + y + 1) >> 1); }
inline unsigned __uhadd(unsigned x, unsigned y) {
  return static_cast<unsigned>((uint64_t{x} + y) >> 1);
}
inline unsigned __urhadd(unsigned x, unsigned y) {
  return static_cast<unsigned>((uint64_t{x} + y + 1) >> 1);
}

inline int __mul24(int x, int y) {
  return static_cast<int>(int64_t{hip_cpu::device::low_24_bits(x)} *
                          hip_cpu::device::low_24_bits(y));
}
inline unsigned __umul24(unsigned x, unsigned y) { return (x & 0xFFFFFF) * (y & 0xFFFFFF); }
inline int __mulhi(int x, int y) { return static_cast<int>(int64_t{x} * y >> 32); }
inline unsigned __umulhi(unsigned x, unsigned y) {
  return static_cast<unsigned>(uint64_t{x} * y >> 32);
}
inline long long __mul64hi(long long x, long long y) {
  return static_cast<long long>(static_cast<__int128_t>(x) * y >> 64);
}
inline unsigned long long __umul64hi(unsigned long long x, unsigned long long y) {
  return static_cast<unsigned long long>(static_cast<__uint128_t>(x) * y >> 64);
}

inline unsigned __usad(unsigned x, unsigned y, unsigned sum) {
  return (x < y ? y - x : x - y) + sum;
}
inline unsigned __sad(int x, int y, unsigned sum) {
  return static_cast<unsigned>(x < y ? int64_t{y} - x : int64_t{x} - y) + sum;
}
