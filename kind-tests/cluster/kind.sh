#!/usr/bin/env bash
# The test cluster on kind. cluster.sh describes the commands.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
name=${CLUSTER_NAME:?run cluster.sh}
dir=${CLUSTER_DIR:?run cluster.sh}
node=$name-control-plane
export KUBECONFIG=$dir/kubeconfig

up() {
  "$here/../tools.sh" kind kubectl
  [[ ! -f $KUBECONFIG ]] || return 0
  install -d -m 700 "$dir"
  cat >"$dir/kind.yaml" <<EOT
apiVersion: kind.x-k8s.io/v1alpha4
kind: Cluster
nodes:
  - role: control-plane
    extraMounts: [{hostPath: $here/audit.yaml, containerPath: /etc/kubernetes/audit/policy.yaml, readOnly: true}]
    kubeadmConfigPatches:
      - |
        kind: ClusterConfiguration
        apiServer:
          extraVolumes:
            - {name: audit, hostPath: /etc/kubernetes/audit, mountPath: /etc/kubernetes/audit, readOnly: true}
            - {name: audit-log, hostPath: /var/log/audit, mountPath: /var/log/audit, pathType: DirectoryOrCreate}
      # kind applies the one of these two that has its node's version of kubeadm's format.
      - |
        apiVersion: kubeadm.k8s.io/v1beta3
        kind: ClusterConfiguration
        apiServer:
          extraArgs: {audit-policy-file: /etc/kubernetes/audit/policy.yaml, audit-log-path: /var/log/audit/audit.log}
      - |
        apiVersion: kubeadm.k8s.io/v1beta4
        kind: ClusterConfiguration
        apiServer:
          extraArgs:
            - {name: audit-policy-file, value: /etc/kubernetes/audit/policy.yaml}
            - {name: audit-log-path, value: /var/log/audit/audit.log}
      - |
        kind: KubeletConfiguration
        maxPods: 250
EOT
  kind create cluster --name "$name" --image "$KIND_NODE_IMAGE" --config "$dir/kind.yaml" --wait 3m
  # Pulled once, so that pods start without waiting for the registry.
  docker exec "$node" crictl pull docker.io/library/busybox:1.37
  docker exec "$node" crictl pull docker.io/library/busybox:1.36
  cp "$KUBECONFIG" "$dir/kubeconfig-published"
}

restart_apiserver() {
  docker exec "$node" sh -c 'crictl stop --timeout 0 "$(crictl ps --quiet --name kube-apiserver)"' >/dev/null
  local end=$((SECONDS + 120))
  until kubectl get --raw /readyz >/dev/null 2>&1; do
    ((SECONDS < end)) || return 1
    sleep 1
  done
}

case $1 in
up) up ;;
down) kind delete cluster --name "$name" && rm -rf "$dir" ;;
docker) docker context inspect --format '{{.Endpoints.docker.Host}}' ;;
run) exec "${@:2}" ;;
audit-log) docker exec "$node" cat /var/log/audit/audit.log ;;
restart-apiserver) restart_apiserver ;;
esac
