// SPDX-License-Identifier: MIT
// Where a benchmark runs: NUMA placement, and the facts that explain its figures.
#include <ctype.h>
#include <linux/mempolicy.h>
#include <sched.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

#include "parts.h"

namespace hiplit::detail {
namespace {

constexpr size_t kMostNodes = 1024, kMaskBits = 8 * sizeof(unsigned long);

// What follows `prefix` on the first line that starts with it; empty if there is none.
std::string read_line(const std::string& path, const char* prefix = "") {
  std::string rest;
  if (FILE* file = fopen(path.c_str(), "r")) {
    char line[4096];
    while (rest.empty() && fgets(line, sizeof line, file) != nullptr) {
      line[strcspn(line, "\n")] = '\0';
      if (strncmp(line, prefix, strlen(prefix)) == 0) rest = line + strlen(prefix);
    }
    fclose(file);
  }
  return rest;
}

std::string pci_address(int device) {
  char address[32] = "";
  if (kOnCpu) return address;
  HIPCHECK(hipDeviceGetPCIBusId(address, sizeof address, device));
  for (char& character : address) character = static_cast<char>(tolower(character));
  return address;
}

std::string pci_fact(int device, const char* name) {
  return read_line("/sys/bus/pci/devices/" + pci_address(device) + "/" + name);
}

// Reads a list such as 0-7,16-23.
cpu_set_t cpus_of_node(size_t node) {
  const std::string list =
      read_line("/sys/devices/system/node/node" + std::to_string(node) + "/cpulist");
  cpu_set_t cpus;
  CPU_ZERO(&cpus);
  for (const char* range = list.c_str(); isdigit(*range);) {
    char* rest = nullptr;
    const size_t first = strtoul(range, &rest, 10);
    const size_t last = *rest == '-' ? strtoul(rest + 1, &rest, 10) : first;
    for (size_t cpu = first; cpu <= last; ++cpu) CPU_SET(cpu, &cpus);
    range = *rest == ',' ? rest + 1 : rest;
  }
  return cpus;
}

cpu_set_t allowed_cpus() {
  cpu_set_t cpus;
  CPU_ZERO(&cpus);
  sched_getaffinity(0, sizeof cpus, &cpus);
  return cpus;
}

// Stays within the CPUs that a job scheduler or taskset has granted.
bool bind(size_t node) {
  if (node >= kMostNodes) return false;
  cpu_set_t cpus = cpus_of_node(node);
  const cpu_set_t allowed = allowed_cpus();
  CPU_AND(&cpus, &cpus, &allowed);
  if (sched_setaffinity(0, sizeof cpus, &cpus) != 0) return false;
  // Containers may forbid this call. Pages then land near the CPUs that first touch them.
  unsigned long nodes[kMostNodes / kMaskBits] = {};
  nodes[node / kMaskBits] = 1UL << node % kMaskBits;
  syscall(SYS_set_mempolicy, MPOL_PREFERRED, nodes, kMostNodes + 1);
  return true;
}

std::string node_of_pinned_memory() {
  int node = -1;
  void* memory = nullptr;
  HIPCHECK(hipHostMalloc(&memory, 1, hipHostMallocDefault));
  *static_cast<volatile char*>(memory) = 0;
  syscall(SYS_get_mempolicy, &node, nullptr, 0, memory, MPOL_F_NODE | MPOL_F_ADDR);
  HIPCHECK(hipHostFree(memory));
  return node < 0 ? "" : std::to_string(node);
}

std::string current_node() {
  unsigned cpu = 0, node = 0;
  return syscall(SYS_getcpu, &cpu, &node, nullptr) == 0 ? std::to_string(node) : "";
}

std::string date() {
  const time_t now = time(nullptr);
  char text[32] = "";
  strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%S+00:00", gmtime(&now));
  return text;
}

std::string compiler(const Program& program) {
  const std::string host = program.compiler_version;
  // g++ gives a bare number; clang names itself.
  std::string name = isdigit(host[0]) ? "g++ " + host : host;
  if (program.nvcc_version == 0) return name;
  return "nvcc " + std::to_string(program.nvcc_version / 100) + "." +
         std::to_string(program.nvcc_version % 100) + " with " + name;
}

std::string architecture(const hipDeviceProp_t& properties) {
#ifdef __HIP_PLATFORM_NVIDIA__
  return "sm_" + std::to_string(properties.major) + std::to_string(properties.minor);
#else
  return properties.gcnArchName;
#endif
}

}  // namespace

bool bind_to_numa_node(const char* choice, int device) {
  size_t node = 0;
  if (strcmp(choice, "none") == 0) return true;
  if (strcmp(choice, "auto") != 0) return parse_size(choice, &node) && bind(node);
  // A device without a node reads as -1.
  if (parse_size(pci_fact(device, "numa_node").c_str(), &node)) bind(node);
  return true;
}

size_t available_host_bytes() {
  return strtoull(read_line("/proc/meminfo", "MemAvailable:").c_str(), nullptr, 10) * KiB;
}

Facts describe_machine(const Program& program, int device) {
  using std::to_string;
  hipDeviceProp_t properties = {};
  int runtime_version = 0, driver_version = 0;
  utsname system = {};
  HIPCHECK(hipGetDeviceProperties(&properties, device));
  HIPCHECK(hipRuntimeGetVersion(&runtime_version));
  HIPCHECK(hipDriverGetVersion(&driver_version));
  uname(&system);
  return {{"date", date()},
          {"host_name", system.nodename},
          {"platform", kPlatform},
          {"device", properties.name},
          {"device_index", to_string(device)},
          {"architecture", architecture(properties)},
          {"compute_units", to_string(properties.multiProcessorCount)},
          {"memory_bytes", to_string(properties.totalGlobalMem)},
          {"l2_cache_bytes", to_string(properties.l2CacheSize)},
          {"memory_clock_khz", to_string(properties.memoryClockRate)},
          {"memory_bus_bits", to_string(properties.memoryBusWidth)},
          {"pci_address", pci_address(device)},
          {"link_speed", pci_fact(device, "current_link_speed")},
          {"link_width", pci_fact(device, "current_link_width")},
          {"max_link_speed", pci_fact(device, "max_link_speed")},
          {"max_link_width", pci_fact(device, "max_link_width")},
          {"hip_version", to_string(HIP_VERSION_MAJOR) + "." + to_string(HIP_VERSION_MINOR)},
          {"runtime_version", to_string(runtime_version)},
          {"driver_version", to_string(driver_version)},
          {"compiler", compiler(program)},
          {"kernel", system.release},
          {"cpu", read_line("/proc/cpuinfo", "model name\t: ")},
          {"cpus_allowed", to_string(usable_cores())},
          {"numa_node_of_device", pci_fact(device, "numa_node")},
          {"numa_node_of_thread", current_node()},
          {"numa_node_of_pinned_memory", node_of_pinned_memory()}};
}

Facts describe_environment() {
  Facts variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const char* equals = strchr(*entry, '=');
    for (const char* prefix : {"AMD_", "CUDA_", "GPU_", "HIP_", "HIPLIT_CPU_", "HSA_", "ROC"}) {
      if (equals == nullptr || strncmp(*entry, prefix, strlen(prefix)) != 0) continue;
      variables.emplace_back(std::string(*entry, equals - *entry), equals + 1);
    }
  }
  return variables;
}

}  // namespace hiplit::detail

size_t hiplit::usable_cores() {
  const cpu_set_t cpus = detail::allowed_cpus();
  return CPU_COUNT(&cpus);
}
