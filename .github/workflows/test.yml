name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.sdk && 'CPU, and TornadoVM on PoCL' || 'CPU, without TornadoVM' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        sdk: ['', 5.2.0-jdk25-opencl]
    steps:
      - uses: actions/checkout@v4

      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: '25'
          cache: maven

      - name: Install the TornadoVM SDK
        if: matrix.sdk
        env:
          SDK: ${{ matrix.sdk }}
        run: |
          curl -fsSL 'https://get.sdkman.io?ci=true&rcupdate=false' | bash
          # shellcheck source=/dev/null
          source "$HOME/.sdkman/bin/sdkman-init.sh"
          sdk install tornadovm "$SDK"

      - name: Lint and test
        run: .ci/run

      - name: Check that the tests ran on a device
        if: matrix.sdk
        run: scripts/tested-engines | grep TornadoConformanceTest | grep -v 'not tested'
