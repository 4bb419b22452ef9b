// SPDX-License-Identifier: MIT
// CUDA 12 removed texture references, which HIP's headers before 5.5 name unconditionally. These
// declarations let the headers compile; every call reports that it is not supported.
#pragma once

struct textureReference;
#ifdef __cplusplus
template <class Element, int Dimensions, enum cudaTextureReadMode ReadMode>
struct texture;
#endif

#define cudaBindTexture(...) cudaErrorNotSupported
#define cudaBindTexture2D(...) cudaErrorNotSupported
#define cudaBindTextureToArray(...) cudaErrorNotSupported
#define cudaGetTextureAlignmentOffset(...) cudaErrorNotSupported
#define cudaUnbindTexture(...) cudaErrorNotSupported
