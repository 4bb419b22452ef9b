// SPDX-License-Identifier: MIT
// The parsers, sizes and macros of the legacy header, where the original had faults.

/*HIT_START
 * BUILD: %t %s ../test_common.cpp HIPCC_OPTIONS -std=c++11
 * TEST: %t --own 7 --memsetD32val 0xCAFEF00D --memsetval 0xa6 -N 010 last
 * HIT_END
 */

#include "../test_common.h"

#include <err.h>

using namespace std;

hipError_t select(int device) {
  HIPCHECK_RETURN_ONFAIL(hipSetDevice(device));
  return hipSuccess;
}

void check_parsers() {
  int number = 5;
  unsigned positive = 5;
  size_t size = 5;
  for (const char* bad : {"", "12x", "3000000000", "0x100000000"}) {
    HIPASSERT(!HipTest::parseInt(bad, &number));
  }
  HIPASSERT(!HipTest::parseUInt("-1", &positive));
  HIPASSERT(!HipTest::parseSize("nonsense", &size) && !HipTest::parseSize("99999999999G", &size));
  HIPASSERT(number == 5 && positive == 5 && size == 5);
  HIPASSERT(HipTest::parseInt("-12", &number) && number == -12);
  HIPASSERT(HipTest::parseSize("3m", &size) && size == 3 << 20);
}

void check_pitched_arrays() {
  float *A_d = nullptr, *C_d = nullptr;
  size_t pitch_A = 0, pitch_B = 1, pitch_C = 0;
  HipTest::initArrays2DPitch<float>(&A_d, nullptr, &C_d, &pitch_A, &pitch_B, &pitch_C, 33, 5);
  HIPASSERT(pitch_A >= 33 * sizeof(float) && pitch_C == pitch_A && pitch_B == 1);
  HipTest::freeArrays<float>(A_d, nullptr, C_d, nullptr, nullptr, nullptr, true);
}

int main(int argc, char* argv[]) {
  HIPASSERT(HipTest::parseStandardArguments(argc, argv, false) == 4);
  HIPASSERT(string(argv[1]) + argv[2] + argv[3] == "--own7last");
  HIPASSERT(memsetD32val == static_cast<int>(0xCAFEF00D) && memsetval == '\xa6' && N == 8);
  check_parsers();
  check_pitched_arrays();

  HIPASSERT(HipTest::setNumBlocks(6, 256, 0) == 1 && HipTest::setNumBlocks(6, 256, 257) == 2);
  HIPASSERT(getHostThreadCount(size_t{1} << 40) == 1 && getHostThreadCount(0) == 0);
  HIPASSERT(HipTest::elapsed_time(1000, 3500) == 2.5 && HipTest::get_time() > 0);
  HIPASSERT(string(TYPENAME(float)) == "float" && hip_skip_tests_enabled());
  HIPCHECK(hipErrorPeerAccessAlreadyEnabled)
  HIPCHECK_API(select(-1), hipErrorInvalidDevice);
  warn("%s", KGRN "no semicolon follows" KNRM)

      const bool passed = argc > 1;
  if (passed)
    passed();
  else
    failed("no arguments arrived");
}
