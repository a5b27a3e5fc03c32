# recorded 2026-12-25T05:03:35Z
---
apiVersion: v1
kind: Pod
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T05:03:32Z"
  generation: 1
  name: check
  namespace: shop
  uid: c20dc467-aeb8-478b-aea6-07b63f9692d4
spec:
  containers:
  - command:
    - sh
    - -c
    - sleep 2; echo "expected $((40+2))"; exit 1
    image: busybox:1.37
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
  nodeName: node
  restartPolicy: Never
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
  volumes:
  - name: kube-api-access-n9ndd
status:
  conditions:
  - lastTransitionTime: "2026-12-25T05:03:33Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T05:03:32Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T05:03:35Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T05:03:35Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T05:03:32Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.37
    lastState: {}
    name: app
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-25T05:03:35Z"
        reason: Error
        startedAt: "2026-12-25T05:03:33Z"
  observedGeneration: 1
  phase: Running
  podIP: 10.244.0.174
  startTime: "2026-12-25T05:03:32Z"
