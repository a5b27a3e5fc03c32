name: Deploy
on:
  push:
    branches: [main]

jobs:
  deploy:
    runs-on: ubuntu-latest
    strategy:
      # One at a time, so that a release which fails in the first cluster never reaches the second.
      max-parallel: 1
      matrix:
        context: [staging, live]
    env:
      KUBECONFIG: ${{ github.workspace }}/.kubeconfig
    steps:
      - uses: actions/checkout@v5
      - run: (umask 077 && printenv CONFIG > "$KUBECONFIG")
        env:
          CONFIG: ${{ secrets.KUBECONFIG }}
      - uses: kubeawait/kube-await/.github/actions/host@v1
        with:
          command: kubectl --context ${{ matrix.context }} apply -R -f deploy/ --namespace shop
          rollback: true
