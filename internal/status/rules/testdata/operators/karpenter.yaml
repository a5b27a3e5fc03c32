- name: NodePool, its nodes do not register
  want: error
  says: never joined
  object:
    apiVersion: karpenter.sh/v1
    kind: NodePool
    status:
      conditions:
        - {type: Ready, status: "True"}
        - {type: NodeRegistrationHealthy, status: "False", reason: RegistrationFailed, message: never joined}

- name: NodePool, its class is missing
  want: inProgress
  says: no such class
  object:
    apiVersion: karpenter.sh/v1
    kind: NodePool
    status:
      conditions:
        - {type: Ready, status: "False"}
        - {type: NodeClassReady, status: "False", reason: NodeClassNotFound, message: no such class}

- name: NodeOverlay, a conflict
  want: error
  object:
    apiVersion: karpenter.sh/v1alpha1
    kind: NodeOverlay
    status: {conditions: [{type: Ready, status: "False"}, {type: ValidationSucceeded, status: "False", reason: Conflict}]}

- name: EC2NodeClass, no subnet matches
  want: inProgress
  says: none match
  object:
    apiVersion: karpenter.k8s.aws/v1
    kind: EC2NodeClass
    status:
      conditions:
        - {type: Ready, status: "False"}
        - {type: SubnetsReady, status: "False", reason: SubnetsNotFound, message: none match}

- name: EC2NodeClass, a permission is missing
  want: error
  object:
    apiVersion: karpenter.k8s.aws/v1
    kind: EC2NodeClass
    status:
      conditions:
        - {type: Ready, status: "False"}
        - {type: ValidationSucceeded, status: "False", reason: RunInstancesAuthCheckFailed}
