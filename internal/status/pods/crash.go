package pods

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// restartingAll is the reason of the exit, always 137, that the kubelet makes up for each container when it restarts them all.
const restartingAll = "RestartingAllContainers"

var runtimePrefix = regexp.MustCompile(`^.*(unable to start container process|starting container process caused|runc create failed): (error during container init: )?`)

// cannotEverStart matches the start errors that are certain to come again: runc's and crun's for a missing program or
// folder, and for a mount that can never be made. Races on the node give many others, some in nearly the same words.
var cannotEverStart = regexp.MustCompile(`exec: \\?"[^"]*": |executable file .*not found|exists but it is not executable|is not a regular file|` +
	`no command specified|chdir to cwd|cannot be mounted because it is inside /proc|contains nul byte|` +
	`(?i:mount).*(?i:not a directory|read-only file system)`)

// missingProgram finds the absolute path of the program in runc's and crun's errors.
var missingProgram = regexp.MustCompile("(?:exec: \\\\?\"|executable file `)(/[^\"`\\\\]+)")

// crash explains the last end of a container, for as long as that bears on its health.
func crash(c container) []fault.Fault {
	end, exit := lastExit(c)
	if end == nil {
		return nil
	}
	completed := exit.Down && end.ExitCode == 0 && c.restartPolicy() != corev1.RestartPolicyAlways
	stoppedWithItsPod := c.sidecar() && workIsOver(c.pod)
	stoppedForAnother := restartedWithAll(c.pod, end) && !c.restartsAll()
	if completed || stoppedWithItsPod || stoppedForAnother || EndedByEdit(c.pod.object, end) {
		return nil
	}
	found := explainExit(c, end)
	found.Exit = exit
	if running := c.status.State.Running; running != nil {
		if c.status.Ready && c.pod.passed(readySince(c.pod, running), Uptime) && outlivedLivenessProbe(c) {
			return nil
		}
		// An instance that outlives the one before has got past whatever ended that one.
		found.Dormant = found.Class == fault.Fatal || c.pod.passed(running.StartedAt.Time, min(lifetime(end), SlowestStart)+Uptime)
		found.Class = min(found.Class, fault.Recoverable)
	}
	return []fault.Fault{byWhoRetries(c, found)}
}

// byWhoRetries sets a crash's reason and class by what happens next: the kubelet restarts the container, a Job makes
// another pod, or nothing does.
func byWhoRetries(c container, found fault.Fault) fault.Fault {
	neverRestarted, ofJob := c.restartPolicy() == corev1.RestartPolicyNever, c.pod.owner.Role == Attempt
	isRunning := func(s corev1.ContainerStatus) bool { return s.State.Running != nil }
	switch {
	case found.Class == fault.Fatal:
	case neverRestarted && !ofJob:
		found = found.As(result.PodFailed)
	case neverRestarted && slices.ContainsFunc(c.pod.Status.ContainerStatuses, isRunning):
		// Another container keeps the pod running, so the Job may never count this failure.
		found = found.As(result.JobFailed).In(fault.Recoverable)
		found.ID += "/uncounted"
	case ofJob && !c.sidecar():
		found.Class, found.CountedByJob = fault.Transient, true
	}
	return found
}

// workIsOver reports whether a run-once pod is stopping its sidecars, whose exit codes then mean nothing.
func workIsOver(p pod) bool {
	statuses := p.Status.ContainerStatuses
	allEnded := len(statuses) > 0 && !slices.ContainsFunc(statuses, func(s corev1.ContainerStatus) bool { return s.State.Terminated == nil })
	return object.PodEnded(p.Pod) || allEnded && p.Spec.RestartPolicy != corev1.RestartPolicyAlways
}

// restartedWithAll reports whether a container's end is part of a restart of all the pod's containers.
func restartedWithAll(p pod, end *corev1.ContainerStateTerminated) bool {
	return end.Reason == restartingAll || object.PodCondition(p.Pod, corev1.AllContainersRestarting).Status == corev1.ConditionTrue
}

// lastExit counts ends and not restarts: a crashed container may stay terminated, and never show CrashLoopBackOff.
func lastExit(c container) (*corev1.ContainerStateTerminated, *fault.Exit) {
	end := cmp.Or(c.status.State.Terminated, c.status.LastTerminationState.Terminated)
	if end == nil {
		return nil, nil
	}
	exit := &fault.Exit{
		Code: end.ExitCode, Count: c.status.RestartCount, Started: end.StartedAt.Time,
		Down: c.status.State.Running == nil, Previous: c.status.State.Terminated == nil,
	}
	if exit.Down {
		exit.Count++
	}
	return end, exit
}

func lifetime(end *corev1.ContainerStateTerminated) time.Duration {
	if neverStarted := end.StartedAt.Unix() <= 0; neverStarted {
		return 0
	}
	return end.FinishedAt.Sub(end.StartedAt.Time)
}

func readySince(p pod, running *corev1.ContainerStateRunning) time.Time {
	ready := object.PodCondition(p.Pod, corev1.ContainersReady)
	if ready.Status == corev1.ConditionTrue && ready.LastTransitionTime.After(running.StartedAt.Time) {
		return ready.LastTransitionTime.Time
	}
	return running.StartedAt.Time
}

