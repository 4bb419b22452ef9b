# What the platform files share. Each sets the variables that hiplit_write_toolchain() lists; the
# driver's Toolchain class says what they mean.

# Stops with a message. The driver shows error.txt rather than CMake's log.
function(hiplit_fail)
  string(JOIN "" text ${ARGN})
  file(WRITE "${PROJECT_BINARY_DIR}/error.txt" "${text}")
  message(FATAL_ERROR "${text}")
endfunction()

function(hiplit_ask_about_gpus out)
  execute_process(COMMAND ${python} -m hiplit.gpus ${ARGN}
    OUTPUT_VARIABLE answer ERROR_VARIABLE problem RESULT_VARIABLE status
    OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_STRIP_TRAILING_WHITESPACE)
  if(NOT status EQUAL 0)
    hiplit_fail("${problem}")
  endif()
  set(${out} "${answer}" PARENT_SCOPE)
endfunction()

# Sets `architectures` from HIPLIT_ARCH, or from the GPUs present.
function(hiplit_find_architectures)
  set(listed "${HIPLIT_ARCH}")
  if(NOT listed)
    hiplit_ask_about_gpus(listed architectures ${platform})
  endif()
  string(REPLACE "," ";" listed "${listed}")
  set(architectures "${listed}" PARENT_SCOPE)
endfunction()

# Sets `out` to the compiler that the user named, else to the first of NAMES.
function(hiplit_find_compiler out)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "CHOSEN;FIX" "NAMES;HINTS;PATHS")
  if(arg_CHOSEN)
    set(arg_NAMES "${arg_CHOSEN}")
  endif()
  unset(hiplit_found CACHE)
  find_program(hiplit_found NAMES ${arg_NAMES} NAMES_PER_DIR HINTS ${arg_HINTS} PATHS ${arg_PATHS}
    NO_CMAKE_SYSTEM_PATH)
  if(NOT hiplit_found)
    list(JOIN arg_NAMES " or " names)
    hiplit_fail("The compiler ${names} was not found. ${arg_FIX}")
  endif()
  set(${out} "${hiplit_found}" PARENT_SCOPE)
  unset(hiplit_found CACHE)
endfunction()

# Sets `host_compiler`, which builds code that has no kernels.
function(hiplit_find_host_compiler chosen)
  if(NOT chosen)
    set(chosen "${CMAKE_CXX_COMPILER}")
  endif()
  if(NOT chosen)
    set(chosen "$ENV{CXX}")
  endif()
  hiplit_find_compiler(found CHOSEN "${chosen}" NAMES c++ g++ clang++
    FIX "Install g++ or clang++ (for C++17), or name one in the CXX variable.")
  set(host_compiler "${found}" PARENT_SCOPE)
endfunction()

# Preprocesses HIP's API with the command given, to learn from the headers really in use. Sets
# `hip_include`, `hip_version`, `functions`, and `compiler_log` for whatever else it said.
function(hiplit_read_headers)
  set(source "${PROJECT_BINARY_DIR}/headers.cpp")
  file(WRITE "${source}" "#include <hip/hip_runtime_api.h>\n#include <hip/hip_version.h>\n")
  execute_process(COMMAND ${ARGN} -std=c++17 -E -dD headers.cpp
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
    OUTPUT_VARIABLE text ERROR_VARIABLE log RESULT_VARIABLE status)
  if(NOT status EQUAL 0 OR NOT text MATCHES "\"([^\"\n]*)/hip/hip_version.h\"")
    string(REGEX MATCH "[^\n]*error[^\n]*" cause "${log}")
    hiplit_fail("${ARGV0} cannot use the HIP headers (${cause}). " "${header_fix}")
  endif()
  set(hip_include "${CMAKE_MATCH_1}" PARENT_SCOPE)
  foreach(part MAJOR MINOR PATCH)
    string(REGEX MATCH "#define HIP_VERSION_${part} ([0-9]+)" unused "${text}")
    list(APPEND version "${CMAKE_MATCH_1}")
  endforeach()
  list(JOIN version "." version)
  set(hip_version "${version}" PARENT_SCOPE)
  # HIP 6 turns some names into macros for versioned functions.
  string(REGEX MATCHALL "hip[A-Z][A-Za-z0-9_]*( ?\\(| hip[A-Za-z]*R0600)" names "${text}")
  list(TRANSFORM names REPLACE "[ (].*" "")
  list(REMOVE_DUPLICATES names)
  set(functions "${names}" PARENT_SCOPE)
  set(compiler_log "${log}" PARENT_SCOPE)
endfunction()

function(hiplit_json_string out text)
  string(REGEX REPLACE "([\\\"])" "\\\\\\1" text "${text}")
  set(${out} "\"${text}\"" PARENT_SCOPE)
endfunction()

function(hiplit_write_toolchain)
  # Old versions of clang cannot read recent CUDA, so only amd shows an editor its own headers.
  if(NOT editor_flags)
    set(editor_flags -x hip --cuda-host-only -nogpuinc -nogpulib
      -isystem "${PROJECT_SOURCE_DIR}/platforms/cpu/include"
      -include "${PROJECT_SOURCE_DIR}/cmake/editor_prelude.h")
  endif()
  set(sanitize "${HIPLIT_SANITIZE}")
  set(members)
  foreach(key platform compiler hip_version cuda_version sanitize hip_path rocm_path)
    hiplit_json_string(value "${${key}}")
    list(APPEND members "  \"${key}\": ${value}")
  endforeach()
  foreach(key architectures compile_hip compile_host compile_c arch_flags genco_flags suite_flags
      editor_flags link link_plain link_libraries include_dirs library_dirs tools functions)
    set(values)
    foreach(item IN LISTS ${key})
      hiplit_json_string(value "${item}")
      list(APPEND values "${value}")
    endforeach()
    list(JOIN values ", " values)
    list(APPEND members "  \"${key}\": [${values}]")
  endforeach()
  list(JOIN members ",\n" members)
  file(WRITE "${PROJECT_BINARY_DIR}/toolchain.new" "{\n${members}\n}\n")
  file(RENAME "${PROJECT_BINARY_DIR}/toolchain.new" "${PROJECT_BINARY_DIR}/toolchain.json")
endfunction()
