name: ready, and scaled to zero
want: ready
kinds: [Service, Configuration, Revision]
object:
  apiVersion: serving.knative.dev/v1
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: Active, status: "False", reason: NoTraffic}]}
---
name: deploying
want: inProgress
kinds: [Service, Configuration, Revision]
object:
  apiVersion: serving.knative.dev/v1
  spec: {}
  status: {conditions: [{type: Ready, status: "Unknown", reason: Deploying}]}
---
name: waits for a node
want: inProgress
says: "0/3"
kinds: [Service, Configuration, Revision]
object:
  apiVersion: serving.knative.dev/v1
  spec: {}
  status: {conditions: [{type: Ready, status: "False", reason: RevisionFailed, message: "0/3 nodes are available"}]}
---
name: missed its deadline
want: failed
kinds: [Service, Configuration, Revision]
object:
  apiVersion: serving.knative.dev/v1
  spec: {}
  status: {conditions: [{type: Ready, status: "False", reason: RevisionFailed, message: "Initial scale was never achieved"}]}
---
name: the newest revision is not the ready one
want: inProgress
object:
  apiVersion: serving.knative.dev/v1
  kind: Service
  spec: {}
  status: {latestCreatedRevisionName: b, latestReadyRevisionName: a, conditions: [{type: Ready, status: "True"}]}
---
name: no such image
want: inProgress
says: "shop:9"
object:
  apiVersion: serving.knative.dev/v1
  kind: Service
  spec: {}
  status:
    conditions:
      - {type: Ready, status: "False", reason: RevisionMissing}
      - {type: ConfigurationsReady, status: "False", reason: RevisionFailed, message: 'Unable to fetch image shop:9: MANIFEST_UNKNOWN'}
---
name: the registry is slow
want: inProgress
object:
  apiVersion: serving.knative.dev/v1
  kind: Service
  spec: {}
  status: {conditions: [{type: Ready, status: "False", reason: RevisionFailed, message: "Unable to fetch image shop:9: timeout"}]}
---
name: ready
want: ready
kinds: [Route, DomainMapping, eventing.knative.dev/v1 Trigger, messaging.knative.dev/v1 Subscription, flows.knative.dev/v1 Sequence, sources.knative.dev/v1 PingSource, sinks.knative.dev/v1alpha1 JobSink, bindings.knative.dev/v1 KafkaBinding]
object:
  apiVersion: serving.knative.dev/v1
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: its target is still to come
want: inProgress
says: "NotFound: no sink"
kinds: [Route, DomainMapping, eventing.knative.dev/v1 Trigger, messaging.knative.dev/v1 Subscription, flows.knative.dev/v1 Sequence, sources.knative.dev/v1 PingSource, sinks.knative.dev/v1alpha1 JobSink, bindings.knative.dev/v1 KafkaBinding]
object:
  apiVersion: serving.knative.dev/v1
  spec: {}
  status: {conditions: [{type: Ready, status: "False", reason: NotFound, message: "no sink"}]}
---
name: has no status to wait for
want: ready
object:
  apiVersion: networking.internal.knative.dev/v1alpha1
  kind: ClusterDomainClaim
  spec: {}
