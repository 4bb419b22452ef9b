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
