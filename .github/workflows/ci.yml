name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        kubernetes: [v1.35.8, v1.36.4, v1.37.0]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
        env:
          KIND_NODE_IMAGE: kindest/node:${{ matrix.kubernetes }}

  cross:
    name: The binaries for macOS and Windows
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make cross

  action:
    name: The actions, used on themselves
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: helm/kind-action@v1
      - run: |
          kubectl config view --raw --minify --flatten > .kubeconfig
          kubectl apply -f kind-tests/demo/good
      - name: A good release passes the container action
        uses: ./
        with:
          manifests: kind-tests/demo/good
          kubeconfig: .kubeconfig
      - run: kubectl apply -f kind-tests/demo/broken
      - name: A broken release fails the host action
        id: broken
        continue-on-error: true
        uses: ./.github/actions/host
        with:
          manifests: kind-tests/demo/broken
      - run: test "$OUTCOME $REASON" = "failed JobFailed"
        env:
          OUTCOME: ${{ steps.broken.outputs.outcome }}
          REASON: ${{ fromJSON(steps.broken.outputs.failed-resources)[0].reason }}
