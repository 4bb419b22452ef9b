# hipcc-cpu, the CPU platform's compiler command.
cmake_path(SET hip_cpu_include_folder NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../include")
configure_file(configuration.h.in configuration.h.in @ONLY)
file(GENERATE OUTPUT configuration.h INPUT "${CMAKE_CURRENT_BINARY_DIR}/configuration.h.in")

file(GLOB compiler_sources CONFIGURE_DEPENDS *.cpp)
add_executable(hipcc_cpu ${compiler_sources})
target_compile_features(hipcc_cpu PRIVATE cxx_std_17)
target_compile_options(hipcc_cpu PRIVATE -O1 -Wall -Wextra)
target_include_directories(hipcc_cpu PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
set_target_properties(hipcc_cpu PROPERTIES
  OUTPUT_NAME hipcc-cpu
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/../bin"
  UNITY_BUILD ON
  UNITY_BUILD_BATCH_SIZE 0)

# `-include ${HIP_CPU_PRECOMPILED_HEADER}` saves a quarter of a small program's compile time. With
# flags that the precompiled form does not suit, GCC reads the header's text instead.
set(header "${CMAKE_CURRENT_BINARY_DIR}/precompiled/hip_runtime.h")
set(HIP_CPU_PRECOMPILED_HEADER "${header}" CACHE INTERNAL "")
file(GENERATE OUTPUT "${header}" CONTENT "#include <hip/hip_runtime.h>\n#include <vector>\n")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_custom_command(OUTPUT "${header}.gch"
    COMMAND hipcc_cpu -c -x c++-header "${header}" -o "${header}.gch" -MD -MF "${header}.d"
    DEPENDS hipcc_cpu
    DEPFILE "${header}.d"
    VERBATIM)
  add_custom_target(hip_cpu_precompiled_header ALL DEPENDS "${header}.gch")
endif()
