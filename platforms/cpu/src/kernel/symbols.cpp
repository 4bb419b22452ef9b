// SPDX-License-Identifier: MIT
#include "kernel/symbols.h"

#include <map>

#include "core/api.h"
#include "kernel/registry.h"

namespace hip_cpu {
namespace {

using SymbolTable = std::map<const void*, Symbol, std::greater<>>;

}  // namespace

bool register_variable(const void* address, size_t size, bool managed) {
  const RegistryLock lock;
  immortal<SymbolTable>()[address] = {const_cast<void*>(address), size, managed};
  return true;
}

std::optional<Symbol> find_symbol(const void* address) {
  const RegistryLock lock;
  const SymbolTable& table = immortal<SymbolTable>();
  const auto found = table.lower_bound(address);
  if (found == table.end()) return {};
  const Symbol& symbol = found->second;
  if (address >= static_cast<const char*>(symbol.address) + symbol.size) return {};
  return symbol;
}

void forget_symbols(const AddressFilter& is_gone) { erase_keys(immortal<SymbolTable>(), is_gone); }

}  // namespace hip_cpu
