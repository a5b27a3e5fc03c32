# Elastic Cloud on Kubernetes
# Source: github.com/elastic/cloud-on-k8s

# Yellow means that replica shards have no node. A cluster of one node has nowhere to put them, and stays yellow.
# `nodes` is the sum of the node sets' counts. Invalid also stands for a refused distribution, which is retried.
# Checked against cloud-on-k8s/pkg/controller/elasticsearch/reconcile/state.go
- apiVersion: elasticsearch.k8s.elastic.co/v1
  kind: Elasticsearch
  current: >-
    cel.bind(nodes, size(spec.?nodeSets.orValue([]).map(n, lists.range(n.?count.orValue(0))).flatten()),
      (status.health == 'green' || status.health == 'yellow' && nodes == 1)
      && (condition('OrchestrationPaused') == 'True'
        || status.phase == 'Ready' && status.?availableNodes.orValue(0) >= nodes
          && condition('ReconciliationComplete') != 'False' && condition('RunningDesiredVersion') != 'False'))
  error: status.phase == 'Invalid'
  message: >-
    (['phase %s, health %s, available nodes: %d'.format(
        [status.?phase.orValue('unknown'), status.?health.orValue('unknown'), status.?availableNodes.orValue(0)])]
      + status.?conditions.orValue([]).filter(c, has(c.message) && (c.type == 'OrchestrationPaused' ? c.status == 'True'
        : c.status == 'False' && c.type != 'ResourcesAwareManagement')).map(c, c.message)).join('; ')

# Green only repeats the Deployment's Available, which holds throughout a rollout. `version` is that of the oldest pod.
# An association is a string, or a map of them; a failed one is retried.
# Checked against cloud-on-k8s/pkg/apis/common/v1/common.go
- &deployment
  apiVersion: kibana.k8s.elastic.co/v1
  kind: Kibana
  inProgress: >-
    status.exists(field, value, field.matches('[aA]ssociations?Status$')
      && (type(value) == string ? [value] : value.map(k, value[k])).exists(s, !(s in ['', 'Established'])))
  current: >-
    cel.bind(available, status.?availableNodes.orValue(0),
      status.health == 'green' && available >= status.?count.orValue(0)
      && (condition('OrchestrationPaused') == 'True' || available >= spec.?count.orValue(0)
        && (available == 0 || !has(status.version) || status.version == spec.version)))
  message: >-
    (['health %s, available pods: %d'.format([status.?health.orValue('unknown'), status.?availableNodes.orValue(0)])]
      + (has(status.version) && status.?version != spec.?version ? ['still at version ' + status.version] : [])
      + (condition('OrchestrationPaused') == 'True' ? [conditionMessage('OrchestrationPaused')] : [])
      + status.filter(field, field.matches('[aA]ssociations?Status$')).sort().map(field,
        (type(status[field]) == string ? [status[field]] : status[field].map(k, status[field][k]))
        .filter(s, !(s in ['', 'Established'])).map(s, field + ' is ' + s)).flatten()).join('; ')
- {<<: *deployment, apiVersion: apm.k8s.elastic.co/v1, kind: ApmServer}
- {<<: *deployment, apiVersion: enterprisesearch.k8s.elastic.co/v1, kind: EnterpriseSearch}
- {<<: *deployment, apiVersion: maps.k8s.elastic.co/v1alpha1, kind: ElasticMapsServer}
- {<<: *deployment, apiVersion: packageregistry.k8s.elastic.co/v1alpha1, kind: PackageRegistry}

# These are red with no ready pod, even when none is wanted. The first versions of Logstash report no health.
# Checked against cloud-on-k8s/pkg/apis/beat/v1beta1/beat_types.go
- &shipper
  <<: *deployment
  apiVersion: beat.k8s.elastic.co/v1beta1
  kind: Beat
  current: >-
    cel.bind(available, status.?availableNodes.orValue(0),
      spec.?count.or(spec.?deployment.?replicas).or(spec.?statefulSet.?replicas).orValue(1) == 0 ? available == 0
      : status.?health.orValue('green') == 'green' && available > 0 && available >= status.?expectedNodes.orValue(0)
        && (condition('OrchestrationPaused') == 'True' || !has(status.version) || status.version == spec.version))
# Checked against cloud-on-k8s/pkg/apis/agent/v1alpha1/agent_types.go
- {<<: *shipper, apiVersion: agent.k8s.elastic.co/v1alpha1, kind: Agent}
# Checked against cloud-on-k8s/pkg/apis/logstash/v1alpha1/logstash_types.go
- {<<: *shipper, apiVersion: logstash.k8s.elastic.co/v1alpha1, kind: Logstash}

# Limited only says that a policy has reached the bounds of its spec.
# Checked against cloud-on-k8s/pkg/apis/common/v1alpha1/autoscaling_status.go
- apiVersion: autoscaling.k8s.elastic.co/v1alpha1
  kind: ElasticsearchAutoscaler
  current: condition('Active') == 'True' && condition('Healthy') == 'True'
  message: "conditionMessage('Healthy') != '' ? conditionMessage('Healthy') : conditionMessage('Active')"

# Every phase is retried. Error may only mean that a cluster is still starting.
# Checked against cloud-on-k8s/pkg/controller/stackconfigpolicy/controller.go
- apiVersion: stackconfigpolicy.k8s.elastic.co/v1alpha1
  kind: StackConfigPolicy
  current: status.phase == 'Ready'
  error: status.phase in ['Invalid', 'Conflict']
  message: >-
    (['%s, %s ready'.format([status.phase, status.?readyCount.orValue('none')])]
      + status.?details.orValue({}).transformList(product, all, all.transformList(name, one,
        one.?error.?message.hasValue(), name + ': ' + one.error.message)).flatten().sort()).join('; ')

# Invalid also stands for a missing Secret, which the controller watches for.
# Checked against cloud-on-k8s/pkg/controller/autoops/reconcile.go
- apiVersion: autoops.k8s.elastic.co/v1alpha1
  kind: AutoOpsAgentPolicy
  current: status.phase in ['Ready', 'NoMonitoredResources']
  error: status.phase == 'Invalid'
  message: status.phase
