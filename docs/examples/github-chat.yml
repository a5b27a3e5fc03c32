name: Deploy
on:
  push:
    branches: [main]

jobs:
  deploy:
    runs-on: ubuntu-latest
    env:
      KUBECONFIG: ${{ github.workspace }}/.kubeconfig
    steps:
      - uses: actions/checkout@v5
      - run: (umask 077 && printenv CONFIG > "$KUBECONFIG")
        env:
          CONFIG: ${{ secrets.KUBECONFIG }}
      - id: await
        uses: kubeawait/kube-await/.github/actions/host@v1
        with:
          command: kubectl apply -R -f deploy/ --namespace shop
      - if: failure() && steps.await.outcome == 'failure'
        # The outputs hold text from the cluster, so they go through variables and jq, and never into the script.
        run: |
          jq -n '{text: ((env.FAILED | fromjson | map("\(.kind) \(.name): \(.reason). \(.message)")) + [env.UNDO] | join("\n") | gsub("<"; "&lt;"))}' |
            curl --fail --silent --header 'Content-Type: application/json' --data @- "$WEBHOOK"
        env:
          FAILED: ${{ steps.await.outputs.failed-resources }}
          UNDO: ${{ steps.await.outputs.rollback-command }}
          WEBHOOK: ${{ secrets.CHAT_WEBHOOK }}
