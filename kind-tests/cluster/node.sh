#!/usr/bin/env bash
# A real one-node Kubernetes cluster that needs no image registry and no Docker:
# etcd, kube-apiserver, controller-manager, scheduler, kubelet, kube-proxy, containerd and runc.
#
# cluster.sh describes the commands.
#
# Needs root and cgroup v1. The cluster lives in its own PID, mount, network and cgroup
# namespaces: it has no route out, sets no kernel value on the host, and ends with its init process.
# The host sees only the API server, on 127.0.0.1:$CLUSTER_PORT.
set -euo pipefail

self=$(readlink -f "$0")
here=$(dirname "$self")
name=${CLUSTER_NAME:?run cluster.sh}
dir=${CLUSTER_DIR:?run cluster.sh}
port=${CLUSTER_PORT:-16543}
node_ip=10.200.0.1

install_tools() {
  local packages=(containerd runc containernetworking-plugins busybox-static etcd-server docker-registry docker.io
    iproute2 iptables socat openssl procps ca-certificates)
  if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
  fi
  "$here/../tools.sh" kube-apiserver kubelet kubectl
}

retry() { # retry SECONDS CMD...
  local end=$((SECONDS + $1))
  shift
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < end)) || { echo "cluster: gave up on: $* (logs: $dir/log)" >&2; return 1; }
    sleep 0.2
  done
}

write_kubeconfig() { # FILE SERVER TOKEN
  cat >"$1" <<EOT
apiVersion: v1
kind: Config
current-context: $name
clusters: [{name: $name, cluster: {server: "$2", certificate-authority-data: $(base64 -w0 "$dir/tls.crt")}}]
users: [{name: $name, user: {token: $3}}]
contexts: [{name: $name, context: {cluster: $name, user: $name}}]
EOT
}

write_config() {
  install -d -m 700 "$dir"
  mkdir -p "$dir"/{log,cni,hosts/docker.io,sysctl}
  cd "$dir"
  openssl req -x509 -newkey rsa:2048 -nodes -days 30 -subj /CN=kubernetes -keyout tls.key -out tls.crt \
    -addext "subjectAltName=DNS:localhost,DNS:kubernetes,IP:127.0.0.1,IP:$node_ip,IP:10.96.0.1" 2>/dev/null
  openssl genrsa -out sa.key 2048 2>/dev/null
  local admin
  admin=$(openssl rand -hex 16)
  echo "$admin,admin,1,system:masters" >tokens.csv
  write_kubeconfig kubeconfig "https://127.0.0.1:$port" "$admin"
  write_kubeconfig kubeconfig-node https://127.0.0.1:6443 "$admin"
  cat >containerd.toml <<EOT
version = 2
root = "$dir/containerd"
[plugins."io.containerd.grpc.v1.cri"]
  sandbox_image = "docker.io/library/pause:local"
  restrict_oom_score_adj = true # lowering it needs CAP_SYS_RESOURCE
  disable_hugetlb_controller = true
  disable_apparmor = true
  [plugins."io.containerd.grpc.v1.cri".cni]
    bin_dir = "/usr/lib/cni"
    conf_dir = "$dir/cni"
  [plugins."io.containerd.grpc.v1.cri".registry]
    config_path = "$dir/hosts"
EOT
  # The node's own registry stands in for Docker Hub, so a wrong tag gets a real "not found".
  printf 'server = "http://127.0.0.1:5000"\n[host]\n' >hosts/docker.io/hosts.toml
  cat >registry.yaml <<EOT
version: 0.1
storage: {filesystem: {rootdirectory: $dir/registry}}
http: {addr: "127.0.0.1:5000"}
EOT
  cat >cni/10-pods.conflist <<EOT
{"cniVersion": "1.0.0", "name": "pods", "plugins": [{"type": "bridge", "bridge": "pods0", "isDefaultGateway": true,
  "ipam": {"type": "host-local", "subnet": "10.244.0.0/22", "dataDir": "$dir/ipam"}}]}
EOT
  cat >kubelet.yaml <<EOT
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
authentication: {anonymous: {enabled: true}, webhook: {enabled: false}}
authorization: {mode: AlwaysAllow}
cgroupDriver: cgroupfs
failSwapOn: false
oomScoreAdj: 0
maxOpenFiles: $(ulimit -Hn)
maxPods: 250
resolvConf: ""
clusterDNS: [127.0.0.1]
podLogsDir: $dir/pod-logs
imageGCHighThresholdPercent: 100
evictionHard: {memory.available: 100Mi, nodefs.available: 0%, imagefs.available: 0%}
featureGates: {KubeletInUserNamespace: true}
EOT
}

