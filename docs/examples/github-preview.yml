name: Preview
on:
  pull_request:
    types: [opened, reopened, synchronize, closed]

concurrency: preview-${{ github.event.number }}

jobs:
  deploy:
    runs-on: ubuntu-latest
    env:
      KUBECONFIG: ${{ github.workspace }}/.kubeconfig
    steps:
      - uses: actions/checkout@v5
      - run: (umask 077 && printenv CONFIG > "$KUBECONFIG")
        env:
          CONFIG: ${{ secrets.PREVIEW_KUBECONFIG }}
      - if: github.event.action != 'closed'
        uses: kubeawait/kube-await/.github/actions/host@v1
        with:
          namespace: pr-${{ github.event.number }}
          script: |
            kubectl create namespace pr-${{ github.event.number }} --dry-run=client -o yaml | kubectl apply -f -
            kubectl apply -R -f deploy/ -n pr-${{ github.event.number }}
      - if: github.event.action == 'closed'
        uses: kubeawait/kube-await/.github/actions/host@v1
        with:
          command: kubectl delete namespace pr-${{ github.event.number }} --ignore-not-found --wait=false
          resources: namespace/pr-${{ github.event.number }}
          for: deleted
