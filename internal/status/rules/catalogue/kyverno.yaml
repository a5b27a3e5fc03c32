# Kyverno
# Source: github.com/kyverno/kyverno

# The webhook refuses an invalid policy, so no state is final: the reason Failed means only "not in the webhook yet".
# Older versions have status.ready in place of the condition.
# Checked against kyverno/pkg/controllers/webhook/controller.go
- &policy
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  current: condition('Ready') == 'True' || condition('Ready') == '' && status.ready
  message: conditionMessage('Ready')
- {<<: *policy, kind: Policy}

# Newer versions write no condition: an API call leaves the time of its last success, and a watched resource nothing.
# Checked against kyverno/pkg/globalcontext/externalapi/entry.go
- <<: *policy
  kind: GlobalContextEntry
  current: >-
    condition('Ready') == 'True' || condition('Ready') == ''
    && (has(spec.kubernetesResource) || status.ready || status.lastRefreshTime != null)

# `ready` sums up only the conditions written so far, so it can be true before the webhook knows of the policy.
# Checked against kyverno/pkg/controllers/policystatus/controller.go
- &cel
  apiVersion: policies.kyverno.io/v1
  kind: "*ValidatingPolicy"
  current: >-
    cel.bind(s, status.?conditionStatus.orValue(status), s.ready && s.?conditions.orValue([]).all(c, condition(s, c.type) == 'True')
    && (condition(s, 'WebhookConfigured') == 'True' || status.generated
    || !spec.evaluation.admission.enabled || spec.evaluation.mode == 'JSON'))
  message: >-
    status.?conditionStatus.orValue(status).conditions.map(c, c.status != 'True', c.?message.orValue(c.type)).join('; ')
- {<<: *cel, kind: "*MutatingPolicy"}
- {<<: *cel, kind: "*GeneratingPolicy"}

# A failed request goes back to Pending.
# Checked against kyverno/pkg/background/update_request_controller.go
- apiVersion: kyverno.io/v2
  kind: UpdateRequest
  current: status.state in ['Completed', 'Skip']
  message: "status.state + ': ' + status.?message.orValue('')"

# Those that run on a schedule record only the time of their last run.
# Checked against kyverno/config/crds/kyverno/kyverno.io_cleanuppolicies.yaml
- {apiVersion: kyverno.io/v2, kind: "*CleanupPolicy", current: "true"}
# Checked against kyverno/config/crds/policies.kyverno.io/policies.kyverno.io_deletingpolicies.yaml
- {apiVersion: policies.kyverno.io/v1, kind: "*DeletingPolicy", current: "true"}
# Checked against kyverno/config/crds/kyverno/kyverno.io_policyexceptions.yaml
- {apiVersion: kyverno.io/v2, kind: PolicyException, current: "true"}
# Checked against kyverno/config/crds/policies.kyverno.io/policies.kyverno.io_policyexceptions.yaml
- {apiVersion: policies.kyverno.io/v1, kind: PolicyException, current: "true"}
