// SPDX-License-Identifier: MIT
// One program from three compilers, by shell commands and by plain ones.

/* HIT_START
 * BUILD_CMD: %t %hc %S/%s %S/../test_common.cpp %T/part.o %T/count.o -I%S/.. -o %T/%t DEPENDS part.o count.o
 * BUILD_CMD: part.o %hc -c %S/part.cpp -o %T/part.o
 * BUILD_CMD: count.o %cxx -x c -D__HIP_PLATFORM_AMD__ -I%rocm-path/include -c "%S/count.c" -o %T/count.o EXCLUDE_HIP_PLATFORM nvidia
 * BUILD_CMD: count.o %cc -D__HIP_PLATFORM_NVIDIA__ -I%hip-path/include -c %S/count.c -o %T/count.o EXCLUDE_HIP_PLATFORM amd
 * BUILD_CMD: %t_shell test -d '%S' && %hc %S/%s %S/../test_common.cpp %S/part.cpp %T/count.o -o %T/%t_shell DEPENDS count.o
 * CMAKECMD: copy %S/count.c %B/copied.txt
 * TEST: %t %T/copied.txt
 * TEST: %t_shell %T/copied.txt
 * HIT_END
 */

#include "test_common.h"

extern "C" int count_devices();
int square_on_device(int value);

int main(int argc, char* argv[]) {
  HIPASSERT(argc == 2 && fopen(argv[1], "r") != nullptr);
  HIPASSERT(count_devices() > 0 && iterations == 1);
  HIPASSERT(square_on_device(12) == 144);
  passed();
}
