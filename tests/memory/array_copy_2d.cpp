// SPDX-License-Identifier: MIT
// hipMemcpy2DToArray and hipMemcpy2DFromArray, and their async forms, copy a rectangle between
// pitched memory and any position in an array.

/* HIT_START
 * BUILD: %t %s ../../src/test_common.cpp ../../src/buffers.cpp
 * TEST: %t
 * HIT_END
 */

#include "arrays.h"
#include "test_common.h"

using namespace hiplit;

// From linear memory to the array. The width and the x offset count bytes, not elements.
constexpr Box kCopies[] = {
    {148, 11, 1, {148, 11, 1, 0, 0, 0}, {148, 11, 1, 0, 0, 0}},
    {4, 1, 1, {4, 1, 1, 0, 0, 0}, {148, 11, 1, 144, 10, 0}},
    {52, 5, 1, {64, 5, 1, 0, 0, 0}, {148, 11, 1, 12, 4, 0}},
    {1028, 70, 1, {1280, 70, 1, 0, 0, 0}, {1200, 90, 1, 8, 17, 0}},
};

int main(int argc, char** argv) {
  init(argc, argv);
  require_arrays();
  hipStream_t stream = nullptr;
  HIPCHECK(hipStreamCreate(&stream));
  const hipChannelFormatDesc format = element_format();

  unsigned seed = 0;
  for (const Box& box : kCopies) {
    hipArray_t array = nullptr;
    HIPCHECK(
        hipMallocArray(&array, &format, box.to.pitch / kElement, box.to.rows, hipArrayDefault));

    for (const Memory memory : {Memory::pageable, Memory::pinned, Memory::device}) {
      for (const Form form : kForms) {
        describe("%s, %zu x %zu at (%zu, %zu), with %s memory", name(form), box.width, box.height,
                 box.to.x, box.to.y, name(memory));
        const Bytes before = pattern(box.to.bytes(), ++seed),
                    data = pattern(box.from.bytes(), ++seed);
        write_array(array, box.to, before);
        const Buffer<> source(memory, data), result(memory, data.size());
        const hipMemcpyKind in = Route{memory, Memory::device}.kind(),
                            out = Route{Memory::device, memory}.kind();
        const size_t x = box.to.x, y = box.to.y, pitch = box.from.pitch;

        if (form == Form::plain) {
          HIPCHECK(
              hipMemcpy2DToArray(array, x, y, source.data(), pitch, box.width, box.height, in));
          HIPCHECK(
              hipMemcpy2DFromArray(result.data(), pitch, array, x, y, box.width, box.height, out));
        } else {
          HIPCHECK(hipMemcpy2DToArrayAsync(array, x, y, source.data(), pitch, box.width, box.height,
                                           in, stream));
          HIPCHECK(hipMemcpy2DFromArrayAsync(result.data(), pitch, array, x, y, box.width,
                                             box.height, out, stream));
          HIPCHECK(hipStreamSynchronize(stream));
        }

        const Bytes after = after_copy(box, data, before);
        HIPASSERT_ARRAY(read_array(array, box.to), after);
        HIPASSERT_ARRAY(result, after_copy(reversed(box), after));
      }
    }
    describe("a row past the last");
    const unsigned texel = 0;
    HIPCHECK_FAILS(hipMemcpy2DToArray(array, 0, box.to.rows, &texel, kElement, kElement, 1,
                                      hipMemcpyHostToDevice));
    HIPCHECK(hipFreeArray(array));
  }

  HIPCHECK(hipStreamDestroy(stream));
  passed();
}
