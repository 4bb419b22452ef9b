// SPDX-License-Identifier: MIT
// A texture object reports the sampling and the view that it was made with.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipGetTextureObjectTextureDesc && hipGetTextureObjectResourceViewDesc -- the calls under test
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
  hipTextureDesc sampling = sampling_with(hipAddressModeMirror);
  sampling.filterMode = hipFilterModeLinear;
  sampling.normalizedCoords = 1;
  hipResourceViewDesc shape = {};
  shape.format = hipResViewFormatFloat1;
  shape.width = 4;
  shape.height = 3;
  hipTextureObject_t texture = {};
  HIPCHECK(hipCreateTextureObject(&texture, &resource, &sampling, &shape));

  hipTextureDesc found_sampling = {};
  HIPCHECK(hipGetTextureObjectTextureDesc(&found_sampling, texture));
  HIPASSERT_ARRAY(found_sampling.addressMode, sampling.addressMode);
  HIPASSERT_EQ(found_sampling.filterMode, hipFilterModeLinear);
  HIPASSERT_EQ(found_sampling.normalizedCoords, 1);

  hipResourceViewDesc found_shape = {};
  HIPCHECK(hipGetTextureObjectResourceViewDesc(&found_shape, texture));
  HIPASSERT_EQ(found_shape.format, shape.format);
  HIPASSERT_EQ(found_shape.width, shape.width);
  HIPASSERT_EQ(found_shape.height, shape.height);

  HIPCHECK(hipDestroyTextureObject(texture));
  passed();
}
