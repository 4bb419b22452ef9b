// SPDX-License-Identifier: MIT
// tex2D reads pitched memory through a texture object: rows are a pitch apart, and the padding
// after each is never seen.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !gfx94* && !gfx95* -- these GPUs have no texture units
 * HIT_END
 */

#include "test_common.h"
#include "texture_check.h"

using namespace hiplit;

constexpr int kWidth = 13, kHeight = 7;

// One thread for each texel, and a margin of one all round.
__global__ void sample_all(float* output, hipTextureObject_t texture) {
  output[threadIdx.y * blockDim.x + threadIdx.x] =
      tex2D<float>(texture, threadIdx.x - 0.5F, threadIdx.y - 0.5F);
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const std::vector<float> texels = pattern<float>(kWidth * kHeight);
  constexpr size_t kRowBytes = kWidth * sizeof(float);
  void* d_texels = nullptr;
  size_t pitch = 0;
  HIPCHECK(hipMallocPitch(&d_texels, &pitch, kRowBytes, kHeight));
  HIPCHECK(hipMemset(d_texels, kPoison, pitch * kHeight));
  HIPCHECK(hipMemcpy2D(d_texels, pitch, texels.data(), kRowBytes, kRowBytes, kHeight,
                       hipMemcpyHostToDevice));

  hipResourceDesc resource = {};
  resource.resType = hipResourceTypePitch2D;
  resource.res.pitch2D.devPtr = d_texels;
  resource.res.pitch2D.desc = hipCreateChannelDesc<float>();
  resource.res.pitch2D.width = kWidth;
  resource.res.pitch2D.height = kHeight;
  resource.res.pitch2D.pitchInBytes = pitch;
  const hipTextureDesc sampling = sampling_with(hipAddressModeClamp);
  hipTextureObject_t texture = {};
  HIPCHECK(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));

  const dim3 block(kWidth + 2, kHeight + 2);
  const Buffer<float> d_output(Memory::device, block.x * block.y);
  sample_all<<<1, block>>>(d_output.data(), texture);
  HIPCHECK(hipGetLastError());
  HIPASSERT_ARRAY(d_output, generate(d_output.size(), [&](int i) {
                    return texels[clamped(i / block.x - 1, kHeight) * kWidth +
                                  clamped(i % block.x - 1, kWidth)];
                  }));

  HIPCHECK(hipDestroyTextureObject(texture));
  HIPCHECK(hipFree(d_texels));
  passed();
}
