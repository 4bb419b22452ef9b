# The built-in runtime, and the compiler command that stands in for hipcc.
if(HIPLIT_ARCH)
  hiplit_fail("The CPU platform has no architecture to choose. Leave out --arch.")
endif()
hiplit_find_host_compiler("${HIPLIT_COMPILER}")
set(compiler "${host_compiler}")
set(CMAKE_CXX_COMPILER "${host_compiler}" CACHE FILEPATH "C++ compiler")

set(include_dirs "${PROJECT_SOURCE_DIR}/platforms/cpu/include")
set(header_fix "Install a C++17 compiler with its standard headers: g++ or clang++.")
hiplit_read_headers("${host_compiler}" "-I${include_dirs}")

enable_language(CXX)
# Makes a compiler that was upgraded in place rebuild the runtime.
file(TIMESTAMP "${host_compiler}" compiler_time "%s")
add_compile_definitions(HIPLIT_COMPILER_TIME=${compiler_time})
add_subdirectory(platforms/cpu)

# Laid out as a HIP installation, for directives that say -I%hip-path/include or -lamdhip64.
set(hip_path "${PROJECT_BINARY_DIR}/platforms/cpu")
set(rocm_path "${hip_path}")
set(library_dirs "${hip_path}/lib")
file(MAKE_DIRECTORY "${library_dirs}")
file(CREATE_LINK "${include_dirs}" "${hip_path}/include" SYMBOLIC)
file(CREATE_LINK libhip_cpu.so "${library_dirs}/libamdhip64.so" SYMBOLIC)

set(hipcc "${hip_path}/bin/hipcc-cpu")
set(compile_hip "${hipcc}" -x hip)
set(compile_host "${hipcc}" -x c++)
set(compile_c "${hipcc}" -x c)
set(genco_flags --genco)
set(suite_flags -Wall -Wextra -include "${HIP_CPU_PRECOMPILED_HEADER}")
set(link "${hipcc}")
set(tools "${hipcc}" "${host_compiler}")
