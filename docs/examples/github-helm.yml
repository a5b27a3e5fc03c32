name: Deploy
on:
  push:
    branches: [main]

concurrency: live

jobs:
  deploy:
    runs-on: ubuntu-latest
    env:
      KUBECONFIG: ${{ github.workspace }}/.kubeconfig
    steps:
      - uses: actions/checkout@v5
      - uses: azure/setup-helm@v4
        with:
          version: v4.2.0
      - run: (umask 077 && printenv CONFIG > "$KUBECONFIG")
        env:
          CONFIG: ${{ secrets.KUBECONFIG }}
      - id: await
        uses: kubeawait/kube-await/.github/actions/host@v1
        with:
          command: helm upgrade --install shop charts/shop --namespace shop --set-string image.tag=${{ github.sha }}
          rollback: true
          dump: await-dump.yaml
      - if: failure() && steps.await.outcome == 'failure'
        uses: actions/upload-artifact@v4
        with:
          name: await-dump
          path: await-dump.yaml
