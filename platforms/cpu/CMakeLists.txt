# The CPU platform: HIP's C functions in one shared library, and the compiler command that uses it.
cmake_minimum_required(VERSION 3.20)
project(hiplit_cpu LANGUAGES CXX)

set(HIPLIT_SANITIZE "" CACHE STRING "Sanitizer for the CPU platform: address, thread or empty")
if(NOT HIPLIT_SANITIZE MATCHES "^(address|thread|)$")
  message(FATAL_ERROR "HIPLIT_SANITIZE is '${HIPLIT_SANITIZE}'; use address, thread or nothing")
endif()

find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(hip_cpu SHARED ${sources})
target_compile_features(hip_cpu PRIVATE cxx_std_17)
target_include_directories(hip_cpu PUBLIC include PRIVATE src)
target_compile_options(hip_cpu PRIVATE -O2 -Wall -Wextra)
target_link_libraries(hip_cpu PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
# The library's calls to its own functions stay inside it, so a preloaded library sees only the
# program's calls. Its threads outlive dlclose, so it is never unloaded.
target_link_options(hip_cpu PRIVATE LINKER:-Bsymbolic-functions LINKER:-z,nodelete)
set_target_properties(hip_cpu PROPERTIES
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON
  LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/lib"
  UNITY_BUILD ON
  UNITY_BUILD_MODE GROUP)

# Each folder is compiled as one unit: parsing the standard headers once per file would take most
# of the build time.
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME family)
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${family}")
endforeach()

if(HIPLIT_SANITIZE)
  string(TOUPPER "${HIPLIT_SANITIZE}" sanitizer)
  target_compile_definitions(hip_cpu PRIVATE HIPLIT_SANITIZE_${sanitizer})
  target_compile_options(hip_cpu PRIVATE -O1 -g1 -fno-omit-frame-pointer)
  target_compile_options(hip_cpu PUBLIC -fsanitize=${HIPLIT_SANITIZE})
  target_link_options(hip_cpu PUBLIC -fsanitize=${HIPLIT_SANITIZE})
endif()

if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/compiler/CMakeLists.txt")
  add_subdirectory(compiler)
endif()
