# KServe
# Source: github.com/kserve/kserve

# Ready covers only the predictor and the ingress, and stays True while an older model serves.
# With no pods the model is InProgress and Pending, which is how a service that has scaled to zero rests. ModelMesh,
# which writes no IngressReady, means by the same words that a load is still to come.
# Nothing is final: an invalid spec is retried, and a missed deadline is copied from a Deployment or a Knative Service.
# Checked against kserve/pkg/apis/serving/v1beta1/inference_service_status.go
- apiVersion: serving.kserve.io/v1beta1
  kind: InferenceService
  error: >-
    status.modelStatus.transitionStatus == 'InvalidSpec'
    || ['Predictor', 'Transformer', 'Explainer'].exists(part, [part + 'Ready', part + 'ConfigurationReady'].exists(t,
    condition(t) == 'False' && (conditionReason(t) == 'ProgressDeadlineExceeded'
    || conditionMessage(t).matches('Initial scale was never achieved|has timed out progressing'))))
  current: >-
    condition('Stopped') == 'True' && metadata.annotations['serving.kserve.io/stop'].lowerAscii() == 'true'
    || condition('Ready') == 'True' && condition('Stopped') != 'True'
    && ['PredictorReady', 'LatestDeploymentReady', 'RoutesReady'].all(t, condition(t) in ['', 'True'])
    && (condition('TransformerReady') in ['', 'True'] || !has(spec.transformer))
    && (condition('ExplainerReady') in ['', 'True'] || !has(spec.explainer))
    && status.?components.orValue({}).all(name, c, c.?latestCreatedRevision.orValue('') == c.?latestReadyRevision.orValue(''))
    && (status.?modelStatus.?transitionStatus.orValue('') in ['', 'UpToDate']
    || status.modelStatus.transitionStatus == 'InProgress' && status.modelStatus.states.targetModelState == 'Pending'
    && condition('IngressReady') == 'True')
  message: >-
    condition('Stopped') == 'True' ? 'stopped'
    : status.?modelStatus.?transitionStatus.orValue('') in ['InvalidSpec', 'BlockedByFailedLoad'] && has(status.modelStatus.lastFailureInfo)
    ? cel.bind(f, status.modelStatus.lastFailureInfo, f.?reason.orValue('') + ': ' + f.?message.orValue(''))
    : cel.bind(t, (['PredictorConfigurationReady', 'PredictorReady', 'TransformerReady', 'ExplainerReady', 'LatestDeploymentReady']
    .filter(t, !(condition(t) in ['', 'True'])) + ['Ready'])[0], conditionReason(t) + ': ' + conditionMessage(t))

# Checked against kserve/pkg/controller/v1alpha1/inferencegraph/controller.go
- &stoppable
  apiVersion: serving.kserve.io/v1alpha1
  kind: InferenceGraph
  current: >-
    condition('Ready') == 'True' && condition('PresetsCombined') != 'False'
    || conditionReason('Ready') == 'Stopped' && metadata.annotations['serving.kserve.io/stop'].lowerAscii() == 'true'
  message: >-
    cel.bind(t, condition('PresetsCombined') == 'False' ? 'PresetsCombined' : 'Ready', conditionReason(t) + ': ' + conditionMessage(t))
# Checked against kserve/pkg/apis/serving/v1alpha2/llm_inference_service_lifecycle.go
- {<<: *stoppable, kind: LLMInferenceService}
# Checked against kserve/pkg/apis/serving/v1alpha1/trained_model_status.go
- {<<: *stoppable, kind: TrainedModel, current: condition('Ready') == 'True'}

# Checked against kserve/pkg/apis/serving/v1alpha1/local_model_cache_status.go
- &cache
  apiVersion: serving.kserve.io/v1alpha1
  kind: LocalModelCache
  current: size(status.nodeStatus) > 0 && status.nodeStatus.all(node, state, state == 'NodeDownloaded')
  message: "status.nodeStatus.map(n, status.nodeStatus[n] != 'NodeDownloaded', n + ': ' + status.nodeStatus[n]).sort().join(', ')"
- {<<: *cache, kind: LocalModelNamespaceCache}

# Checked against kserve/pkg/apis/serving/v1alpha1/servingruntime_types.go
- &data {apiVersion: serving.kserve.io/v1alpha1, kind: ServingRuntime, current: "true"}
- {<<: *data, kind: ClusterServingRuntime}
# Checked against kserve/pkg/apis/serving/v1alpha1/storage_container_types.go
- {<<: *data, kind: ClusterStorageContainer}
# Checked against kserve/pkg/apis/serving/v1alpha2/llm_inference_service_types.go
- {<<: *data, kind: LLMInferenceServiceConfig}
# Checked against kserve/pkg/apis/serving/v1alpha1/local_model_node_group_status.go
- {<<: *data, kind: LocalModelNodeGroup}
