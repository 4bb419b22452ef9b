# Runs the suite on the CPU platform, and publishes its verdicts as JUnit.
name: cpu
on: [push, pull_request]
jobs:
  sweep:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - run: ./hiplit run --platform cpu --num-shards 2 --run-shard ${{ matrix.shard }} --junit junit.xml
      - uses: mikepenz/action-junit-report@v5
        if: always()
        with:
          report_paths: junit.xml
          annotate_only: true
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: junit-${{ matrix.shard }}
          path: junit.xml