// sentenceSubject names a container at the start of a sentence.
func sentenceSubject(c container) string {
	if c.init {
		return fmt.Sprintf("The init container %q", c.Name)
	}
	return fmt.Sprintf("The container %q", c.Name)
}

func explainExit(c container, end *corev1.ContainerStateTerminated) fault.Fault {
	neverRan := end.Reason == "StartError" || end.Reason == "ContainerCannotRun"
	switch {
	case end.Reason == "OOMKilled", neverRan && strings.Contains(end.Message, "OOM-killed"):
		return outOfMemory(c)
	case neverRan:
		return startError(c, end.Message)
	case end.Reason == restartingAll:
		return c.fault(result.CrashLoop, "crash", sentenceSubject(c)+" has a rule that restarts all of the pod's containers when it exits, and they were restarted.",
			"Such a restart discards the exit code and the log. To see them, take the rule out.", c.field("restartPolicyRules"))
	}
	if found, killed := killedByProbe(c, end); killed {
		return found
	}
	if c.Lifecycle != nil && c.event(func(event *corev1.Event) bool { return event.Reason == "FailedPostStartHook" }) != nil {
		return c.fault(result.CrashLoop, "crash", sentenceSubject(c)+" is killed because its postStart hook fails.", "Fix the hook's command.", c.field("lifecycle", "postStart"))
	}
	message := fmt.Sprintf("%s exited with code %d.", sentenceSubject(c), end.ExitCode)
	if said := strings.TrimSpace(end.Message); said != "" {
		message += " It said: " + said
	}
	return c.fault(result.CrashLoop, "crash", message, exitHint(end.ExitCode))
}

func outOfMemory(c container) fault.Fault {
	limit, limited := c.Resources.Limits[corev1.ResourceMemory]
	if !limited {
		return c.fault(result.OOMKilled, "crash", sentenceSubject(c)+" was killed for lack of memory.",
			"Request the memory that it needs, so that it goes to a node with room.",
			c.pod.field("resources", "limits", "memory"), c.field("resources", "requests", "memory"))
	}
	return c.fault(result.OOMKilled, "crash", fmt.Sprintf("%s was killed at its memory limit of %s.", sentenceSubject(c), limit.String()),
		"Raise the limit, or make the app use less.", c.field("resources", "limits", "memory"))
}

func startError(c container, message string) fault.Fault {
	hint, fields := "Check that the image has this program, and that it is executable.", []object.Path{c.field("command"), c.field("args")}
	class := fault.Fatal
	switch {
	case !cannotEverStart.MatchString(message):
		class, hint, fields = fault.Recoverable, "The container runtime refused to start it, and the kubelet tries again. If this goes on, check the node.", nil
	case mayYetArrive(c, message):
		class, hint = fault.Recoverable, "The program is on a volume. Check what should put it there, and that it is executable."
	case strings.Contains(message, "nul byte"):
		hint, fields = "Remove the nul byte from the variable's value.", []object.Path{c.field("env"), c.field("envFrom")}
	case strings.Contains(strings.ToLower(message), "mount") && !strings.Contains(message, "exec: "):
		hint, fields = "Check the mount's path and subPath: a file cannot be mounted over a folder, or the reverse.", []object.Path{c.field("volumeMounts")}
	case strings.Contains(message, "chdir"):
		hint, fields = "Check that the working folder exists for the container's user.", []object.Path{c.field("workingDir")}
	}
	return c.fault(result.StartError, "crash", sentenceSubject(c)+" cannot start: "+runtimePrefix.ReplaceAllString(message, ""), hint, fields...).In(class)
}

// mayYetArrive reports whether the program that could not start is on a volume that something else may still be filling.
func mayYetArrive(c container, message string) bool {
	program := missingProgram.FindStringSubmatch(message)
	return program != nil && slices.ContainsFunc(c.VolumeMounts, func(mount corev1.VolumeMount) bool {
		return strings.HasPrefix(program[1], strings.TrimSuffix(mount.MountPath, "/")+"/") && hasOtherWriters(c, mount.Name)
	})
}

func hasOtherWriters(c container, volumeName string) bool {
	isShared := func(v corev1.Volume) bool {
		return v.Name == volumeName && (v.HostPath != nil || v.PersistentVolumeClaim != nil || v.NFS != nil)
	}
	writesToIt := func(mount corev1.VolumeMount) bool { return mount.Name == volumeName && !mount.ReadOnly }
	return slices.ContainsFunc(c.pod.Spec.Volumes, isShared) || slices.ContainsFunc(c.pod.containers(), func(other container) bool {
		return other.Name != c.Name && !other.blocksStart() && slices.ContainsFunc(other.VolumeMounts, writesToIt)
	})
}

func exitHint(code int32) string {
	switch code {
	case 0:
		return "It ends, and is restarted each time. Keep its process in the foreground, or run it as a Job."
	case 126:
		return "A program that it calls is not executable."
	case 127:
		return "A program that it calls is not in the image."
	case 137:
		return "It was killed: by a probe, or for lack of memory."
	case 132, 139:
		return "It died of a signal. Check that the image suits the node's CPU."
	default:
		return "Its last log lines usually show why."
	}
}
