name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    name: Node ${{ matrix.node }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v2
      - name: Install TeX and bubblewrap, and let that make its namespaces
        run: |
          sudo apt-get update && sudo apt-get install --yes --no-install-recommends bubblewrap texlive-latex-base texlive-pictures dvisvgm
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # The test of several machines makes network namespaces, which takes root.
      - run: sudo --preserve-env env "PATH=$PATH" bash -c 'git config --system safe.directory "$PWD" && bash .ci/run'
