- name: SQLInstance, a failed call is retried
  want: inProgress
  says: "UpdateFailed: permission denied"
  object:
    apiVersion: sql.cnrm.cloud.google.com/v1beta1
    kind: SQLInstance
    status: {conditions: [{type: Ready, status: "False", reason: UpdateFailed, message: permission denied}]}

- name: SQLInstance, an immutable field changed
  want: error
  says: region
  object:
    apiVersion: sql.cnrm.cloud.google.com/v1beta1
    kind: SQLInstance
    status:
      conditions:
        - {type: Ready, status: "False", reason: UpdateFailed, message: "cannot make changes to immutable field(s): [region]"}

- name: SQLInstance, managed from elsewhere
  want: error
  says: "ManagementConflict"
  object:
    apiVersion: sql.cnrm.cloud.google.com/v1beta1
    kind: SQLInstance
    status: {conditions: [{type: Ready, status: "False", reason: ManagementConflict}]}
