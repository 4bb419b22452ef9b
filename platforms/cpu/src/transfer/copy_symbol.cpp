// SPDX-License-Identifier: MIT
// Device variables: their address and size, and copies to and from them.
#include "kernel/symbols.h"
#include "transfer/copy.h"

using namespace hip_cpu;

namespace {

Symbol symbol_at(const void* address) {
  const std::optional<Symbol> symbol = find_symbol(address);
  if (!symbol || symbol->address != address) fail(hipErrorInvalidSymbol);
  return *symbol;
}

void* within_symbol(const void* address, size_t bytes, size_t offset) {
  const Symbol symbol = symbol_at(address);
  require(size_sum(offset, bytes) <= symbol.size);
  return static_cast<char*>(symbol.address) + offset;
}

}  // namespace

Copy hip_cpu::copy_to_symbol(const void* symbol, const void* src, size_t bytes, size_t offset,
                             hipMemcpyKind kind) {
  void* dst = within_symbol(symbol, bytes, offset);
  require_device_destination(kind);
  return linear_copy(dst, src, bytes, kind);
}

Copy hip_cpu::copy_from_symbol(void* dst, const void* symbol, size_t bytes, size_t offset,
                               hipMemcpyKind kind) {
  const void* src = within_symbol(symbol, bytes, offset);
  require_device_source(kind);
  return linear_copy(dst, src, bytes, kind);
}

hipError_t hipGetSymbolAddress(void** ptr, const void* symbol) {
  return api([&] { deref(ptr) = symbol_at(symbol).address; });
}

hipError_t hipGetSymbolSize(size_t* bytes, const void* symbol) {
  return api([&] { deref(bytes) = symbol_at(symbol).size; });
}

hipError_t hipMemcpyToSymbol(const void* symbol, const void* src, size_t bytes, size_t offset,
                             hipMemcpyKind kind) {
  return api([&] { copy_now(copy_to_symbol(symbol, src, bytes, offset, kind)); });
}

hipError_t hipMemcpyToSymbolAsync(const void* symbol, const void* src, size_t bytes, size_t offset,
                                  hipMemcpyKind kind, hipStream_t stream) {
  return api([&] { copy_async(copy_to_symbol(symbol, src, bytes, offset, kind), stream); });
}

hipError_t hipMemcpyFromSymbol(void* dst, const void* symbol, size_t bytes, size_t offset,
                               hipMemcpyKind kind) {
  return api([&] { copy_now(copy_from_symbol(dst, symbol, bytes, offset, kind)); });
}

hipError_t hipMemcpyFromSymbolAsync(void* dst, const void* symbol, size_t bytes, size_t offset,
                                    hipMemcpyKind kind, hipStream_t stream) {
  return api([&] { copy_async(copy_from_symbol(dst, symbol, bytes, offset, kind), stream); });
}
