// SPDX-License-Identifier: MIT
// Kernel launches, modules, occupancy and texture objects.
#include <utility>

#include "fault.h"

namespace faults {

FAULTS(launches) {
  const auto launch = [](const char* fault, auto edit) {
    before(fault, edit, api::hipLaunchKernel, api::hipLaunchCooperativeKernel);
  };
  launch("drops_last_block", argument<1>([](dim3& grid) { one_less(grid.x); }));
  launch("one_block_more", argument<1>([](dim3& grid) { one_more(grid.x); }));
  launch("ignores_grid_z", argument<1>([](dim3& grid) { at_most_one(grid.z); }));
  launch("block_y_and_z_swapped", argument<2>([](dim3& block) { std::swap(block.y, block.z); }));
  launch("dynamic_shared_memory_halved", argument<4>(halved));
  before("grid_limited_to_16_bits",
         argument<1>([](dim3& grid) { grid.x = grid.x > 65535 ? 65535 : grid.x; }),
         api::hipLaunchKernel);
  before("oversized_block_clamped",
         argument<2>([](dim3& block) { block.x = block.x > 1024 ? 1024 : block.x; }),
         api::hipLaunchKernel);
  after(
      "runs_twice", [](auto... all) { (void)hipLaunchKernel(all...); }, api::hipLaunchKernel);

  const auto module_launch = [](const char* fault, auto edit) {
    before(fault, edit, api::hipModuleLaunchKernel, api::hipModuleLaunchCooperativeKernel);
  };
  module_launch("drops_last_block", argument<1>(one_less));
  module_launch("ignores_grid_z", argument<3>(at_most_one));
  module_launch("block_y_and_z_swapped",
                [](auto&... all) { std::swap(nth<5>(all...), nth<6>(all...)); });
  module_launch("dynamic_shared_memory_halved", argument<7>(halved));
}

FAULTS(function_queries) {
  const auto attributes = [](const char* fault, void (*edit)(hipFuncAttributes&)) {
    after(fault, output<0>(edit), api::hipFuncGetAttributes);
  };
  attributes("no_shared_size", [](auto& found) { found.sharedSizeBytes = 0; });
  attributes("ignores_launch_bounds", [](auto& found) { found.maxThreadsPerBlock = 1024; });
  before("always_first_attribute", argument<1>(to_zero), api::hipFuncGetAttribute);
  after("global_size_halved", output<1>(halved), api::hipModuleGetGlobal);
  after("function_of_first_lookup", output<0>([](hipFunction_t& function) {
          static const auto first = function;
          function = first;
        }),
        api::hipModuleGetFunction);
}

FAULTS(occupancy) {
  const auto blocks = [](auto&... functions) {
    before("ignores_shared_memory", argument<3>(to_zero), functions...);
    after("active_blocks_doubled", output<0>(doubled), functions...);
    after("always_one_active_block", output<0>(at_most_one), functions...);
  };
  blocks(api::hipOccupancyMaxActiveBlocksPerMultiprocessor,
         api::hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags,
         api::hipModuleOccupancyMaxActiveBlocksPerMultiprocessor,
         api::hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags);
  const auto block_size = [](auto&... functions) {
    before("ignores_block_size_limit", argument<4>(to_zero), functions...);
    after("grid_size_one", output<0>(at_most_one), functions...);
  };
  block_size(api::hipOccupancyMaxPotentialBlockSize, api::hipModuleOccupancyMaxPotentialBlockSize,
             api::hipModuleOccupancyMaxPotentialBlockSizeWithFlags);
}

FAULTS(textures) {
  const auto sampling = [](const char* fault, auto edit) {
    before(fault, input<2>(edit), api::hipCreateTextureObject, api::hipTexObjectCreate);
  };
  sampling("ignores_linear_filter", [](auto& how) { how.filterMode = {}; });
  sampling("one_address_mode", [](auto& how) { how.addressMode[1] = how.addressMode[0]; });
  before("ignores_normalized_coordinates", input<2>([](auto& how) { how.normalizedCoords = 0; }),
         api::hipCreateTextureObject);
  before("ignores_flags", input<2>([](auto& how) { how.flags = 0; }), api::hipTexObjectCreate);
  before("linear_size_halved", input<1>([](hipResourceDesc& resource) {
           if (resource.resType == hipResourceTypeLinear) halved(resource.res.linear.sizeInBytes);
         }),
         api::hipCreateTextureObject);
  before("pitched_drops_last_row", input<1>([](hipResourceDesc& resource) {
           if (resource.resType == hipResourceTypePitch2D) one_less(resource.res.pitch2D.height);
         }),
         api::hipCreateTextureObject);
  after("resource_always_array", output<0>([](auto& resource) { resource.resType = {}; }),
        api::hipGetTextureObjectResourceDesc, api::hipTexObjectGetResourceDesc);
  after("loses_filter_mode", output<0>([](auto& how) { how.filterMode = {}; }),
        api::hipTexObjectGetTextureDesc);
}

}  // namespace faults
