// SPDX-License-Identifier: MIT
// A kernel reads one array and writes another through surface objects, whose x coordinate counts
// bytes, and destroying a surface object gives back its memory.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: hipCreateSurfaceObject && !gfx94* && !gfx95* -- the CPU platform has no surfaces, and these GPUs have no texture units
 * HIT_END
 */

#include "test_common.h"
#include "texture_check.h"

using namespace hiplit;

constexpr int kWidth = 9, kHeight = 5;

__global__ void transpose(hipSurfaceObject_t output, hipSurfaceObject_t input) {
  float element = 0;
  surf2Dread(&element, input, threadIdx.x * sizeof element, threadIdx.y);
  surf2Dwrite(element, output, threadIdx.y * sizeof element, threadIdx.x);
}

hipSurfaceObject_t surface_of(const FilledArray& array) {
  const hipResourceDesc resource = array.resource();
  hipSurfaceObject_t surface = {};
  HIPCHECK(hipCreateSurfaceObject(&surface, &resource));
  return surface;
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const std::vector<float> elements = pattern<float>(kWidth * kHeight);
  std::vector<float> transposed = poisoned<float>(elements.size());
  const FilledArray input(elements, make_hipExtent(kWidth, kHeight, 0), hipArraySurfaceLoadStore);
  const FilledArray output(transposed, make_hipExtent(kHeight, kWidth, 0),
                           hipArraySurfaceLoadStore);
  const hipSurfaceObject_t input_surface = surface_of(input), output_surface = surface_of(output);

  transpose<<<1, dim3(kWidth, kHeight)>>>(output_surface, input_surface);
  HIPCHECK(hipGetLastError());
  constexpr size_t kRowBytes = kHeight * sizeof(float);
  HIPCHECK(hipMemcpy2DFromArray(transposed.data(), kRowBytes, output.handle(), 0, 0, kRowBytes,
                                kWidth, hipMemcpyDeviceToHost));
  HIPASSERT_ARRAY(transposed, generate(elements.size(), [&](size_t i) {
                    return elements[i % kHeight * kWidth + i / kHeight];
                  }));
  HIPCHECK(hipDestroySurfaceObject(input_surface));
  HIPCHECK(hipDestroySurfaceObject(output_surface));

  check_destroy_releases(
      [&] { return surface_of(input); },
      [](hipSurfaceObject_t surface) { HIPCHECK(hipDestroySurfaceObject(surface)); });
  passed();
}