push_image() { # push_image NAME:TAG CMD_JSON: Debian's static busybox as an image in the node's registry
  local work=$dir/image ref=docker.io/library/$1
  if [[ ! -f $work/layer.tar ]]; then
    mkdir -p "$work"/root/{bin,etc,tmp}
    chmod 1777 "$work/root/tmp"
    cp /bin/busybox "$work/root/bin/"
    for applet in $(/bin/busybox --list); do [[ $applet == busybox ]] || ln -s busybox "$work/root/bin/$applet"; done
    tar -C "$work/root" -cf "$work/layer.tar" .
  fi
  printf '{"architecture":"%s","os":"linux","config":{"Env":["PATH=/bin"],"Cmd":%s},"rootfs":{"type":"layers","diff_ids":["sha256:%s"]}}' \
    "$(dpkg --print-architecture)" "$2" "$(sha256sum <"$work/layer.tar" | cut -d' ' -f1)" >"$work/config.json"
  printf '[{"Config":"config.json","RepoTags":["%s"],"Layers":["layer.tar"]}]' "$ref" >"$work/manifest.json"
  tar -C "$work" -cf - manifest.json config.json layer.tar | ctr -n seed images import -
  ctr -n seed images push --plain-http "127.0.0.1:5000/library/$1" "$ref"
}

