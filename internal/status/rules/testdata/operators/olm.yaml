- name: Subscription, a new channel does not resolve
  want: inProgress
  says: no such channel
  object:
    apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    status:
      state: AtLatestKnown
      installedCSV: db.v1
      currentCSV: db.v1
      conditions: [{type: ResolutionFailed, status: "True", reason: ConstraintsNotSatisfiable, message: no such channel}]

- name: Subscription, its plan failed
  want: error
  says: bad CRD
  object:
    apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    status:
      state: UpgradePending
      installedCSV: db.v1
      currentCSV: db.v2
      conditions: [{type: InstallPlanFailed, status: "True", reason: InstallComponentFailed, message: bad CRD}]

- name: Subscription, its bundle did not unpack
  want: error
  object:
    apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    status: {conditions: [{type: BundleUnpackFailed, status: "True"}]}

- name: ClusterServiceVersion, unhealthy and due for a reinstall
  want: inProgress
  object:
    apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    status: {phase: Failed, reason: ComponentUnhealthy}

- name: ClusterServiceVersion, its namespace has no group
  want: error
  object:
    apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    status: {phase: Failed, reason: NoOperatorGroup}

- name: ClusterServiceVersion, its group does not fit
  want: error
  says: one namespace only
  object:
    apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    status: {phase: Failed, reason: UnsupportedOperatorGroup, message: one namespace only}

- name: CatalogSource, an invalid source, perhaps before the update
  want: error
  object: {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, metadata: {generation: 2}, status: {reason: SpecInvalidError}}

- name: OperatorGroup, its account is missing
  want: inProgress
  says: no such account
  object:
    apiVersion: operators.coreos.com/v1
    kind: OperatorGroup
    status: {namespaces: [shop], conditions: [{type: OperatorGroupServiceAccount, status: "True", message: no such account}]}

- name: OperatorGroup, a second group in the namespace
  want: error
  says: MultipleOperatorGroup
  object:
    apiVersion: operators.coreos.com/v1
    kind: OperatorGroup
    status: {namespaces: [shop], conditions: [{type: MultipleOperatorGroup, status: "True"}]}

- name: ClusterExtension, installed while a new version is retried
  want: inProgress
  says: no such image
  object:
    apiVersion: olm.operatorframework.io/v1
    kind: ClusterExtension
    status:
      conditions:
        - {type: Installed, status: "True"}
        - {type: Progressing, status: "True", reason: Retrying, message: no such image}

- name: ClusterExtension, a rollout past its deadline
  want: error
  says: not rolled out
  object:
    apiVersion: olm.operatorframework.io/v1
    kind: ClusterExtension
    status:
      conditions:
        - {type: Installed, status: "True"}
        - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: not rolled out}
