- name: Route, one router of two rejects it
  want: inProgress
  says: router r1
  object:
    apiVersion: route.openshift.io/v1
    kind: Route
    spec: {host: shop.example}
    status:
      ingress:
        - {host: shop.example, routerName: r0, conditions: [{type: Admitted, status: "True"}]}
        - {host: shop.example, routerName: r1, conditions: [{type: Admitted, status: "False", reason: HostAlreadyClaimed}]}

- name: Route, rejected
  want: error
  says: HostAlreadyClaimed
  object:
    apiVersion: route.openshift.io/v1
    kind: Route
    spec: {host: shop.example}
    status:
      ingress:
        - {host: shop.example, routerName: r0, conditions: [{type: Admitted, status: "False", reason: HostAlreadyClaimed}]}

- name: Route, its certificate is still to come
  want: inProgress
  says: ExternalCertificateValidationFailed
  object:
    apiVersion: route.openshift.io/v1
    kind: Route
    spec: {host: shop.example}
    status:
      ingress:
        - {host: shop.example, routerName: r0, conditions: [{type: Admitted, status: "False", reason: ExternalCertificateValidationFailed}]}

- name: ImageStream, a scheduled import failed
  want: error
  says: "tag v1: no such image"
  object:
    apiVersion: image.openshift.io/v1
    kind: ImageStream
    spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage}, importPolicy: {scheduled: true}}]}
    status:
      tags:
        - {tag: v1, items: null, conditions: [{type: ImportSuccess, status: "False", generation: 2, message: no such image}]}

- name: ImageStream, the import before failed
  want: inProgress
  object:
    apiVersion: image.openshift.io/v1
    kind: ImageStream
    spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage}}]}
    status:
      tags:
        - {tag: v1, items: null, conditions: [{type: ImportSuccess, status: "False", generation: 1, message: no such image}]}

- name: ClusterVersion, failing is retried
  want: inProgress
  object:
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    spec: {}
    status:
      history: [{state: Completed, version: 4.18.1}]
      conditions: [{type: Available, status: "True"}, {type: Failing, status: "True"}]

- name: ClusterVersion, an invalid update
  want: error
  says: unknown version
  object:
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    spec: {}
    status:
      history: [{state: Completed, version: 4.18.1}]
      conditions: [{type: Available, status: "True"}, {type: Invalid, status: "True", message: unknown version}]
