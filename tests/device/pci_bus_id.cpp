// SPDX-License-Identifier: MIT
// hipDeviceGetPCIBusId spells out a device's PCI address, and hipDeviceGetByPCIBusId finds the
// device from it.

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
    char address[32] = "unwritten";
    HIPCHECK(hipDeviceGetPCIBusId(address, sizeof address, device));
    describe("device %d at %s", device, address);

    hipDeviceProp_t properties = {};
    HIPCHECK(hipGetDeviceProperties(&properties, device));
    unsigned domain = 0, bus = 0, slot = 0, function = 0;
    HIPASSERT_EQ(sscanf(address, "%x:%x:%x.%x", &domain, &bus, &slot, &function), 4);
    HIPASSERT_EQ(domain, properties.pciDomainID);
    HIPASSERT_EQ(bus, properties.pciBusID);
    HIPASSERT_EQ(slot, properties.pciDeviceID);

    // A short buffer may be refused or filled, but not overrun.
    char short_address[] = "################";
    (void)hipDeviceGetPCIBusId(short_address, 6, device);
    HIPASSERT_STREQ(short_address + 6, "##########");

    int found = -1;
    HIPCHECK(hipDeviceGetByPCIBusId(&found, address));
    HIPASSERT_EQ(found, device);
  }

  describe("an address with no device");
  int found = -1;
  HIPCHECK_ERROR(hipDeviceGetByPCIBusId(&found, "fffe:fe:1e.0"), hipErrorInvalidDevice,
                 hipErrorInvalidValue);
  passed();
}
