// SPDX-License-Identifier: MIT
// printf in a kernel formats integers, reals, characters and strings as C does, and its output has
// appeared once the device is synchronised.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "buffers.h"
#include "captured_output.h"
#include "test_common.h"

using namespace hiplit;

// The values are arguments so that the compiler cannot format them itself.
__global__ void print(int negative, unsigned long long wide, double real, const char* text) {
  printf("no arguments, 100%%\n");
  printf("%d %i %u %x %X %o\n", negative, -negative, 4000000000U, 255, 255, -negative);
  printf("[%6d] [%-6d] [%06d] [%+d] [%#x]\n", negative, negative, negative, -negative, -negative);
  printf("%c %llu %d %llx %lld\n", 'w', wide, negative, wide, negative * 1000000000000LL);
  printf("%f %.2f %e %g [%9.3f]\n", real, static_cast<float>(real), real, real, -real);
  printf("%s [%8s] [%-8s] [%.3s] ", "literal", text, text, text);
  printf("same line\n");
}

int main(int argc, char** argv) {
  init(argc, argv);

  const Buffer<char> d_text(Memory::device, std::vector<char>{'h', 'e', 'l', 'l', 'o', '\0'});
  const std::vector<char> output = captured_output([&] {
    print<<<1, 1>>>(-42, 0xFEDCBA9876543210ULL, 1234.5, d_text.data());
    HIPCHECK(hipGetLastError());
    HIPCHECK(hipDeviceSynchronize());
  });

  HIPASSERT_STREQ(output.data(),
                  "no arguments, 100%\n"
                  "-42 42 4000000000 ff FF 52\n"
                  "[   -42] [-42   ] [-00042] [+42] [0x2a]\n"
                  "w 18364758544493064720 -42 fedcba9876543210 -42000000000000\n"
                  "1234.500000 1234.50 1.234500e+03 1234.5 [-1234.500]\n"
                  "literal [   hello] [hello   ] [hel] same line\n");
  passed();
}
