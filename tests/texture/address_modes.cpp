// SPDX-License-Identifier: MIT
// Outside a texture, coordinates clamp, wrap, mirror or give zero as its address mode says, on both
// axes. Wrapping and mirroring need normalised coordinates.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * REQUIRES: !gfx94* && !gfx95* -- these GPUs have no texture units
 * HIT_END
 */

#include "test_common.h"
#include "texture_check.h"

using namespace hiplit;

constexpr int kWidth = 5, kHeight = 3;
// The samples cover the texture and two copies of it on every side.
constexpr int kColumns = 5 * kWidth, kRows = 5 * kHeight;

__global__ void sample_all(int* output, hipTextureObject_t texture, bool normalized) {
  const float x = threadIdx.x + 0.5F - 2 * kWidth, y = threadIdx.y + 0.5F - 2 * kHeight;
  output[threadIdx.y * kColumns + threadIdx.x] =
      normalized ? tex2D<int>(texture, x / kWidth, y / kHeight) : tex2D<int>(texture, x, y);
}

// Which texel stands for the index; -1 for the border.
int addressed(hipTextureAddressMode mode, int index, int size) {
  const int phase = (index + 2 * size) % (2 * size);
  if (mode == hipAddressModeWrap) return phase % size;
  if (mode == hipAddressModeMirror) return phase < size ? phase : 2 * size - 1 - phase;
  return mode == hipAddressModeClamp || index == clamped(index, size) ? clamped(index, size) : -1;
}

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const std::vector<int> texels = pattern<int>(kWidth * kHeight);
  const FilledArray array(texels, make_hipExtent(kWidth, kHeight, 0));
  const hipResourceDesc resource = array.resource();

  for (const auto mode :
       {hipAddressModeClamp, hipAddressModeBorder, hipAddressModeWrap, hipAddressModeMirror}) {
    for (const bool normalized : {false, true}) {
      if (!normalized && (mode == hipAddressModeWrap || mode == hipAddressModeMirror)) continue;
      describe("address mode %d, normalised %d", mode, normalized);
      hipTextureDesc sampling = sampling_with(mode);
      sampling.normalizedCoords = normalized;
      hipTextureObject_t texture = {};
      HIPCHECK(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));

      const Buffer<int> d_output(Memory::device, kColumns * kRows);
      sample_all<<<1, dim3(kColumns, kRows)>>>(d_output.data(), texture, normalized);
      HIPCHECK(hipGetLastError());
      HIPASSERT_ARRAY(d_output, generate(d_output.size(), [&](int i) {
                        const int x = addressed(mode, i % kColumns - 2 * kWidth, kWidth);
                        const int y = addressed(mode, i / kColumns - 2 * kHeight, kHeight);
                        return x < 0 || y < 0 ? 0 : texels[y * kWidth + x];
                      }));
      HIPCHECK(hipDestroyTextureObject(texture));
    }
  }
  passed();
}
