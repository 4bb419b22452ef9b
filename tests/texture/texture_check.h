// SPDX-License-Identifier: MIT
// What the texture and surface tests share: filled arrays, a model of addressing and a leak check.
#pragma once

#include <malloc.h>

#include "buffers.h"
#include "hip_versions.h"
#include "test_common.h"

namespace hiplit {

// An array that holds `elements`, row by row. The extent is 0 on axes that it lacks.
class FilledArray {
 public:
  template <typename T>
  FilledArray(std::vector<T> elements, hipExtent extent, unsigned flags = hipArrayDefault) {
    const hipChannelFormatDesc format = hipCreateChannelDesc<T>();
    const size_t row_bytes = extent.width * sizeof(T),
                 rows = extent.height != 0 ? extent.height : 1;
    if (extent.depth == 0) {
      HIPCHECK(hipMallocArray(&array_, &format, extent.width, extent.height, flags));
      HIPCHECK(hipMemcpy2DToArray(array_, 0, 0, elements.data(), row_bytes, row_bytes, rows,
                                  hipMemcpyHostToDevice));
      return;
    }
    HIPCHECK(hipMalloc3DArray(&array_, &format, extent, flags));
    hipMemcpy3DParms copy = {};
    copy.srcPtr = make_hipPitchedPtr(elements.data(), row_bytes, extent.width, rows);
    copy.dstArray = array_;
    copy.extent = make_hipExtent(extent.width, rows, extent.depth);
    copy.kind = hipMemcpyHostToDevice;
    HIPCHECK(hipMemcpy3D(&copy));
  }
  FilledArray(const FilledArray&) = delete;
  FilledArray& operator=(const FilledArray&) = delete;
  ~FilledArray() { HIPCHECK(hipFreeArray(array_)); }

  hipArray_t handle() const { return array_; }
  hipResourceDesc resource() const {
    hipResourceDesc resource = {};
    resource.resType = hipResourceTypeArray;
    resource.res.array.array = array_;
    return resource;
  }

 private:
  hipArray_t array_ = nullptr;
};

inline hipTextureDesc sampling_with(hipTextureAddressMode mode) {
  hipTextureDesc sampling = {};
  for (hipTextureAddressMode& axis : sampling.addressMode) axis = mode;
  return sampling;
}

inline int clamped(int index, int size) { return index < 0 ? 0 : index < size ? index : size - 1; }

// Makes and destroys batches of objects, and fails if the host's heap grows with each batch.
// Returns false if the objects take no heap that can be measured.
template <typename Create, typename Destroy>
bool check_destroy_releases(Create create, Destroy destroy) {
  constexpr int kBatch = 128, kRounds = 8;
  const auto heap_in_use = [] { return static_cast<long long>(mallinfo2().uordblks); };
  decltype(create()) objects[kBatch];
  long long batch_bytes = 0, after_first_round = 0;
  for (int round = 0; round <= kRounds; ++round) {
    const long long before = heap_in_use();
    for (auto& object : objects) object = create();
    if (round == 0) batch_bytes = heap_in_use() - before;
    for (const auto object : objects) destroy(object);
    if (round == 0) after_first_round = heap_in_use();
  }
  if (batch_bytes < 16 * kBatch) return false;
  HIPASSERT_LT(heap_in_use() - after_first_round, batch_bytes * kRounds / 8);
  return true;
}

}  // namespace hiplit
