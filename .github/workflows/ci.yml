name: ci

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            command: .ci/run
          - os: macos-latest
            command: scripts/test
          - os: windows-latest
            # The other packages' tests need espeak-ng or a Unix shell.
            command: go vet ./... && go test ./config ./queue ./speech ./internal/agent ./internal/attention ./internal/audio ./internal/journal ./internal/notify
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: ${{ matrix.command }}
        shell: bash
