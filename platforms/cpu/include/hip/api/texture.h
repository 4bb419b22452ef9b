// SPDX-License-Identifier: MIT
// Texture objects.
#pragma once

#include <hip/api/error.h>
#include <hip/driver_types.h>
#include <hip/texture_types.h>

HIP_CPU_API hipError_t hipCreateTextureObject(hipTextureObject_t* texture,
                                              const hipResourceDesc* resource,
                                              const hipTextureDesc* sampling,
                                              const hipResourceViewDesc* view);
HIP_CPU_API hipError_t hipDestroyTextureObject(hipTextureObject_t texture);
HIP_CPU_API hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc* resource,
                                                       hipTextureObject_t texture);
HIP_CPU_API hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc* sampling,
                                                      hipTextureObject_t texture);
HIP_CPU_API hipError_t hipGetTextureObjectResourceViewDesc(hipResourceViewDesc* view,
                                                           hipTextureObject_t texture);

HIP_CPU_API hipError_t hipTexObjectCreate(hipTextureObject_t* texture,
                                          const HIP_RESOURCE_DESC* resource,
                                          const HIP_TEXTURE_DESC* sampling,
                                          const HIP_RESOURCE_VIEW_DESC* view);
HIP_CPU_API hipError_t hipTexObjectDestroy(hipTextureObject_t texture);
HIP_CPU_API hipError_t hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC* resource,
                                                   hipTextureObject_t texture);
HIP_CPU_API hipError_t hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC* sampling,
                                                  hipTextureObject_t texture);
HIP_CPU_API hipError_t hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC* view,
                                                       hipTextureObject_t texture);
