- name: CiliumNetworkPolicy, an invalid policy, perhaps before the update
  want: error
  says: "bad port"
  object: &an-invalid-policy
    apiVersion: cilium.io/v2
    kind: CiliumNetworkPolicy
    metadata: {generation: 2}
    spec: {}
    status: {conditions: [{type: Valid, status: "False", message: bad port}]}
- {name: the same CiliumClusterwideNetworkPolicy, object: *an-invalid-policy, set: {kind: CiliumClusterwideNetworkPolicy}, want: error}