own_cgroups() { # the cluster's cgroup in each hierarchy: a child of the caller's, so the caller's limits hold
  local controller path
  while IFS=: read -r _ controller path; do
    controller=${controller#name=}
    [[ -n $controller && -d /sys/fs/cgroup/$controller ]] && echo "/sys/fs/cgroup/$controller${path%/}/$name"
  done </proc/self/cgroup
  return 0
}

enter() { # first step of init, still on the host's network
  local group
  while read -r group; do
    mkdir -p "$group"
    if [[ -f $group/cpuset.cpus ]]; then
      cat "$group/../cpuset.cpus" >"$group/cpuset.cpus"
      cat "$group/../cpuset.mems" >"$group/cpuset.mems"
    fi
    echo $$ >"$group/cgroup.procs"
  done <"$dir/cgroups"
  socat "TCP-LISTEN:$port,bind=127.0.0.1,fork,reuseaddr,nodelay,backlog=512" "UNIX-CONNECT:$dir/api.sock" &
  exec unshare --net --uts --cgroup "$self" _node
}

isolate() {
  hostname node
  ip link set lo up
  ip addr add "$node_ip/32" dev lo
  ip route add 10.96.0.0/16 dev lo
  local controllers controller pair
  controllers=$(cut -d/ -f5 "$dir/cgroups")
  umount -R /sys/fs/cgroup
  mount -t tmpfs tmpfs /sys/fs/cgroup
  for controller in $controllers; do
    mkdir "/sys/fs/cgroup/$controller"
    if [[ $controller == systemd ]]; then
      mount -t cgroup -o none,name=systemd cgroup /sys/fs/cgroup/systemd
    else
      mount -t cgroup -o "$controller" cgroup "/sys/fs/cgroup/$controller"
    fi
  done
  for path in /run /var/lib /var/log; do mount -t tmpfs tmpfs $path; done
  # The kubelet would write these host-wide values; it gets files that already hold them.
  for pair in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
    kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
    [[ -e /proc/sys/${pair%=*} ]] || continue
    echo "${pair#*=}" >"$dir/sysctl/${pair//\//.}"
    mount --bind "$dir/sysctl/${pair//\//.}" "/proc/sys/${pair%=*}"
  done
  echo 'nameserver 127.0.0.1' >"$dir/resolv.conf"
  mount --bind "$dir/resolv.conf" /etc/resolv.conf
  mount --make-rshared /
  echo 1 >/proc/sys/net/ipv4/ip_forward
}

keep() { # keep NAME CMD...: run it, and again whenever it ends, so that a test may kill it
  local log=$dir/log/$1.log
  shift
  while :; do "$@" >>"$log" 2>&1 || true; sleep 1; done &
}

node() {
  cd "$dir"
  isolate
  unset http_proxy https_proxy HTTP_PROXY HTTPS_PROXY
  export KUBECONFIG=$dir/kubeconfig-node
  keep forward socat "UNIX-LISTEN:$dir/api.sock,fork,unlink-early,backlog=512" TCP:127.0.0.1:6443,nodelay
  keep etcd etcd --data-dir /var/lib/etcd --listen-client-urls http://127.0.0.1:2379 \
    --advertise-client-urls http://127.0.0.1:2379
  keep apiserver kube-apiserver --etcd-servers http://127.0.0.1:2379 --advertise-address $node_ip \
    --tls-cert-file tls.crt --tls-private-key-file tls.key --token-auth-file tokens.csv \
    --authorization-mode RBAC --service-cluster-ip-range 10.96.0.0/16 --allow-privileged \
    --service-account-issuer https://kubernetes.default.svc --service-account-key-file sa.key \
    --service-account-signing-key-file sa.key --kubelet-preferred-address-types InternalIP \
    --audit-policy-file "$here/audit.yaml" --audit-log-path log/audit.log
  keep registry docker-registry serve registry.yaml
  keep containerd containerd --config containerd.toml
  retry 30 ctr version
  retry 30 push_image pause:local '["sleep","2147483647"]'
  push_image busybox:1.37 '["sh"]'
  push_image busybox:latest '["sh"]'
  push_image busybox:1.36 '["ash"]'
  retry 60 kubectl get --raw /readyz
  keep controller-manager kube-controller-manager --kubeconfig "$KUBECONFIG" --leader-elect=false --secure-port 0 \
    --service-account-private-key-file sa.key --root-ca-file tls.crt --kube-api-qps 500 --kube-api-burst 1000
  keep scheduler kube-scheduler --kubeconfig "$KUBECONFIG" --leader-elect=false --secure-port 0
  keep kubelet kubelet --config kubelet.yaml --kubeconfig "$KUBECONFIG" --root-dir "$dir/kubelet" \
    --cert-dir "$dir/kubelet-pki" --node-ip $node_ip
  keep kube-proxy kube-proxy --kubeconfig "$KUBECONFIG" --conntrack-max-per-core 0 --oom-score-adj 0 \
    --conntrack-tcp-timeout-established 0 --conntrack-tcp-timeout-close-wait 0
  wait
}

running() { [[ -f $dir/pid ]] && grep -qa _enter "/proc/$(<"$dir/pid")/cmdline" 2>/dev/null; }
stopped() { ! running; }
init_pid() { pgrep -P "$(<"$dir/pid")"; }

up() {
  if ! running; then
    down
    install_tools >&2
    write_config
    own_cgroups >"$dir/cgroups"
    setsid unshare --pid --mount --fork --mount-proc --kill-child "$self" _enter </dev/null >"$dir/log/init.log" 2>&1 &
    echo $! >"$dir/pid"
  fi
  export KUBECONFIG=$dir/kubeconfig
  retry 120 kubectl wait --for=condition=Ready node/node --timeout=1s
  retry 60 kubectl get serviceaccount default
}

start_docker() { # it starts with no images; containers on its bridges reach the API server at $node_ip:6443
  export DOCKER_HOST=unix://$dir/docker.sock
  if ! docker version >/dev/null 2>&1; then
    "$self" run setsid -f dockerd --host "$DOCKER_HOST" --host unix:///var/run/docker.sock --data-root "$dir/docker" \
      --oom-score-adjust 0 --default-ulimit "nofile=1024:$(ulimit -Hn)" </dev/null >>"$dir/log/docker.log" 2>&1
    retry 60 docker version
  fi
}

# A container that looks like kind's node to Docker, and passes its port on to the API server.
stand_in_node() {
  docker network inspect kind >/dev/null 2>&1 || docker network create kind >/dev/null
  if ! docker inspect stand-in-node >/dev/null 2>&1; then
    docker import "$dir/image/layer.tar" stand-in-node >/dev/null
    docker run --detach --name stand-in-node --network kind --label "io.x-k8s.kind.cluster=$name" \
      --publish 127.0.0.1:36443:6443 stand-in-node /bin/nc -ll -p 6443 -e /bin/nc "$node_ip" 6443 >/dev/null
  fi
  sed 's/127.0.0.1:6443/127.0.0.1:36443/' "$dir/kubeconfig-node" >"$dir/kubeconfig-published"
}

restart_apiserver() {
  local pid
  pid=$(pgrep --ns "$(init_pid)" --nslist pid -x kube-apiserver)
  kill -KILL "$pid"
  sleep 1
  retry 120 kubectl --kubeconfig "$dir/kubeconfig" get --raw /readyz
}

down() {
  if running; then
    kill -KILL "$(init_pid)"
    retry 30 stopped
  fi
  if [[ -f $dir/cgroups ]]; then
    while read -r group; do
      [[ ! -d $group ]] || retry 30 find "$group" -depth -type d -delete
    done <"$dir/cgroups"
  fi
  rm -rf "$dir"
}

case ${1:-} in
up) up ;;
docker) start_docker && stand_in_node && echo "$DOCKER_HOST" ;;
audit-log) cat "$dir/log/audit.log" ;;
restart-apiserver) restart_apiserver ;;
down) down ;;
run) exec nsenter --target "$(init_pid)" --pid --mount --net --uts --cgroup -W "$PWD" "${@:2}" ;;
_enter) enter ;;
_node) node ;;
*) exit 2 ;;
esac
