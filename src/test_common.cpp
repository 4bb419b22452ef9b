// SPDX-License-Identifier: MIT
// The flags that every binary takes, and device selection.
// The quoted path keeps a legacy test_common.h on the include path from standing in.
#include "../include/test_common.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>

namespace hiplit {
namespace {

constexpr int kExitWrongUse = 2;

HIPLIT_PRINTF_LIKE(1) __attribute__((noreturn)) void refuse(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs("error: ", stderr);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  fputc('\n', stderr);
  exit(kExitWrongUse);
}

void print_flags(std::initializer_list<Flag> flags) {
  for (const Flag& flag : flags) {
    char usage[64];
    snprintf(usage, sizeof usage, "%s %s", flag.name, flag.argument ? flag.argument : "");
    printf("  %-22s %s\n", usage, flag.help);
  }
}

// Finds the flag that `word` names, alone or before an equals sign.
const Flag* find_flag(const char* word, std::initializer_list<Flag> flags) {
  const size_t length = strcspn(word, "=");
  for (const Flag& flag : flags) {
    if (strlen(flag.name) == length && strncmp(word, flag.name, length) == 0) return &flag;
  }
  return nullptr;
}

}  // namespace

bool parse_size(const char* text, size_t* size, bool zero_means_octal) {
  if (!isdigit(static_cast<unsigned char>(text[0]))) return false;
  const bool hexadecimal = text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
  char* rest = nullptr;
  errno = 0;
  const size_t number = strtoull(text, &rest, hexadecimal || zero_means_octal ? 0 : 10);
  const int suffix = toupper(static_cast<unsigned char>(*rest));
  const size_t unit = suffix == 'K' ? KiB : suffix == 'M' ? MiB : suffix == 'G' ? GiB : 1;
  if (unit != 1) ++rest;
  if (errno != 0 || *rest != '\0' || number > SIZE_MAX / unit) return false;
  *size = number * unit;
  return true;
}

Options parse_options(int argc, char** argv, std::initializer_list<Flag> extra_flags) {
  const char *device_text = "0", *size_text = nullptr, *help = nullptr;
  const std::initializer_list<Flag> standard_flags = {
      {"--device", "N", "run on device N (default 0)", &device_text},
      {"--size", "BYTES", "in a test that has sizes, use this one; takes K, M or G", &size_text},
      {"--help", nullptr, "show this text", &help}};

  for (int i = 1; i < argc; ++i) {
    const char* word = strcmp(argv[i], "-h") == 0 ? "--help" : argv[i];
    const Flag* flag = find_flag(word, standard_flags);
    if (flag == nullptr) flag = find_flag(word, extra_flags);
    if (flag == nullptr) refuse("unknown argument '%s'; --help lists the flags", word);
    const char* equals = strchr(word, '=');
    if (flag->argument == nullptr) {
      if (equals != nullptr) refuse("%s takes no value", flag->name);
      *flag->value = flag->name;
    } else if (equals != nullptr) {
      *flag->value = equals + 1;
    } else {
      if (++i == argc) refuse("%s needs a value: %s %s", word, word, flag->argument);
      *flag->value = argv[i];
    }
  }

  if (help != nullptr) {
    printf("usage: %s [FLAG...]\n", argv[0]);
    print_flags(extra_flags);
    print_flags(standard_flags);
    puts("Exit status: 0 passed, 1 failed, 2 wrong use or no device, 127 skipped.");
    exit(EXIT_SUCCESS);
  }
  size_t device = 0, size = 0;
  if (!parse_size(device_text, &device) || device > INT_MAX) {
    refuse("--device takes a device number, not '%s'", device_text);
  }
  if (size_text != nullptr && (!parse_size(size_text, &size) || size == 0)) {
    refuse("--size takes a positive number of bytes such as 4096 or 16M, not '%s'", size_text);
  }
  // CUDA loads a kernel at its first launch, and may wait for the whole device to do so. That
  // would stall any test that holds a stream, and be timed by any benchmark.
  setenv("CUDA_MODULE_LOADING", "EAGER", 0);
  return Options{static_cast<int>(device), size};
}

void select_device(int device) {
  int count = 0;
  const hipError_t status = hipGetDeviceCount(&count);
  if (status != hipSuccess || count == 0) {
    refuse("no usable device (%s). `hiplit doctor` looks for the cause.", hipGetErrorName(status));
  }
  if (device >= count) refuse("there is no device %d: give --device 0 to %d", device, count - 1);
  HIPCHECK(hipSetDevice(device));
}

Options init(int argc, char** argv, std::initializer_list<Flag> extra_flags) {
  const Options options = parse_options(argc, argv, extra_flags);
  select_device(options.device);
  return options;
}

int device_attribute(hipDeviceAttribute_t attribute) {
  int device = -1, value = 0;
  HIPCHECK(hipGetDevice(&device));
  HIPCHECK(hipDeviceGetAttribute(&value, attribute, device));
  return value;
}

}  // namespace hiplit
