- name: InferenceService, the new model does not load
  want: inProgress
  says: "no bucket"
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
      modelStatus: {transitionStatus: BlockedByFailedLoad, lastFailureInfo: {reason: ModelLoadFailed, message: no bucket}}

- name: InferenceService, invalid
  want: error
  says: "InvalidPredictorSpec"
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
      modelStatus: {transitionStatus: InvalidSpec, lastFailureInfo: {reason: InvalidPredictorSpec}}

- name: InferenceService, no runtime supports it
  want: error
  object:
    apiVersion: serving.kserve.io/v1beta1
    kind: InferenceService
    spec: {}
    status:
      conditions:
        - {type: Ready, status: Unknown}
      modelStatus: {transitionStatus: InvalidSpec, lastFailureInfo: {reason: NoSupportingRuntime}}

- name: InferenceService, missed its deadline
  want: error
  object:
    apiVersion: serving.kserve.io/v1beta1
    kind: InferenceService
    spec: {}
    status: {conditions: [{type: Ready, status: "False"}, {type: PredictorReady, status: "False", reason: ProgressDeadlineExceeded}]}
