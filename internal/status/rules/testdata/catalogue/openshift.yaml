name: rolled out
want: ready
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  spec: {replicas: 2}
  status:
    latestVersion: 2
    replicas: 2
    updatedReplicas: 2
    availableReplicas: 2
    conditions: [{type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]
---
name: the last hook still runs
want: inProgress
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  spec: {replicas: 2}
  status:
    latestVersion: 2
    replicas: 2
    updatedReplicas: 2
    availableReplicas: 2
    conditions: [{type: Progressing, status: "True", reason: ReplicationControllerUpdated}]
---
name: a new version has no pods yet
want: inProgress
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  spec: {replicas: 2}
  status:
    latestVersion: 2
    replicas: 2
    updatedReplicas: 0
    availableReplicas: 2
    conditions: [{type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]
---
name: rolled back after a timeout
want: failed
says: shop-2 timed out
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  spec: {replicas: 2}
  status:
    latestVersion: 2
    replicas: 2
    updatedReplicas: 0
    availableReplicas: 2
    conditions:
      - {type: Available, status: "True"}
      - {type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: shop-2 timed out}
---
name: waiting for its image
want: inProgress
says: no rollout has started
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  spec: {replicas: 2}
  status: {latestVersion: 0, conditions: [{type: Available, status: "False"}]}
---
name: scaled to zero
want: ready
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  spec: {replicas: 0}
  status: {latestVersion: 0, conditions: [{type: Available, status: "False"}]}
---
name: a finished test deployment
want: ready
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  spec: {replicas: 1, test: true}
  status: {latestVersion: 1, conditions: [{type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]}
---
name: a test deployment not yet begun
want: inProgress
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  spec: {replicas: 1, test: true}
  status: {latestVersion: 1, conditions: [{type: Available, status: "False"}]}
---
name: paused
want: ready
says: paused
object:
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  spec: {replicas: 2, paused: true}
  status:
    latestVersion: 2
    replicas: 2
    updatedReplicas: 0
    availableReplicas: 2
    conditions: [{type: Progressing, status: "True", reason: NewReplicationControllerAvailable}]
---
name: admitted
want: ready
object:
  apiVersion: route.openshift.io/v1
  kind: Route
  spec: {host: shop.example}
  status: {ingress: [{host: shop.example, routerName: r0, conditions: [{type: Admitted, status: "True"}]}]}
---
name: admitted under a subdomain
want: ready
object:
  apiVersion: route.openshift.io/v1
  kind: Route
  spec: {subdomain: shop}
  status: {ingress: [{host: shop.example, routerName: r0, conditions: [{type: Admitted, status: "True"}]}]}
---
name: no router has answered
want: inProgress
object: {apiVersion: route.openshift.io/v1, kind: Route, spec: {host: shop.example}, status: {ingress: null}}
---
name: an empty list of routers
want: inProgress
object: {apiVersion: route.openshift.io/v1, kind: Route, spec: {host: shop.example}, status: {ingress: []}}
---
name: admitted for the host before
want: inProgress
object:
  apiVersion: route.openshift.io/v1
  kind: Route
  spec: {host: shop.example}
  status: {ingress: [{host: old.example, routerName: r0, conditions: [{type: Admitted, status: "True"}]}]}
---
name: built
want: ready
object: {apiVersion: build.openshift.io/v1, kind: Build, spec: {}, status: {phase: Complete}}
---
name: building
want: inProgress
object: {apiVersion: build.openshift.io/v1, kind: Build, spec: {}, status: {phase: Running}}
---
name: the build failed
want: failed
says: push denied
object: {apiVersion: build.openshift.io/v1, kind: Build, spec: {}, status: {phase: Failed, message: push denied}}
---
name: cancelled
want: failed
object: {apiVersion: build.openshift.io/v1, kind: Build, spec: {}, status: {phase: Cancelled}}
---
name: a stream for builds to fill
want: ready
object: {apiVersion: image.openshift.io/v1, kind: ImageStream, spec: {}, status: {}}
---
name: imported
want: ready
object:
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage}}]}
  status: {tags: [{tag: v1, items: [{generation: 2}]}]}
---
name: not imported yet
want: inProgress
object:
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage}}]}
  status: {}
---
name: imported from the source before
want: inProgress
object:
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage}}]}
  status: {tags: [{tag: v1, items: [{generation: 1}]}]}
---
name: the import failed
want: failed
says: "tag v1: no such image"
object:
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  spec: {tags: [{name: v1, generation: 2, from: {kind: DockerImage}}]}
  status:
    tags:
      - {tag: v1, items: null, conditions: [{type: ImportSuccess, status: "False", generation: 2, message: no such image}]}
---
name: an alias of a tag still to be built
want: ready
object:
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  spec: {tags: [{name: live, from: {kind: ImageStreamTag}}]}
  status: {}
---
name: instantiated
want: ready
object:
  apiVersion: template.openshift.io/v1
  kind: TemplateInstance
  spec: {}
  status: {conditions: [{type: Ready, status: "True"}]}
---
name: instantiating
want: inProgress
object:
  apiVersion: template.openshift.io/v1
  kind: TemplateInstance
  spec: {}
  status: {conditions: [{type: Ready, status: "False"}]}
