// SPDX-License-Identifier: MIT
// hipMemcpy3D and hipMemcpy3DAsync copy a box into an array, between two arrays and out again,
// counting the width and an array's x position in elements.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "arrays.h"
#include "test_common.h"

using namespace hiplit;

constexpr size_t kWidth = 5 * kElement, kHeight = 4, kDepth = 3;
constexpr Place kSource = {64, 7, 5, 2 * kElement, 3, 1};
constexpr Place kFirst = {11 * kElement, 9, 6, 6 * kElement, 1, 2};
constexpr Place kSecond = {8 * kElement, 6, 7, kElement, 2, 4};
constexpr Place kResult = {48, 5, 4, 3 * kElement, 0, 1};

hipPos in_elements(const Place& place) { return make_hipPos(place.x / kElement, place.y, place.z); }
// HIP does not give the unit of x in linear memory opposite an array, so x goes into the pointer.
hipPos row_and_slice(const Place& place) { return make_hipPos(0, place.y, place.z); }
Box box(const Place& from, const Place& to) { return {kWidth, kHeight, kDepth, from, to}; }

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  const hipChannelFormatDesc format = element_format();
  hipArray_t first = nullptr, second = nullptr;
  HIPCHECK(hipMalloc3DArray(&first, &format, extent_of(kFirst), hipArrayDefault));
  HIPCHECK(hipMalloc3DArray(&second, &format, extent_of(kSecond), hipArrayDefault));
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  const Bytes data = pattern(kSource.bytes());

  for (const Memory memory : {Memory::pageable, Memory::pinned, Memory::device}) {
    describe("with %s memory", name(memory));
    const Buffer<> source(memory, data), result(memory, kResult.bytes());
    write_array(first, kFirst, poisoned(kFirst.bytes()));
    write_array(second, kSecond, poisoned(kSecond.bytes()));
    hipMemcpy3DParms in = {}, across = {}, out = {};
    in.extent = across.extent = out.extent = make_hipExtent(kWidth / kElement, kHeight, kDepth);

    in.srcPtr = pitched(source.data() + kSource.x, kSource);
    in.srcPos = row_and_slice(kSource);
    in.dstArray = first;
    in.dstPos = in_elements(kFirst);
    in.kind = Route{memory, Memory::device}.kind();
    HIPCHECK(hipMemcpy3D(&in));
    HIPASSERT_ARRAY(read_array(first, kFirst), after_copy(box(kSource, kFirst), data));

    across.srcArray = first;
    across.srcPos = in_elements(kFirst);
    across.dstArray = second;
    across.dstPos = in_elements(kSecond);
    across.kind = hipMemcpyDeviceToDevice;
    HIPCHECK(memory == Memory::pinned ? hipMemcpy3DAsync(&across, stream) : hipMemcpy3D(&across));
    HIPCHECK(hipStreamSynchronize(stream));
    HIPASSERT_ARRAY(read_array(second, kSecond), after_copy(box(kSource, kSecond), data));

    out.srcArray = second;
    out.srcPos = in_elements(kSecond);
    out.dstPtr = pitched(result.data() + kResult.x, kResult);
    out.dstPos = row_and_slice(kResult);
    out.kind = Route{Memory::device, memory}.kind();
    HIPCHECK(hipMemcpy3D(&out));
    HIPASSERT_ARRAY(result, after_copy(box(kSource, kResult), data));
  }

  HIPCHECK(hipStreamDestroy(stream));
  HIPCHECK(hipFreeArray(second));
  HIPCHECK(hipFreeArray(first));
  passed();
}
