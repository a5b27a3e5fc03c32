name: loaded
want: ready
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  spec: {}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: PredictorReady, status: "True"}
      - {type: IngressReady, status: "True"}
      - {type: Stopped, status: "False"}
    modelStatus: {transitionStatus: UpToDate}
---
name: from before modelStatus
want: ready
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: no status yet
want: inProgress
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  spec: {}
---
name: scaled to zero
want: ready
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  spec: {}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: PredictorReady, status: "True"}
      - {type: IngressReady, status: "True"}
      - {type: Stopped, status: "False"}
    modelStatus: {transitionStatus: InProgress, states: {targetModelState: Pending}}
---
name: ModelMesh has a load to come
want: inProgress
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  spec: {}
  status:
    conditions:
      - {type: Ready, status: "True"}
    modelStatus: {transitionStatus: InProgress, states: {targetModelState: Pending}}
---
name: loading
want: inProgress
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  spec: {}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: PredictorReady, status: "True"}
      - {type: IngressReady, status: "True"}
      - {type: Stopped, status: "False"}
    modelStatus: {transitionStatus: InProgress, states: {targetModelState: Loading}}
---
name: the old revision serves
want: inProgress
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  spec: {}
  status:
    conditions:
      - {type: Ready, status: "True"}
      - {type: PredictorReady, status: "True"}
      - {type: IngressReady, status: "True"}
      - {type: Stopped, status: "False"}
    components: {predictor: {latestCreatedRevision: b, latestReadyRevision: a}}
---
name: its transformer is down
want: inProgress
says: "crashed"
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  spec: {transformer: {}}
  status: {conditions: [{type: Ready, status: "True"}, {type: TransformerReady, status: "False", message: "crashed"}]}
---
name: stopped
want: ready
says: "stopped"
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {annotations: {serving.kserve.io/stop: "true"}}
  spec: {}
  status: {conditions: [{type: Ready, status: "False", reason: Stopped}, {type: Stopped, status: "True"}]}
---
name: just resumed
want: inProgress
object:
  apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  metadata: {name: a}
  spec: {}
  status: {conditions: [{type: Ready, status: "False", reason: Stopped}, {type: Stopped, status: "True"}]}
---
name: ready
want: ready
kinds: [InferenceGraph, LLMInferenceService, TrainedModel]
object:
  apiVersion: serving.kserve.io/v1alpha1
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: not ready
want: inProgress
says: "no pods"
kinds: [InferenceGraph, LLMInferenceService, TrainedModel]
object:
  apiVersion: serving.kserve.io/v1alpha1
  spec: {}
  status: {conditions: [{type: Ready, status: "False", message: "no pods"}]}
---
name: stopped
want: ready
says: "Stopped"
kinds: [InferenceGraph, LLMInferenceService]
object:
  apiVersion: serving.kserve.io/v1alpha1
  metadata: {annotations: {serving.kserve.io/stop: "true"}}
  spec: {}
  status: {conditions: [{type: Ready, status: "False", reason: Stopped}]}
---
name: its presets do not combine
want: inProgress
says: "no preset"
object:
  apiVersion: serving.kserve.io/v1alpha1
  kind: LLMInferenceService
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}, {type: PresetsCombined, status: "False", message: "no preset"}]}
---
name: on every node
want: ready
kinds: [LocalModelCache, LocalModelNamespaceCache]
object:
  apiVersion: serving.kserve.io/v1alpha1
  spec: {}
  status: {nodeStatus: {a: NodeDownloaded}}
---
name: on some nodes
want: inProgress
says: "b: NodeDownloadError"
kinds: [LocalModelCache, LocalModelNamespaceCache]
object:
  apiVersion: serving.kserve.io/v1alpha1
  spec: {}
  status: {nodeStatus: {a: NodeDownloaded, b: NodeDownloadError}}
---
name: on no node
want: inProgress
kinds: [LocalModelCache, LocalModelNamespaceCache]
object:
  apiVersion: serving.kserve.io/v1alpha1
  spec: {}
  status: {}
---
name: has no status to wait for
want: ready
kinds: [ServingRuntime, ClusterServingRuntime, ClusterStorageContainer, LLMInferenceServiceConfig, LocalModelNodeGroup]
object:
  apiVersion: serving.kserve.io/v1alpha1
  spec: {}
