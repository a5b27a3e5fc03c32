package cli

import (
	"fmt"
	"strings"
	"testing"
)

const (
	older = "1111111111111111111111111111111111111111"
	mine  = "2222222222222222222222222222222222222222"
	later = "3333333333333333333333333333333333333333"
)

// application is Synced and Healthy on a commit of main. more adds to its status.
func application(name, commit, more string) string {
	const source = "{repoURL: 'https://git.example/shop.git', targetRevision: main}"
	return fmt.Sprintf(`---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: %s, namespace: argocd}
spec: {source: %s, destination: {name: in-cluster}, syncPolicy: {automated: {}}}
status:
  sync: {status: Synced, revision: '%s', comparedTo: {source: %[2]s}}
  health: {status: Healthy}
  %[4]s
`, name, source, commit, more)
}

func TestArgoCD(t *testing.T) {
	const (
		leaf     = "resources: [{group: argoproj.io, kind: Application, name: leaf, status: Synced}]"
		hook     = "resources: [{kind: Job, group: batch, name: smoke, hookType: PostSync, hookPhase: Failed, message: it failed}]"
		notValid = "conditions: [{type: ComparisonError, message: no such file}]"
		set      = `apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: shop, namespace: argocd}
status: {conditions: [{type: ResourcesUpToDate, status: 'True'}], resources: [{name: a}, {name: b}]}
`
	)
	operation := func(state, commit string) string {
		return fmt.Sprintf("operationState: {%s, syncResult: {revision: '%s', %s}}", state, commit, hook)
	}
	edited := func(spec, compared string) string {
		text := strings.Replace(application("shop", mine, ""), "main}", "main, "+spec+"}", 1)
		return strings.Replace(text, "main}", "main, "+compared+"}", 1)
	}
	elsewhere := strings.NewReplacer("shop.git", "other.git").Replace
	for name, c := range map[string]struct {
		objects, revision string
		code              int
		says              string
	}{
		"a child lags":                       {application("shop", mine, leaf) + application("leaf", older, ""), mine, 3, "RevisionPending"},
		"a child has the commit":             {application("shop", mine, leaf) + application("leaf", mine, ""), mine, 0, ""},
		"a child has another repository":     {application("shop", mine, leaf) + elsewhere(application("leaf", older, "")), mine, 0, ""},
		"a child has only the later commit":  {application("shop", later, leaf+"\n  history: [{revision: '"+mine+"'}]") + application("leaf", later, ""), mine, 0, ""},
		"one Application of a set lags":      {set + application("a", mine, "") + application("b", older, ""), mine, 3, "Application b"},
		"no Application of a set has it":     {set + application("a", older, "") + elsewhere(application("b", older, "")), mine, 3, "RevisionPending"},
		"a set has two repositories":         {set + application("a", mine, "") + elsewhere(application("b", older, "")), mine, 0, ""},
		"my hook failed before a later one":  {application("shop", later, operation("phase: Failed", mine)), mine, 1, "smoke"},
		"the hook of the one before failed":  {application("shop", mine, operation("phase: Failed", older)), mine, 0, ""},
		"my sync keeps failing":              {application("shop", mine, operation("phase: Running, retryCount: 2, message: Retrying attempt", mine)), mine, 3, "OperatorError"},
		"the sync before is in the way":      {application("shop", mine, operation("phase: Running, retryCount: 2, message: Retrying attempt", older)), mine, 3, "is in the way"},
		"an error was there before the wait": {application("shop", older, notValid), mine, 3, "no such file"},
		"a tag is only in the history":       {application("shop", later, "history: [{revision: '"+mine+"', source: {targetRevision: v1.0.0}}]"), "v1.0.0", 3, "RevisionPending"},
		"a deep value is turned off":         {edited("helm: {valuesObject: {a: {b: {c: {d: [1], e: false}}}}}", "helm: {valuesObject: {a: {b: {c: {d: [1]}}}}}"), mine, 3, ""},
		"a variable of a plugin is edited":   {edited("plugin: {env: [{name: A, value: b}]}", "plugin: {env: [{name: A, value: a}]}"), mine, 3, ""},
		"the status has lost empty values":   {edited("directory: {recurse: false}, helm: {valuesObject: {a: null, b: 1}}", "helm: {valuesObject: {b: 1}}"), mine, 0, ""},
	} {
		t.Run(name, func(t *testing.T) {
			target := "application/shop"
			if strings.HasPrefix(c.objects, set) {
				target = "applicationset/shop"
			}
			run(t.Context(), strings.NewReader(c.objects), nil, "--snapshot", "-", target, "--revision", c.revision).want(t, c.code, c.says)
		})
	}
}

func TestAStatusThatNoRuleCovers(t *testing.T) {
	for status, want := range map[string]ran{
		"{flavour: lemon}": {0, "was not judged"},
		"{conditions: [{type: Deployed, status: 'True'}, {type: PodsHealthy, status: 'False'}]}":                                   {3, "PodsHealthy"},
		"{conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'False', reason: ReconcileError, message: no oven}]}": {3, "OperatorError"},
	} {
		cake := "apiVersion: bakery.example/v1\nkind: Cake\nmetadata: {name: lemon}\nstatus: " + status
		run(t.Context(), strings.NewReader(cake), nil, "--snapshot", "-").want(t, want.code, want.output)
	}
}
