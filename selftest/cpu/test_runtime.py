"""What the CPU runtime promises beyond HIP, which the conformance tests cannot assume."""

from selftest.cpu.runtime_program import RuntimeProgramTest

MIB = 1 << 20


class RuntimeTest(RuntimeProgramTest):
    source = "runtime_behaviour.cpp"

    def test_fresh_memory_is_poisoned(self):
        self.check_case("fresh_memory_is_poisoned")

    def test_bad_pointers_and_ranges_are_errors(self):
        self.check_case("bad_pointers_are_errors")

    def test_stale_handles_are_errors(self):
        self.check_case("stale_handles_are_errors")

    def test_a_host_function_that_waits_for_itself_gets_an_error(self):
        self.check_case("host_function_cannot_wait_for_itself")

    def test_free_reports_a_write_next_to_the_allocation(self):
        for side in ("past the end", "before the start"):
            finished = self.run_case("write_" + side.replace(" ", "_"))
            self.assertIn(f"wrote {side} of the 40 bytes", finished.stderr)
            self.assertEqual(finished.returncode, 0)

    def test_a_texture_object_is_not_taken_for_a_stray_pointer(self):
        self.check_case("texture_argument")

    def test_the_suggested_block_size_leaves_room_for_its_shared_memory(self):
        self.check_case("block_size_for_growing_shared_memory")

    def test_memory_is_accounted(self):
        self.check_case("memory_is_accounted", HIPLIT_CPU_MEMORY=64 * MIB)

    def test_a_pool_reuses_memory_without_waiting(self):
        self.check_case("pool_reuses_memory_without_waiting", HIPLIT_CPU_MEMORY=64 * MIB)

    def test_exhausting_the_host_is_an_error_code(self):
        self.check_case("host_memory_runs_out_first", HIPLIT_CPU_MEMORY=1 << 48)

    def test_work_runs_though_nobody_waits(self):
        self.check_case("work_runs_though_nobody_waits")

    def test_a_waiting_thread_starves_no_stream(self):
        self.check_case("waiter_does_not_starve_other_streams")

    def test_urgent_streams_go_first(self):
        self.check_case("urgent_streams_go_first")

    def test_graph_branches_run_concurrently(self):
        self.check_case("graph_branches_run_concurrently")

    def test_many_threads_keep_their_order(self):
        self.check_case("many_threads_keep_their_order")

    def test_an_idle_runtime_sleeps(self):
        self.check_case("idle_threads_sleep")

    def test_destroyed_streams_leave_no_threads(self):
        self.check_case("destroyed_streams_leave_no_threads")

    def test_exit_abandons_endless_work_and_lets_short_work_finish(self):
        self.assertEqual(self.check_case("exit_with_work_pending"), "hello from the kernel\n")

    def test_static_constructors_and_destructors_may_call_hip(self):
        printed = self.check_case("round_trip_on_null_stream", USE_HIP_OUTSIDE_MAIN=1)
        self.assertEqual(printed, "constructor\ndestructor\n")

    def test_a_child_can_use_hip_only_if_forked_before_use(self):
        self.check_case("fork_before_and_after_use")

    def test_settings_shape_the_devices(self):
        printed = self.check_case(
            "describe", HIPLIT_CPU_DEVICES=3, HIPLIT_CPU_WARP_SIZE=32, HIPLIT_CPU_MEMORY=MIB
        )
        self.assertEqual(printed, "".join(f"bus {n}, warp 32, {MIB} bytes\n" for n in (1, 2, 3)))

    def test_the_device_mask_ends_at_its_first_bad_entry(self):
        masks = {"1,0": [2, 1], "1, 0": [2, 1], "1,7,0": [2], "0,0": [1], "": [], "-1": []}
        for mask, buses in masks.items():
            printed = self.check_case("describe", HIP_VISIBLE_DEVICES=mask, HIPLIT_CPU_MEMORY=MIB)
            expected = "".join(f"bus {n}, warp 64, {MIB} bytes\n" for n in buses)
            self.assertEqual(printed, expected or "no device\n", mask)

    def test_a_bad_setting_is_named(self):
        bad = {
            "HIPLIT_CPU_WARP_SIZE": ["16", "wide"],
            "HIPLIT_CPU_DEVICES": ["0", "17", "-1", "2x"],
            "HIPLIT_CPU_MEMORY": ["1", "8G", "9" * 30],
        }
        for name, values in bad.items():
            for value in values:
                finished = self.run_case("describe", **{name: value})
                self.assertEqual(finished.returncode, 2)
                self.assertIn(f"{name} is '{value}', but must be", finished.stderr)
