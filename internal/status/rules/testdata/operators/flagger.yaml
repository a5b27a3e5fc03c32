- name: the primary runs the target's template
  object: &canary
    apiVersion: flagger.app/v1beta1
    kind: Canary
    metadata: {name: web, namespace: shop}
    spec: {targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
    status: {phase: Succeeded, conditions: [{type: Promoted, lastUpdateTime: "2026-01-01T10:00:00Z"}]}
  children:
    - &target
      kind: Deployment
      metadata: {name: web}
      spec: &promoted
        template:
          metadata: {labels: {app: web}, annotations: {checksum: one}}
          spec: &pod {nodeSelector: {flagger.app/scale-to-zero: "true"}, containers: [{name: web, image: "web:1", envFrom: [{configMapRef: {name: web}}]}]}
    - &primary
      kind: Deployment
      metadata: {name: web-primary}
      spec:
        template:
          metadata: {labels: {app: web-primary}, annotations: {checksum: one, flagger-id: c0ffee}}
          spec: {containers: [{name: web, image: "web:1", envFrom: [{configMapRef: {name: web-primary}}]}]}
  want: ready
  references: [applies Deployment.apps shop/web parks, reads Deployment.apps shop/web-primary]
- name: the target has a new image
  object: *canary
  children:
    - &changed
      kind: Deployment
      metadata: {name: web}
      spec: &new
        template:
          metadata: {labels: {app: web}, annotations: {checksum: one}}
          spec: {containers: [{name: web, image: "web:2", envFrom: [{configMapRef: {name: web}}]}]}
      status: {conditions: [{type: Progressing, lastUpdateTime: "2026-01-01T10:00:01Z"}]}
    - *primary
  want: inProgress
  says: has not begun to analyse
- name: the target has a new annotation
  object: *canary
  children: [{kind: Deployment, metadata: {name: web}, spec: {template: {metadata: {labels: {app: web}, annotations: {checksum: two}}, spec: *pod}}}, *primary]
  want: inProgress
- {name: there is no primary, object: *canary, children: [*target], want: inProgress, says: web-primary}
- {name: the children cannot be read, object: *canary, want: ready}
- {name: the children are not read yet, object: *canary, unread: true, want: inProgress}
- {name: initialized, object: *canary, set: {status.phase: Initialized}, children: [*target], want: ready}
- {name: initialized before the new image, object: *canary, set: {status.phase: Initialized}, children: [*changed, *primary], want: inProgress}
- {name: failed, object: *canary, set: {status.phase: Failed}, children: [*changed, *primary], want: failed}
- {name: failed on a new ConfigMap, object: *canary, set: {status.phase: Failed}, children: [*target, *primary], want: failed}
- {name: failed at an unknown time, object: *canary, set: {status: {phase: Failed, conditions: [{type: Promoted}]}}, children: [*changed, *primary], want: failed}
- name: a fix has followed the failure
  object: *canary
  set: {status.phase: Failed}
  children: [{kind: Deployment, metadata: {name: web}, spec: *new, status: &later {conditions: [{type: Progressing, lastUpdateTime: "2026-01-01T10:05:00Z"}]}}, *primary]
  want: inProgress
- name: a revert has followed the failure
  object: *canary
  set: {status.phase: Failed}
  children: [{kind: Deployment, metadata: {name: web}, spec: *promoted, status: *later}, *primary]
  want: ready
- {name: it waits for approval, object: *canary, set: {status.phase: WaitingPromotion}, want: paused transient, says: confirm-promotion}
- {name: it is suspended midway, object: *canary, set: {status.phase: Progressing, spec.suspend: true}, want: paused}
- {name: its target is a Service, object: *canary, set: {spec.targetRef.kind: Service}, want: ready, references: []}
