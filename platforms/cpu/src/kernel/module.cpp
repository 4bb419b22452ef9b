// SPDX-License-Identifier: MIT
// Modules. A code object is a shared library, whose kernels and variables register as it loads.
#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <string>

#include "core/handles.h"
#include "kernel/registry.h"
#include "kernel/symbols.h"
#include "stream/task.h"

using namespace hip_cpu;

namespace {

// An image need not be aligned.
template <class T>
T read_at(const void* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

}  // namespace

// Loads from a private copy of the image, so that each module has its own variables.
struct ihipModule_t {
 public:
  ihipModule_t(const void* image, size_t size) : file_(memfd_create("hip-module", MFD_CLOEXEC)) {
    require(file_ >= 0, hipErrorOperatingSystem);
    // With the process's number, so that debuggers and symbolisers can open it too.
    path_ = "/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(file_);
    if (write(file_, image, size) == static_cast<ssize_t>(size)) {
      library_ = dlopen(path_.c_str(), RTLD_NOW | RTLD_LOCAL);
    }
    if (library_ != nullptr) {
      note_extent(static_cast<const char*>(image));
      return;
    }
    close(file_);
    fail(hipErrorInvalidImage);
  }

  ihipModule_t(const ihipModule_t&) = delete;
  ihipModule_t& operator=(const ihipModule_t&) = delete;

  ~ihipModule_t() {
    dlclose(library_);
    // The loader knows libraries by path. While it keeps this one, no other may have its number.
    if (dlopen(path_.c_str(), RTLD_NOW | RTLD_NOLOAD) == nullptr) close(file_);
  }

  void* find(const char* name) const { return dlsym(library_, name); }

  bool holds(const void* address) const {
    return reinterpret_cast<uintptr_t>(address) - base_ < extent_;
  }

 private:
  void note_extent(const char* image) {
    link_map* map = nullptr;
    dlinfo(library_, RTLD_DI_LINKMAP, &map);
    base_ = map->l_addr;
    const auto header = read_at<ElfW(Ehdr)>(image);
    for (size_t index = 0; index < header.e_phnum; ++index) {
      const auto segment = read_at<ElfW(Phdr)>(image + header.e_phoff + index * header.e_phentsize);
      if (segment.p_type == PT_LOAD) extent_ = segment.p_vaddr + segment.p_memsz;
    }
  }

  int file_;
  std::string path_;
  void* library_ = nullptr;
  uintptr_t base_ = 0, extent_ = 0;
};

namespace {

using Modules = Handles<ihipModule_t, hipErrorInvalidHandle>;

// The section headers come last in the file.
size_t image_size(const void* image) {
  require(std::strncmp(static_cast<const char*>(image), ELFMAG, SELFMAG) == 0,
          hipErrorInvalidImage);
  const auto header = read_at<ElfW(Ehdr)>(image);
  return header.e_shoff + size_t{header.e_shnum} * header.e_shentsize;
}

std::string read_code_object(const char* path) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path, "rb"), std::fclose);
  require(file != nullptr, hipErrorFileNotFound);
  std::string image;
  char chunk[4096];
  while (const size_t count = std::fread(chunk, 1, sizeof chunk, file.get())) {
    image.append(chunk, count);
    require(image.compare(0, SELFMAG, ELFMAG) == 0, hipErrorInvalidImage);
  }
  // The loader would crash on a file that was cut short.
  require(image.size() >= sizeof(ElfW(Ehdr)) && image.size() >= image_size(image.data()),
          hipErrorInvalidImage);
  return image;
}

// The module's constructors may call HIP, and other threads need not wait for the loader.
hipModule_t load_module(const void* image) {
  std::shared_ptr<ihipModule_t> module;
  {
    const Unlocked unlocked;
    module = std::make_shared<ihipModule_t>(image, image_size(image));
  }
  return Modules::add(std::move(module));
}

void* find_in_module(hipModule_t handle, const char* name) {
  const std::shared_ptr<ihipModule_t> module = Modules::get(handle);
  require(name != nullptr && *name != '\0');
  const Unlocked unlocked;
  return module->find(name);
}

}  // namespace

hipError_t hipModuleLoad(hipModule_t* module, const char* path) {
  return api([&] {
    require(module != nullptr && path != nullptr && *path != '\0');
    *module = load_module(read_code_object(path).data());
  });
}

hipError_t hipModuleLoadData(hipModule_t* module, const void* image) {
  return api([&] {
    require(module != nullptr && image != nullptr);
    *module = load_module(image);
  });
}

// The options steer a just-in-time compiler, and a code object needs none.
hipError_t hipModuleLoadDataEx(hipModule_t* module, const void* image, unsigned, hipJitOption*,
                               void**) {
  return hipModuleLoadData(module, image);
}

hipError_t hipModuleUnload(hipModule_t module) {
  return api([&] {
    std::shared_ptr<ihipModule_t> unloaded = Modules::remove(module);
    wait_for_all_devices();
    const AddressFilter is_gone = [&](const void* address) { return unloaded->holds(address); };
    forget_kernels(is_gone);
    forget_symbols(is_gone);
    const Unlocked unlocked;
    unloaded.reset();
  });
}

hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* name) {
  return api([&] {
    hipFunction_t& result = deref(function);
    void* address = find_in_module(module, name);
    require(is_kernel(address), hipErrorNotFound);
    result = static_cast<hipFunction_t>(address);
  });
}

hipError_t hipModuleGetGlobal(hipDeviceptr_t* ptr, size_t* bytes, hipModule_t module,
                              const char* name) {
  return api([&] {
    const std::optional<Symbol> symbol = find_symbol(find_in_module(module, name));
    require(symbol.has_value(), hipErrorNotFound);
    give(ptr, symbol->address);
    give(bytes, symbol->size);
  });
}
