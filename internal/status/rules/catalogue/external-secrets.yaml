# External Secrets Operator
# Source: github.com/external-secrets/external-secrets, pkg/controllers and config/crds/bases

# syncedResourceVersion starts with the generation that was synced. A secret that is fetched only once never moves it on.
# With creationPolicy Merge, Ready is true even while there is no target to merge into.
# Provider errors are retried; the three errors under `failed` are not.
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  current: >-
    condition('Ready') == 'True' && !(conditionReason('Ready') in ['SecretMissing', 'ResourceMissing'])
    && (!has(status.syncedResourceVersion)
      || status.syncedResourceVersion.startsWith(string(metadata.generation) + '-')
      || !has(metadata.generation)
      || spec.?refreshPolicy.orValue('') == 'CreatedOnce'
      || spec.?refreshPolicy.orValue('') != 'OnChange' && !spec.?refreshInterval.orValue('1h').matches('[1-9]'))
  failed: >-
    condition('Ready') == 'False'
    && conditionMessage('Ready').matches('target is immutable|owned by another ExternalSecret|failed to take ownership')
  error: condition('Ready') == 'False'
  # With the policies None and Merge, something else must make the Secret. A manifest target is of another kind.
  children: >-
    (spec.?target.?creationPolicy.orValue('') in ['None', 'Merge'] || spec.?target.?manifest.hasValue() ? []
    : [{'kind': 'Secret', 'name': spec.?target.?name.orValue('') == '' ? metadata.name : spec.target.name, 'role': 'produces'}])
    + (condition('Ready') != 'False' || spec.?secretStoreRef.?name.orValue('') == '' ? []
    : [{'group': 'external-secrets.io', 'kind': spec.secretStoreRef.?kind.orValue('') == '' ? 'SecretStore' : spec.secretStoreRef.kind,
    'name': spec.secretStoreRef.name, 'role': 'source'}])
  message: &synced >-
    conditionReason('Ready') + ': ' + conditionMessage('Ready')
    + (condition('Ready') == 'True' && has(metadata.generation) && has(status.syncedResourceVersion)
      && !status.syncedResourceVersion.startsWith(string(metadata.generation) + '-') ? ' (for an earlier spec)' : '')

- apiVersion: external-secrets.io/v1alpha1
  kind: PushSecret
  current: >-
    condition('Ready') == 'True' && (!has(status.syncedResourceVersion) || !has(metadata.generation)
      || status.syncedResourceVersion.startsWith(string(metadata.generation) + '-'))
  error: condition('Ready') == 'False'
  message: *synced

# A store is validated again with a back-off, so no state of it is final.
- &store
  apiVersion: external-secrets.io/v1
  kind: SecretStore
  error: condition('Ready') == 'False'
  current: condition('Ready') == 'True'
  message: "conditionReason('Ready') + ': ' + conditionMessage('Ready')"
- {<<: *store, kind: ClusterSecretStore}

# The newest condition is the last. Old versions add PartiallyReady or NotReady and leave the Ready before it in place.
- &fanOut
  apiVersion: external-secrets.io/v1
  kind: ClusterExternalSecret
  current: >-
    condition('Ready') == 'True' && status.conditions[size(status.conditions) - 1].type == 'Ready'
    && size(status.?failedNamespaces.orValue([])) == 0
  message: >-
    size(status.?failedNamespaces.orValue([])) > 0
    ? status.failedNamespaces.map(n, 'namespace ' + n.namespace + ': ' + n.?reason.orValue('failed')).join('; ')
    : status.conditions[size(status.conditions) - 1].message
- {<<: *fanOut, apiVersion: external-secrets.io/v1alpha1, kind: ClusterPushSecret}

- {apiVersion: generators.external-secrets.io/v1alpha1, kind: "*", current: "true"}

# One that only waits for its garbage collection gets no condition.
- apiVersion: generators.external-secrets.io/v1alpha1
  kind: GeneratorState
  current: condition('Ready') != 'False'
  message: conditionMessage('Ready')
