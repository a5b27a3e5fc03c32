- name: Elasticsearch, red on its only node
  want: inProgress
  object:
    apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    metadata: {generation: 1}
    spec: {nodeSets: [{count: 1}]}
    status: {phase: Ready, health: red, availableNodes: 1}

- name: Elasticsearch, invalid
  want: error
  object:
    apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    metadata: {generation: 1}
    spec: {nodeSets: [{count: 1}, {count: 2}]}
    status: {phase: Invalid}

- name: StackConfigPolicy, invalid
  want: error
  object:
    apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1
    kind: StackConfigPolicy
    metadata: {generation: 1}
    spec: {}
    status: {phase: Invalid}

- name: StackConfigPolicy, refused by a cluster
  want: inProgress
  says: "ops/es: bad setting"
  object:
    apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1
    kind: StackConfigPolicy
    metadata: {generation: 1}
    spec: {}
    status: {phase: Error, readyCount: 0/1, details: {elasticsearch: {ops/es: {error: {message: bad setting}}}}}

- name: AutoOpsAgentPolicy, its agents are starting
  want: inProgress
  says: "AutoOpsAgentsNotReady"
  object:
    apiVersion: autoops.k8s.elastic.co/v1alpha1
    kind: AutoOpsAgentPolicy
    metadata: {generation: 1}
    status: {phase: AutoOpsAgentsNotReady}

- name: StackConfigPolicy, in conflict with another policy
  want: error
  says: "Conflict"
  object:
    apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1
    kind: StackConfigPolicy
    metadata: {generation: 1}
    status: {phase: Conflict}

- name: AutoOpsAgentPolicy, its Secret is missing
  want: error
  object:
    apiVersion: autoops.k8s.elastic.co/v1alpha1
    kind: AutoOpsAgentPolicy
    metadata: {generation: 1}
    spec: {}
    status: {phase: Invalid}
