# HIP's NVIDIA headers over CUDA, with nvcc called directly.
hiplit_find_compiler(compiler CHOSEN "${HIPLIT_COMPILER}" NAMES nvcc
  HINTS "$ENV{CUDA_PATH}/bin" PATHS /usr/local/cuda/bin
  FIX "Install the CUDA toolkit, set CUDA_PATH, or give --compiler.")
hiplit_find_host_compiler("")

# nvcc lists its settings on a dry run.
execute_process(COMMAND "${compiler}" --dryrun -x cu -c none.cu ERROR_VARIABLE settings)
if(NOT settings MATCHES "__CUDACC_VER_MAJOR__=([0-9]+) -D__CUDACC_VER_MINOR__=([0-9]+)")
  hiplit_fail("${compiler} does not work as nvcc. Give --compiler the path of nvcc.")
endif()
set(cuda_version "${CMAKE_MATCH_1}.${CMAKE_MATCH_2}")
if(settings MATCHES "INCLUDES=\"-I([^\"]*)\"")
  file(REAL_PATH "${CMAKE_MATCH_1}" cuda_include)
endif()
if(settings MATCHES "LIBRARIES= *\"-L[^\"]*stubs\" \"-L([^\"]*)\"")
  file(REAL_PATH "${CMAKE_MATCH_1}" library_dirs)
endif()

set(header_fix "Run scripts/fetch-hip-headers, or set HIP_PATH to a HIP that has them.")
set(candidates "$ENV{HIP_PATH}")
if(NOT candidates)
  set(candidates $ENV{ROCM_PATH} "${PROJECT_SOURCE_DIR}/.deps/hip-5.7.1" /opt/rocm /usr)
endif()
foreach(candidate IN LISTS candidates)
  if(EXISTS "${candidate}/include/hip/nvidia_detail")
    set(hip_path "${candidate}")
    break()
  endif()
endforeach()
if(NOT hip_path)
  list(JOIN candidates ", " candidates)
  hiplit_fail("HIP's NVIDIA headers (include/hip/nvidia_detail) are not in ${candidates}. "
    "${header_fix}")
endif()
set(rocm_path "${hip_path}")

set(include_dirs "${PROJECT_SOURCE_DIR}/platforms/nvidia" "${hip_path}/include" ${cuda_include})
# Naming the system's own folder would reorder it, which breaks the C++ library's headers.
list(REMOVE_ITEM include_dirs /usr/include)
set(header_flags -D__HIP_PLATFORM_NVIDIA__ -D__HIP_PLATFORM_NVCC__)
foreach(folder IN LISTS include_dirs)
  list(APPEND header_flags -isystem "${folder}")
endforeach()

hiplit_find_architectures()
foreach(architecture IN LISTS architectures)
  if(NOT architecture MATCHES "^sm_([0-9]+[a-z]?)$")
    hiplit_fail("'${architecture}' is no NVIDIA architecture. Give one such as --arch sm_90.")
  endif()
  list(APPEND arch_flags "-gencode=arch=compute_${CMAKE_MATCH_1},code=${architecture}")
endforeach()

set(nvcc "${compiler}" -ccbin "${host_compiler}" -forward-unknown-to-host-compiler)
set(compile_hip ${nvcc} -x cu ${header_flags})
# Only nvcc sees all of the API: the headers hide graphs and arrays from a plain compiler.
hiplit_read_headers(${compile_hip})
set(compile_host "${host_compiler}" -x c++ ${header_flags})
set(compile_c "${host_compiler}" -x c ${header_flags})
set(genco_flags --fatbin)
# Unlike hipcc, nvcc leaves host code unoptimised.
set(suite_flags -Xcompiler=-O1,-Wall,-Wextra)
set(link ${nvcc})
set(link_plain ${nvcc} --no-device-link)
set(link_libraries -lcuda -lpthread)
set(tools "${compiler}" "${host_compiler}")
