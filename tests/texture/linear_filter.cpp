// SPDX-License-Identifier: MIT
// Linear filtering blends the 2, 4 or 8 texels whose centres surround a point, in one, two and
// three dimensions.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !gfx94* && !gfx95* -- these GPUs have no texture units
 * HIT_END
 */

#include "test_common.h"
#include "texture_check.h"

using namespace hiplit;

constexpr int kSizes[] = {6, 5, 4};
constexpr unsigned kPoints = 256;

__global__ void sample_all(float* output, hipTextureObject_t texture, int axes,
                           const float* points) {
  const float* p = &points[3 * threadIdx.x];
  output[threadIdx.x] = axes == 1   ? tex1D<float>(texture, p[0])
                        : axes == 2 ? tex2D<float>(texture, p[0], p[1])
                                    : tex3D<float>(texture, p[0], p[1], p[2]);
}

// Blends along the last axis what the other axes give on either side of the point.
double blend(const float* texels, int axes, const float* point) {
  if (axes == 0) return *texels;
  const int axis = axes - 1;
  int stride = 1;
  for (int i = 0; i < axis; ++i) stride *= kSizes[i];
  const int below = static_cast<int>(floorf(point[axis] - 0.5F));
  const double weight = point[axis] - 0.5 - below;
  return (1 - weight) * blend(texels + stride * clamped(below, kSizes[axis]), axis, point) +
         weight * blend(texels + stride * clamped(below + 1, kSizes[axis]), axis, point);
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const std::vector<unsigned char> noise = pattern(3 * kPoints);
  const auto texels =
      generate(kSizes[0] * kSizes[1] * kSizes[2], [&](size_t i) { return noise[i] / 255.0F; });
  // Hardware keeps 8 bits of each weight, which is exact at quarters of a texel.
  const auto points = generate(
      noise.size(), [&](size_t i) { return noise[i] % (4 * kSizes[i % 3] + 8) / 4.0F - 1; });
  const Buffer<float> d_points(Memory::device, points);

  for (const int axes : {1, 2, 3}) {
    const FilledArray array(
        texels, make_hipExtent(kSizes[0], axes > 1 ? kSizes[1] : 0, axes > 2 ? kSizes[2] : 0));
    const hipResourceDesc resource = array.resource();
    hipTextureDesc sampling = sampling_with(hipAddressModeClamp);
    sampling.filterMode = hipFilterModeLinear;
    hipTextureObject_t texture = {};
    HIPCHECK(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));

    const Buffer<float> d_output(Memory::device, kPoints);
    sample_all<<<1, kPoints>>>(d_output.data(), texture, axes, d_points.data());
    HIPCHECK(hipGetLastError());
    const std::vector<float> output = d_output.read();
    for (size_t i = 0; i < kPoints; ++i) {
      const float* point = &points[3 * i];
      describe("%d axes of (%g, %g, %g)", axes, point[0], point[1], point[2]);
      HIPASSERT_NEAR(output[i], blend(texels.data(), axes, point), 1e-3);
    }
    HIPCHECK(hipDestroyTextureObject(texture));
  }
  passed();
}
