// SPDX-License-Identifier: MIT
// The variables and functions of the legacy test_common.h.
#include "legacy/test_common.h"

#include <errno.h>
#include <sched.h>

int p_tests = -1;
size_t N = 4 * hiplit::MiB;
unsigned threadsPerBlock = 256;
unsigned blocksPerCU = 6;
int p_gpuDevice = 0;
char memsetval = 0x42;
int iterations = 1;
short memsetD16val = static_cast<short>(0xDEAD);
int memsetD32val = static_cast<int>(0xDEADBEEF);
char memsetD8val = static_cast<char>(0xDE);
unsigned p_verbose = 0;
int debug_test = 0;
int textureFilterMode = 0;

const char* PATH_SEPERATOR_STR = "/";
const char* HIP_VISIBLE_DEVICES_STR = "HIP_VISIBLE_DEVICES";
const char* CUDA_VISIBLE_DEVICES_STR = "CUDA_VISIBLE_DEVICES";
const char* NULL_DEVICE = "/dev/null";

namespace {

// Decimal, 0x or leading-zero octal. The last two are bit patterns, and may fill the sign bit.
template <typename T>
bool parse_integer(const char* text, T* output) {
  char* rest = nullptr;
  errno = 0;
  const long long number = strtoll(text, &rest, 0);
  const bool is_pattern = text[0] == '0' || sizeof(T) < sizeof(int);
  const long long largest = is_pattern ? std::numeric_limits<std::make_unsigned_t<T>>::max()
                                       : std::numeric_limits<T>::max();
  if (errno != 0 || rest == text || *rest != '\0') return false;
  if (number < std::numeric_limits<T>::min() || number > largest) return false;
  *output = static_cast<T>(number);
  return true;
}

template <auto* Variable>
bool store(const char* text) {
  return parse_integer(text, Variable);
}

struct StandardFlag {
  const char* names;  // each between spaces
  bool (*store)(const char* text);
};

constexpr StandardFlag kFlags[] = {
    {" --tests -t ", store<&p_tests>},
    {" --N -N ", [](const char* text) { return HipTest::parseSize(text, &N) != 0; }},
    {" --threadsPerBlock ", store<&threadsPerBlock>},
    {" --blocksPerCU ", store<&blocksPerCU>},
    {" --gpu -gpuDevice -g ", store<&p_gpuDevice>},
    {" --memsetval ", store<&memsetval>},
    {" --iterations -i ", store<&iterations>},
    {" --memsetD8val ", store<&memsetD8val>},
    {" --memsetD16val ", store<&memsetD16val>},
    {" --memsetD32val ", store<&memsetD32val>},
    {" --verbose -v ", store<&p_verbose>},
    {" --debug -d ", store<&debug_test>},
    {" --textureFilterMode ", store<&textureFilterMode>}};

const StandardFlag* find_flag(const std::string& word) {
  for (const StandardFlag& flag : kFlags) {
    if (strstr(flag.names, (" " + word + " ").c_str()) != nullptr) return &flag;
  }
  return nullptr;
}

// The first number in a file that follows `label`; SIZE_MAX if there is none.
size_t read_number(const char* path, const char* label) {
  char text[4096] = "";
  if (FILE* file = fopen(path, "r")) {
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
  }
  const char* found = strstr(text, label);
  size_t number = SIZE_MAX;
  return found != nullptr && sscanf(found + strlen(label), "%zu", &number) == 1 ? number : SIZE_MAX;
}

}  // namespace

size_t getHostThreadCount(size_t memPerThread, size_t maxThreads) {
  if (memPerThread == 0) return 0;
  cpu_set_t processors;
  const bool known = sched_getaffinity(0, sizeof processors, &processors) == 0;
  const size_t cores = known ? CPU_COUNT(&processors) : std::thread::hardware_concurrency();
  const size_t available_mib =
      std::min({read_number("/proc/meminfo", "MemAvailable:") / hiplit::KiB,
                read_number("/sys/fs/cgroup/memory.max", "") / hiplit::MiB,
                read_number("/sys/fs/cgroup/memory/memory.limit_in_bytes", "") / hiplit::MiB});
  const size_t cap = maxThreads != 0 ? maxThreads : SIZE_MAX;
  return std::max<size_t>(1, std::min({cores, available_mib / memPerThread, cap}));
}

bool IsGfx11() {
#ifdef __HIP_PLATFORM_NVIDIA__
  return false;
#else
  int device = 0;
  hipDeviceProp_t properties;
  HIPCHECK_STRICT(hipGetDevice(&device));
  HIPCHECK_STRICT(hipGetDeviceProperties(&properties, device));
  return strncmp(properties.gcnArchName, "gfx11", strlen("gfx11")) == 0;
#endif
}

namespace HipTest {

int parseInt(const char* str, int* output) { return parse_integer(str, output); }

int parseUInt(const char* str, unsigned* output) { return parse_integer(str, output); }

int parseSize(const char* str, size_t* output) {
  return hiplit::parse_size(str, output, /*zero_means_octal=*/true);
}

int parseStandardArguments(int argc, char* argv[], bool failOnUndefinedArg) {
  int kept = 1;
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    // CTest used to put a lone space before the real arguments.
    if (word == " ") continue;
    if (const StandardFlag* flag = find_flag(word)) {
      if (++i == argc) failed("%s needs a value", word.c_str());
      if (!flag->store(argv[i])) failed("%s cannot take the value '%s'", word.c_str(), argv[i]);
      continue;
    }
    if (word == "--help") {
      puts("Standard flags, each followed by a number:");
      for (const StandardFlag& flag : kFlags) printf(" %s\n", flag.names);
      if (failOnUndefinedArg) exit(EXIT_SUCCESS);
    }
    if (failOnUndefinedArg) failed("unknown argument '%s'; --help lists the flags", word.c_str());
    argv[kept++] = argv[i];
  }
  return kept;
}

unsigned setNumBlocks(unsigned blocksPerCU, unsigned threadsPerBlock, size_t elements) {
  HIPASSERT_GT(threadsPerBlock, 0);
  const size_t units = hiplit::device_attribute(hipDeviceAttributeMultiprocessorCount);
  const size_t needed = elements / threadsPerBlock + (elements % threadsPerBlock != 0);
  return std::clamp<size_t>(std::min(units * blocksPerCU, needed), 1, INT_MAX);
}

bool isImageSupported() {
  int supported = 1;
#ifndef __HIP_PLATFORM_NVIDIA__
  HIPCHECK_STRICT(hipDeviceGetAttribute(&supported, hipDeviceAttributeImageSupport, p_gpuDevice));
#endif
  return supported != 0;
}

long long get_time() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::microseconds>(now).count();
}

double elapsed_time(long long startTimeUs, long long stopTimeUs) {
  return static_cast<double>(stopTimeUs - startTimeUs) / 1000;
}

}  // namespace HipTest
