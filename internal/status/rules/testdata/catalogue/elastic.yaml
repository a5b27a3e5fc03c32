name: green
want: ready
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {generation: 1}
  spec: {nodeSets: [{count: 1}, {count: 2}]}
  status: {phase: Ready, health: green, availableNodes: 3, conditions: [{type: ResourcesAwareManagement, status: "False", message: no limits}]}
---
name: a node short
want: inProgress
says: "available nodes: 2"
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {generation: 1}
  spec: {nodeSets: [{count: 1}, {count: 2}]}
  status: {phase: Ready, health: green, availableNodes: 2}
---
name: yellow
want: inProgress
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {generation: 1}
  spec: {nodeSets: [{count: 1}, {count: 2}]}
  status: {phase: Ready, health: yellow, availableNodes: 3}
---
name: yellow on its only node
want: ready
says: "yellow"
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {generation: 1}
  spec: {nodeSets: [{count: 1}]}
  status: {phase: Ready, health: yellow, availableNodes: 1}
---
name: upgrading
want: inProgress
says: "two nodes to go"
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {generation: 1}
  spec: {nodeSets: [{count: 1}, {count: 2}]}
  status: {phase: ApplyingChanges, health: green, availableNodes: 3, conditions: [{type: RunningDesiredVersion, status: "False", message: two nodes to go}]}
---
name: paused
want: ready
says: "paused"
object:
  apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  metadata: {generation: 1}
  spec: {nodeSets: [{count: 1}, {count: 2}]}
  status: {phase: ApplyingChanges, health: green, availableNodes: 3, conditions: [{type: OrchestrationPaused, status: "True", message: paused}]}
---
name: green
want: ready
kinds:
  - Kibana
  - apm.k8s.elastic.co/v1 ApmServer
  - enterprisesearch.k8s.elastic.co/v1 EnterpriseSearch
  - maps.k8s.elastic.co/v1alpha1 ElasticMapsServer
  - packageregistry.k8s.elastic.co/v1alpha1 PackageRegistry
  - beat.k8s.elastic.co/v1beta1 Beat
  - agent.k8s.elastic.co/v1alpha1 Agent
  - logstash.k8s.elastic.co/v1alpha1 Logstash
object:
  apiVersion: kibana.k8s.elastic.co/v1
  metadata: {generation: 1}
  spec: {version: 9.1.0, count: 2}
  status: {health: green, availableNodes: 2, version: 9.1.0, associationStatus: Established, monitoringAssociationStatus: {ops/es: Established}}
---
name: green on the old version
want: inProgress
says: "still at version 9.1.0"
kinds:
  - Kibana
  - apm.k8s.elastic.co/v1 ApmServer
  - enterprisesearch.k8s.elastic.co/v1 EnterpriseSearch
  - maps.k8s.elastic.co/v1alpha1 ElasticMapsServer
  - packageregistry.k8s.elastic.co/v1alpha1 PackageRegistry
  - beat.k8s.elastic.co/v1beta1 Beat
  - agent.k8s.elastic.co/v1alpha1 Agent
  - logstash.k8s.elastic.co/v1alpha1 Logstash
object:
  apiVersion: kibana.k8s.elastic.co/v1
  metadata: {generation: 1}
  spec: {version: 9.2.0, count: 2}
  status: {health: green, availableNodes: 2, version: 9.1.0}
---
name: association pending
want: inProgress
says: "elasticsearchAssociationStatus is Pending"
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {generation: 1}
  spec: {version: 9.1.0, count: 2}
  status: {health: green, availableNodes: 2, version: 9.1.0, elasticsearchAssociationStatus: Pending}
---
name: a new pod is not ready
want: inProgress
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {generation: 1}
  spec: {version: 9.1.0, count: 2}
  status: {health: green, availableNodes: 2, version: 9.1.0, count: 3}
---
name: scaled to zero
want: ready
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {generation: 1}
  spec: {version: 9.1.0}
  status: {health: green, count: 0, version: 9.0.0}
---
name: red
want: inProgress
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {generation: 1}
  spec: {version: 9.1.0, count: 2}
  status: {health: red}
---
name: no status yet
want: inProgress
object:
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  metadata: {generation: 1}
  spec: {version: 9.1.0, count: 2}
---
name: one association failed
want: inProgress
says: "is Failed"
object:
  apiVersion: agent.k8s.elastic.co/v1alpha1
  kind: Agent
  metadata: {generation: 1}
  spec: {version: 9.1.0}
  status: {health: green, availableNodes: 2, version: 9.1.0, elasticsearchAssociationsStatus: {ops/es: Failed}}
---
name: yellow
want: inProgress
object:
  apiVersion: agent.k8s.elastic.co/v1alpha1
  kind: Agent
  metadata: {generation: 1}
  spec: {}
  status: {health: yellow, availableNodes: 1, expectedNodes: 2}
---
name: red because scaled to zero
want: ready
object:
  apiVersion: agent.k8s.elastic.co/v1alpha1
  kind: Agent
  metadata: {generation: 1}
  spec: {deployment: {replicas: 0}}
  status: {health: red}
---
name: nothing but a generation
want: inProgress
object:
  apiVersion: agent.k8s.elastic.co/v1alpha1
  kind: Agent
  metadata: {generation: 1}
  spec: {}
  status: {observedGeneration: 1}
---
name: a version without health
want: ready
object:
  apiVersion: logstash.k8s.elastic.co/v1alpha1
  kind: Logstash
  metadata: {generation: 1}
  spec: {version: 9.1.0, count: 2}
  status: {availableNodes: 2, expectedNodes: 2}
---
name: at its limit
want: ready
object:
  apiVersion: autoscaling.k8s.elastic.co/v1alpha1
  kind: ElasticsearchAutoscaler
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Active, status: "True"}, {type: Healthy, status: "True"}, {type: Limited, status: "True"}]}
---
name: offline
want: inProgress
says: "offline"
object:
  apiVersion: autoscaling.k8s.elastic.co/v1alpha1
  kind: ElasticsearchAutoscaler
  metadata: {generation: 1}
  spec: {}
  status: {conditions: [{type: Active, status: "True"}, {type: Healthy, status: "False", message: offline}]}
---
name: applied
want: ready
object:
  apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1
  kind: StackConfigPolicy
  metadata: {generation: 1}
  spec: {}
  status: {phase: Ready}
---
name: refused by a cluster
want: inProgress
says: "ops/es: bad setting"
object:
  apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1
  kind: StackConfigPolicy
  metadata: {generation: 1}
  spec: {}
  status: {phase: Error, readyCount: 0/1, details: {elasticsearch: {ops/es: {error: {message: bad setting}}}}}
---
name: its agents are starting
want: inProgress
says: "AutoOpsAgentsNotReady"
object:
  apiVersion: autoops.k8s.elastic.co/v1alpha1
  kind: AutoOpsAgentPolicy
  metadata: {generation: 1}
  status: {phase: AutoOpsAgentsNotReady}
---
name: ready
want: ready
object:
  apiVersion: autoops.k8s.elastic.co/v1alpha1
  kind: AutoOpsAgentPolicy
  metadata: {generation: 1}
  spec: {}
  status: {phase: Ready}
