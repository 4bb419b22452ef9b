# Finds the toolchain of one platform and describes it in toolchain.json. Tests are built by lit,
# from their HIT directives; nothing here reads those.
cmake_minimum_required(VERSION 3.20)
project(hiplit LANGUAGES NONE)

set(HIPLIT_PLATFORM auto CACHE STRING "auto, amd, nvidia or cpu")
set(HIPLIT_ARCH "" CACHE STRING "GPU architectures, such as gfx90a or sm_90; empty: those present")
set(HIPLIT_COMPILER "" CACHE STRING "hipcc, clang++, nvcc, or the C++ compiler for cpu")
set(HIPLIT_SANITIZE "" CACHE STRING "Sanitizer for the CPU platform: address, thread or empty")
set(HIPLIT_DRIVER "${PROJECT_SOURCE_DIR}/driver" CACHE PATH "Folder that holds the Python package")
mark_as_advanced(HIPLIT_DRIVER)

include(cmake/toolchain.cmake)

find_program(HIPLIT_PYTHON python3)
if(NOT HIPLIT_PYTHON)
  hiplit_fail("Python 3 was not found. Install it, or give -DHIPLIT_PYTHON=PATH.")
endif()
set(python "${CMAKE_COMMAND}" -E env "PYTHONPATH=${HIPLIT_DRIVER}" "${HIPLIT_PYTHON}")

set(platform "${HIPLIT_PLATFORM}")
if(platform STREQUAL "auto")
  # The signs keep CMake from dropping an empty argument.
  hiplit_ask_about_gpus(platform platform "=${HIPLIT_COMPILER}" "=${HIPLIT_ARCH}")
endif()
if(NOT platform MATCHES "^(amd|nvidia|cpu)$")
  hiplit_fail("HIPLIT_PLATFORM is '${platform}'. Use auto, amd, nvidia or cpu.")
endif()
if(HIPLIT_SANITIZE AND NOT platform STREQUAL "cpu")
  hiplit_fail("Sanitizers need the CPU platform. Add --platform cpu.")
endif()

include(cmake/${platform}.cmake)
hiplit_write_toolchain()
configure_file(cmake/lit.site.cfg.py . COPYONLY)
configure_file(cmake/hipcc . COPYONLY FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
  GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
message(STATUS "hiplit: platform ${platform}, HIP ${hip_version}")

add_custom_target(check
  COMMAND ${python} -m hiplit run --toolchain "${PROJECT_BINARY_DIR}"
  USES_TERMINAL VERBATIM)

execute_process(COMMAND ${python} -m hiplit.integrations clangd "${PROJECT_BINARY_DIR}"
  COMMAND_ERROR_IS_FATAL ANY)

enable_testing()
configure_file(cmake/ctest.cmake.in ctest.cmake @ONLY)
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${PROJECT_BINARY_DIR}/ctest.cmake")

configure_file(cmake/install.cmake.in install.cmake @ONLY)
install(SCRIPT "${PROJECT_BINARY_DIR}/install.cmake")
