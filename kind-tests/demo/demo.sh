#!/usr/bin/env bash
# Deploys a good release and a broken one to the test cluster, with kubectl and then with Helm. Run it with `make demo`.
set -euo pipefail
export KUBECONFIG=${TEST_KUBECONFIG:?run make demo}
await=$(cd "$(dirname "$0")/../.." && pwd)/bin/kube-await
cd "$(dirname "$0")"

show() {
  printf '\n$ %s\n' "${*/#"$await"/kube-await}"
  "$@"
}

show_failure() {
  local code=0
  show "$@" || code=$?
  printf '\nkube-await exited with %s.\n' "$code"
  [[ $code == 1 ]]
}

kubectl create namespace shop >/dev/null
show kubectl apply -n shop -f good
show "$await" -n shop -f good

show kubectl apply -n shop -f broken
show_failure "$await" -n shop -f broken

show "$await" --rollback -- helm upgrade --install shop charts/shop -n shop
show_failure "$await" --rollback -- helm upgrade --install shop charts/shop -n shop -f live.yaml
show helm history shop -n shop
