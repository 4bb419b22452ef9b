// SPDX-License-Identifier: MIT
// Device variables, named by their address or, in C++, by the variable itself.
#pragma once

#include <hip/api/error.h>
#include <hip/driver_types.h>

#define HIP_SYMBOL(variable) variable

HIP_CPU_API hipError_t hipGetSymbolAddress(void** ptr, const void* symbol);
HIP_CPU_API hipError_t hipGetSymbolSize(size_t* bytes, const void* symbol);
HIP_CPU_API hipError_t hipMemcpyToSymbol(const void* symbol, const void* src, size_t bytes,
                                         size_t offset HIP_CPU_DEFAULT(0),
                                         hipMemcpyKind kind HIP_CPU_DEFAULT(hipMemcpyHostToDevice));
HIP_CPU_API hipError_t hipMemcpyToSymbolAsync(const void* symbol, const void* src, size_t bytes,
                                              size_t offset, hipMemcpyKind kind,
                                              hipStream_t stream HIP_CPU_DEFAULT(nullptr));
HIP_CPU_API hipError_t
hipMemcpyFromSymbol(void* dst, const void* symbol, size_t bytes, size_t offset HIP_CPU_DEFAULT(0),
                    hipMemcpyKind kind HIP_CPU_DEFAULT(hipMemcpyDeviceToHost));
HIP_CPU_API hipError_t hipMemcpyFromSymbolAsync(void* dst, const void* symbol, size_t bytes,
                                                size_t offset, hipMemcpyKind kind,
                                                hipStream_t stream HIP_CPU_DEFAULT(nullptr));

#ifdef __cplusplus
template <class T>
inline hipError_t hipGetSymbolAddress(void** ptr, const T& symbol) {
  return hipGetSymbolAddress(ptr, (const void*)&symbol);
}

template <class T>
inline hipError_t hipGetSymbolSize(size_t* bytes, const T& symbol) {
  return hipGetSymbolSize(bytes, (const void*)&symbol);
}

template <class T>
inline hipError_t hipMemcpyToSymbol(const T& symbol, const void* src, size_t bytes,
                                    size_t offset = 0, hipMemcpyKind kind = hipMemcpyHostToDevice) {
  return hipMemcpyToSymbol((const void*)&symbol, src, bytes, offset, kind);
}

template <class T>
inline hipError_t hipMemcpyToSymbolAsync(const T& symbol, const void* src, size_t bytes,
                                         size_t offset, hipMemcpyKind kind,
                                         hipStream_t stream = nullptr) {
  return hipMemcpyToSymbolAsync((const void*)&symbol, src, bytes, offset, kind, stream);
}

template <class T>
inline hipError_t hipMemcpyFromSymbol(void* dst, const T& symbol, size_t bytes, size_t offset = 0,
                                      hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  return hipMemcpyFromSymbol(dst, (const void*)&symbol, bytes, offset, kind);
}

template <class T>
inline hipError_t hipMemcpyFromSymbolAsync(void* dst, const T& symbol, size_t bytes, size_t offset,
                                           hipMemcpyKind kind, hipStream_t stream = nullptr) {
  return hipMemcpyFromSymbolAsync(dst, (const void*)&symbol, bytes, offset, kind, stream);
}
#endif
