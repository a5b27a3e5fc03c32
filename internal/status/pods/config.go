package pods

import (
	"fmt"
	"regexp"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

var (
	missingObject = regexp.MustCompile(`(secret|configmap)s? "([^"]+)" not found`)
	missingKey    = regexp.MustCompile(`couldn't find key (\S+) in (Secret|ConfigMap) [^/]+/(\S+)`)
	// nodeTrouble matches a brief problem on the node, which says nothing of the container's settings.
	nodeTrouble = regexp.MustCompile(`failed to sync|context deadline exceeded|context canceled|is reserved for|name is reserved|timing out in CRI-O|already in use|ttrpc: closed|no running task found|sandbox container .* is not running`)
)

// missingConfig is a Secret or ConfigMap, or one key of it, that a pod lacks. The zero value is an unnamed key.
type missingConfig struct {
	kind object.Kind
	// field is how a reference to the kind begins in a manifest.
	field, name, key string
}

func newMissingConfig(kind, name, key string) missingConfig {
	if strings.EqualFold(kind, "secret") {
		return missingConfig{object.Secret, "secret", name, key}
	}
	return missingConfig{object.ConfigMap, "configMap", name, key}
}

func missingConfigIn(message string) (missingConfig, bool) {
	if match := missingObject.FindStringSubmatch(message); match != nil {
		return newMissingConfig(match[1], match[2], ""), true
	}
	if match := missingKey.FindStringSubmatch(message); match != nil {
		return newMissingConfig(match[2], match[3], match[1]), true
	}
	return missingConfig{}, false
}

func (m missingConfig) hint(namespace string) string {
	switch {
	case m.name == "":
		return "Add the key to the volume's source, or fix its name in items."
	case m.key != "":
		return fmt.Sprintf("Add the key %q to the %s %s, or fix the reference.", m.key, m.kind.Kind, m.name)
	default:
		return fmt.Sprintf("Create the %s %s in the namespace %s, or fix the reference.", m.kind.Kind, m.name, namespace)
	}
}

// badConfig explains a container that the kubelet cannot create.
func badConfig(c container, message string) []fault.Fault {
	missing, found := missingConfigIn(message)
	createdSince := found && missing.key == "" && c.pod.exists(missing.kind, missing.name)
	switch {
	case nodeTrouble.MatchString(message), createdSince:
		return nil
	case found:
		lacking := c.fault(result.MissingConfig, "config", message, missing.hint(c.pod.Namespace), referencesTo(c, missing)...)
		lacking.Missing = object.Key{Kind: missing.kind, Namespace: c.pod.Namespace, Name: missing.name}
		return []fault.Fault{lacking}
	case strings.Contains(message, "runAsNonRoot") || strings.Contains(message, "non-root"):
		message, _, _ = strings.Cut(message, " (pod:")
		return []fault.Fault{c.fault(result.BadContainerConfig, "config", message, "Set runAsUser to a number other than 0, or build the image with a numeric USER.",
			c.field("securityContext", "runAsNonRoot"), c.pod.field("securityContext", "runAsNonRoot"))}
	default:
		return []fault.Fault{c.fault(result.BadContainerConfig, "config", message, "The kubelet cannot make the container from these settings. Fix the one that it names.")}
	}
}

func referencesTo(c container, m missingConfig) []object.Path {
	var paths []object.Path
	lacking := "key"
	if m.key == "" {
		lacking = "name"
	}
	for _, variable := range c.Env {
		if name, key := keyReference(variable.ValueFrom, m.kind); name == m.name && (m.key == "" || m.key == key) {
			paths = append(paths, c.field("env", "name="+variable.Name, "valueFrom", m.field+"KeyRef", lacking))
		}
	}
	return append(paths, c.field("envFrom", m.field+"Ref.name="+m.name, m.field+"Ref", "name"))
}

func keyReference(source *corev1.EnvVarSource, kind object.Kind) (name, key string) {
	switch {
	case source == nil:
	case kind == object.Secret && source.SecretKeyRef != nil:
		return source.SecretKeyRef.Name, source.SecretKeyRef.Key
	case kind == object.ConfigMap && source.ConfigMapKeyRef != nil:
		return source.ConfigMapKeyRef.Name, source.ConfigMapKeyRef.Key
	}
	return "", ""
}
