- apiVersion: bakery.example/v1
  kind: Cake
  current: condition('Baked') == 'True'
  failed: condition('Baked') == 'False'
  message: conditionReason('Baked') + conditionMessage('Baked')