---
name: not instantiated
want: failed
object:
  apiVersion: template.openshift.io/v1
  kind: TemplateInstance
  spec: {}
  status: {conditions: [{type: InstantiateFailure, status: "True"}]}
---
name: active
want: ready
object: {apiVersion: project.openshift.io/v1, kind: Project, spec: {}, status: {phase: Active}}
---
name: terminating
want: inProgress
object: {apiVersion: project.openshift.io/v1, kind: Project, spec: {}, status: {phase: Terminating}}
---
name: available
want: ready
kinds: [ClusterOperator, operator.openshift.io/v1 IngressController]
object:
  apiVersion: config.openshift.io/v1
  spec: {}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Degraded, status: "False"}
      - {type: Progressing, status: "False"}
      - {type: Upgradeable, status: "False"}
---
name: available but degraded
want: inProgress
says: probe fails
kinds: [ClusterOperator, operator.openshift.io/v1 IngressController]
object:
  apiVersion: config.openshift.io/v1
  spec: {}
  status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True", message: probe fails}]}
---
name: available while it changes
want: inProgress
kinds: [ClusterOperator, operator.openshift.io/v1 IngressController]
object:
  apiVersion: config.openshift.io/v1
  spec: {}
  status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}]}
---
name: a router is down within the grace period
want: inProgress
object:
  apiVersion: operator.openshift.io/v1
  kind: IngressController
  spec: {}
  status:
    conditions:
      - {type: Available, status: "True"}
      - {type: Degraded, status: "False"}
      - {type: DeploymentReplicasAllAvailable, status: "False"}
---
name: not admitted
want: failed
says: domain in use
object:
  apiVersion: operator.openshift.io/v1
  kind: IngressController
  spec: {}
  status: {conditions: [{type: Admitted, status: "False", reason: Invalid, message: domain in use}]}
---
name: at its version
want: ready
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  spec: {desiredUpdate: {version: 4.18.1}}
  status:
    history: [{state: Completed, version: 4.18.1}]
    conditions: [{type: Available, status: "True"}, {type: Failing, status: "False"}]
---
name: the update has not begun
want: inProgress
object:
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  spec: {desiredUpdate: {version: 4.18.2}}
  status: {history: [{state: Completed, version: 4.18.1}], conditions: [{type: Available, status: "True"}]}
---
name: updated
want: ready
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  spec: {configuration: {name: a}}
  status:
    machineCount: 2
    updatedMachineCount: 2
    readyMachineCount: 2
    configuration: {name: a}
    conditions: [{type: Updated, status: "True"}, {type: Degraded, status: "False"}]
---
name: updated to the configuration before
want: inProgress
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  spec: {configuration: {name: b}}
  status:
    machineCount: 2
    updatedMachineCount: 2
    readyMachineCount: 2
    configuration: {name: a}
    conditions: [{type: Updated, status: "True"}]
---
name: updated but not rendered
want: inProgress
says: bad ignition
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  spec: {}
  status:
    machineCount: 2
    updatedMachineCount: 2
    readyMachineCount: 2
    configuration: {name: a}
    conditions: [{type: Updated, status: "True"}, {type: RenderDegraded, status: "True", message: bad ignition}]
---
name: a paused pool
want: ready
says: paused
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  spec: {paused: true}
  status: {machineCount: 2, conditions: [{type: Updated, status: "False"}, {type: Updating, status: "False"}]}
---
name: paused and degraded
want: inProgress
object:
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  spec: {paused: true}
  status: {machineCount: 2, conditions: [{type: NodeDegraded, status: "True"}]}
---
name: rendered after a failure
want: ready
kinds: [KubeletConfig, ContainerRuntimeConfig]
object:
  apiVersion: machineconfiguration.openshift.io/v1
  spec: {}
  status: {conditions: [{type: Failure, status: "False"}, {type: Success, status: "True"}]}
---
name: failed after a success
want: inProgress
says: no pool matches
kinds: [KubeletConfig, ContainerRuntimeConfig]
object:
  apiVersion: machineconfiguration.openshift.io/v1
  spec: {}
  status: {conditions: [{type: Success, status: "True"}, {type: Failure, status: "False", message: no pool matches}]}
---
name: running
want: ready
object: {apiVersion: machine.openshift.io/v1beta1, kind: Machine, spec: {}, status: {phase: Running}}
---
name: no node yet
want: inProgress
object: {apiVersion: machine.openshift.io/v1beta1, kind: Machine, spec: {}, status: {phase: Provisioned}}
---
name: the machine failed
want: failed
says: over quota
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  spec: {}
  status: {phase: Failed, errorMessage: over quota}
---
name: all machines ready
want: ready
object:
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  spec: {replicas: 1}
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
---
name: no machines wanted
want: ready
object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, spec: {replicas: 0}, status: {replicas: 0}}
---
name: a machine is starting
want: inProgress
says: 0 of 1
object: {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, spec: {replicas: 1}, status: {replicas: 1}}
---
name: nothing to report
want: ready
kinds:
  - BuildConfig
  - machineconfiguration.openshift.io/v1 MachineConfig
  - security.openshift.io/v1 SecurityContextConstraints
  - template.openshift.io/v1 Template
object: {apiVersion: build.openshift.io/v1, spec: {}}
