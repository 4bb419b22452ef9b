// SPDX-License-Identifier: MIT
// hipDestroyTextureObject and hipTexObjectDestroy give back the memory that their objects took.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !gfx94* && !gfx95* -- these GPUs have no texture units
 * HIT_END
 */

#include "test_common.h"
#include "texture_check.h"

using namespace hiplit;

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const FilledArray array(pattern<float>(12), make_hipExtent(4, 3, 0));
  const hipResourceDesc resource = array.resource();
  const hipTextureDesc sampling = sampling_with(hipAddressModeClamp);
  const auto create = [&] {
    hipTextureObject_t texture = {};
    HIPCHECK(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));
    return texture;
  };

  describe("hipDestroyTextureObject");
  if (!check_destroy_releases(
          create, [](hipTextureObject_t texture) { HIPCHECK(hipDestroyTextureObject(texture)); })) {
    skipped("texture objects take no heap memory that can be measured");
  }
  describe("hipTexObjectDestroy");
  check_destroy_releases(
      create, [](hipTextureObject_t texture) { HIPCHECK(hipTexObjectDestroy(texture)); });
  passed();
}
