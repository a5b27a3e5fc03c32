name: initialized
want: ready
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  spec: {}
  status: {phase: Initialized}
---
name: promoted
want: ready
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  spec: {}
  status: {phase: Succeeded}
---
name: no status yet
want: inProgress
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  spec: {}
---
name: awaits approval
want: inProgress
says: "waits for approval"
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  spec: {}
  status:
    phase: WaitingPromotion
    conditions:
      - {type: Promoted, status: Unknown, reason: WaitingPromotion, message: gate is closed}
---
name: rolled back
want: failed
says: "checks failed"
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  spec: {}
  status: {phase: Failed, conditions: [{type: Promoted, status: "False", reason: Failed, message: "checks failed"}]}
---
name: created suspended
want: ready
says: "suspended"
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  spec: {suspend: true}
---
name: suspended in an analysis
want: inProgress
object:
  apiVersion: flagger.app/v1beta1
  kind: Canary
  spec: {suspend: true}
  status: {phase: Progressing, conditions: [{type: Promoted, status: "Unknown", reason: Progressing}]}
---
name: has no status to wait for
want: ready
kinds: [MetricTemplate, AlertProvider]
object:
  apiVersion: flagger.app/v1beta1
  spec: {}
