// SPDX-License-Identifier: MIT
// hipChooseDevice picks a device that has the compute capability and memory asked for, when there
// is one.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp
 * TEST: %t
 * HIT_END
 */

#include "stream_helpers.h"
#include "test_common.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);

  for (int device = 0; device < count_devices(); ++device) {
    describe("asking for the likes of device %d", device);
    hipDeviceProp_t model = {}, wanted = {}, chosen = {};
    HIPCHECK(hipGetDeviceProperties(&model, device));
    wanted.major = model.major;
    wanted.minor = model.minor;
    wanted.totalGlobalMem = model.totalGlobalMem;

    int choice = -1;
    HIPCHECK(hipChooseDevice(&choice, &wanted));
    HIPCHECK(hipGetDeviceProperties(&chosen, choice));
    HIPASSERT_GE(chosen.major, wanted.major);
    HIPASSERT_GE(chosen.totalGlobalMem, wanted.totalGlobalMem);
  }
  passed();
}
