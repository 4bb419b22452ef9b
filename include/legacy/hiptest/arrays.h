// SPDX-License-Identifier: MIT
// The three arrays of a legacy vector test. A null argument leaves that array out.
#pragma once

namespace hiplit {
namespace detail {

// Beyond this a float no longer tells neighbours apart, so the values start again. It is prime.
constexpr size_t kDefaultDataPeriod = 4194319;

template <typename T>
T default_element(float base, size_t i, std::true_type /*is_integral*/) {
  return static_cast<T>(static_cast<size_t>(base) + i % kDefaultDataPeriod);
}

template <typename T>
T default_element(float base, size_t i, std::false_type /*is_integral*/) {
  return static_cast<T>(base + static_cast<float>(i % kDefaultDataPeriod));
}

inline void* allocate_on_host(size_t bytes, bool pinned) {
  void* memory = nullptr;
  if (pinned) {
    HIPCHECK_STRICT(hipHostMalloc(&memory, bytes, hipHostMallocDefault));
  } else {
    memory = malloc(bytes);
  }
  if (memory == nullptr && bytes != 0) failed("the host has no room for %zu bytes", bytes);
  return memory;
}

}  // namespace detail
}  // namespace hiplit

namespace HipTest {

template <typename T>
void setDefaultData(size_t numElements, T* A_h, T* B_h, T* C_h) {
  const auto fill = [numElements](T* array, float base) {
    for (size_t i = 0; array != nullptr && i < numElements; ++i) {
      array[i] = hiplit::detail::default_element<T>(base, i, std::is_integral<T>());
    }
  };
  fill(A_h, 3.146f);
  fill(B_h, 1.618f);
  fill(C_h, 0.0f);
}

template <typename T>
void initArraysForHost(T** A_h, T** B_h, T** C_h, size_t count, bool usePinnedHost = false) {
  for (T** array : {A_h, B_h, C_h}) {
    if (array == nullptr) continue;
    *array = static_cast<T*>(hiplit::detail::allocate_on_host(count * sizeof(T), usePinnedHost));
  }
  setDefaultData(count, A_h ? *A_h : nullptr, B_h ? *B_h : nullptr, C_h ? *C_h : nullptr);
}

template <typename T>
void initArrays(T** A_d, T** B_d, T** C_d, T** A_h, T** B_h, T** C_h, size_t count,
                bool usePinnedHost = false) {
  for (T** array : {A_d, B_d, C_d}) {
    if (array != nullptr) HIPCHECK_STRICT(hipMalloc(array, count * sizeof(T)));
  }
  if (C_d != nullptr && count != 0) {
    // Reused memory may still hold the right answer from an earlier round.
    HIPCHECK_STRICT(hipMemset(*C_d, 0xCD, count * sizeof(T)));
    HIPCHECK_STRICT(hipStreamSynchronize(nullptr));
  }
  initArraysForHost(A_h, B_h, C_h, count, usePinnedHost);
}

template <typename T>
void freeArraysForHost(T* A_h, T* B_h, T* C_h, bool usePinnedHost) {
  for (T* array : {A_h, B_h, C_h}) {
    if (!usePinnedHost) {
      free(array);
    } else if (array != nullptr) {
      HIPCHECK_STRICT(hipHostFree(array));
    }
  }
}

template <typename T>
void freeArrays(T* A_d, T* B_d, T* C_d, T* A_h, T* B_h, T* C_h, bool usePinnedHost) {
  for (T* array : {A_d, B_d, C_d}) {
    if (array != nullptr) HIPCHECK_STRICT(hipFree(array));
  }
  freeArraysForHost(A_h, B_h, C_h, usePinnedHost);
}

template <typename T>
void initArrays2DPitch(T** A_d, T** B_d, T** C_d, size_t* pitch_A, size_t* pitch_B, size_t* pitch_C,
                       size_t numW, size_t numH) {
  const size_t* first_pitch = nullptr;
  const auto allocate = [&](T** array, size_t* pitch) {
    if (array == nullptr) return;
    HIPCHECK_STRICT(hipMallocPitch(reinterpret_cast<void**>(array), pitch, numW * sizeof(T), numH));
    if (first_pitch == nullptr) first_pitch = pitch;
    HIPASSERT_EQ(*pitch, *first_pitch);
  };
  allocate(A_d, pitch_A);
  allocate(B_d, pitch_B);
  allocate(C_d, pitch_C);
}

inline void initHIPArrays(hipArray_t* A_d, hipArray_t* B_d, hipArray_t* C_d,
                          const hipChannelFormatDesc* desc, size_t numW, size_t numH,
                          unsigned flags) {
  for (hipArray_t* array : {A_d, B_d, C_d}) {
    if (array != nullptr) HIPCHECK_STRICT(hipMallocArray(array, desc, numW, numH, flags));
  }
}

}  // namespace HipTest
