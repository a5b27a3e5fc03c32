# Sealed Secrets
# Source: github.com/bitnami-labs/sealed-secrets, pkg/controller and pkg/crypto

# The controller tries five more times in quick succession, then waits for a new spec.
# Those tries can outlast an error of the API server, but none of the errors under `failed`.
- apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  current: condition('Synced') == 'True'
  failed: >-
    condition('Synced') == 'False' && conditionMessage('Synced').matches(
      'no key could decrypt|illegal base64|is not managed by SealedSecret|field is immutable|is invalid')
  error: condition('Synced') == 'False'
  children: "[{'kind': 'Secret', 'name': metadata.name, 'role': 'produces'}]"
  message: conditionMessage('Synced')
