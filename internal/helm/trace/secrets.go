package trace

import (
	"regexp"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/manifest"
)

// secretName matches the name of a value, or of a variable, that holds a credential.
var secretName = regexp.MustCompile(`(?i)(pass(word|wd|phrase)?|pwd|secret|token|credential|(api|access|secret|private|licen[sc]e|encryption|signing|auth|master)[_-]?key)s?$`)

// namesObject matches the values that only name a Secret.
var namesObject = regexp.MustCompile(`(?i)^existing|pullSecrets?$`)

// SecretsIn returns the Helm values whose names mark them as secret.
func SecretsIn(values map[string]any) (secrets []string) {
	for _, each := range leavesOf(values, nil) {
		last := len(each.path) - 1
		name := each.path[last]
		if isIndex(name) && last > 0 {
			name = each.path[last-1]
		}
		if name == "value" {
			name = manifest.Document{Value: values}.Text(each.path[:last].To("name")...)
		}
		if secretName.MatchString(name) && !namesObject.MatchString(name) {
			secrets = append(secrets, format(each.value))
		}
	}
	return secrets
}

// SecretsInArguments is SecretsIn for the values that a Helm command sets.
func SecretsInArguments(arguments []config.Argument) []string {
	_, given := userLayers(config.Chart{Set: arguments})
	return SecretsIn(given)
}
