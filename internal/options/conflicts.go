package options

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/config"
)

// Conflicts reports the options that cannot go together. hasObjects says that a Go program has given objects, which
// count as manifests.
func Conflicts(o *config.Settings, hasObjects bool) error {
	var mistakes []error
	hasManifestsOrRelease := hasObjects || len(o.Manifests)+len(o.HelmReleases) > 0
	// A command's arguments may name either.
	mayHaveManifests := hasManifestsOrRelease || o.HasCommand()
	number, _ := strconv.Atoi(o.Revision)
	isHelmRevision := o.Revision == "next" || number > 0
	namesObject := slices.ContainsFunc(o.Resources, func(item string) bool { return strings.Contains(item, "/") })
	needsOneNamespace := namesObject || slices.ContainsFunc(o.HelmReleases, func(item string) bool { return !strings.Contains(item, "/") }) ||
		slices.ContainsFunc(o.Probes, func(p config.Probe) bool { return p.Service != "" })
	mayBeHelm := len(o.HelmReleases)+len(o.Command) > 0
	_, failsOnLogErrors := o.FailOn[string(result.NewLogErrors)]
	readsRevisions := o.Goal.Has(config.Ready) && o.Strategy == config.Watcher
	for option, path := range o.Reports {
		if path == "-" && o.Output != "" && option != "output" {
			mistakes = append(mistakes, fmt.Errorf("output and %s cannot both go to standard output. Give %[1]s a file's path", option))
		}
	}
	for _, reason := range o.Tolerate {
		if _, alsoFails := o.FailOn[reason]; alsoFails {
			mistakes = append(mistakes, fmt.Errorf("%s is in both fail-on and tolerate. Keep it in one of them", reason))
		}
	}
	for _, conflict := range []struct {
		holds   bool
		message string
	}{
		{!mayHaveManifests && len(o.Resources)+len(o.Probes)+len(o.Images) == 0 && !o.Selects() && o.Snapshot == "" && !o.Given["changed-since"],
			"nothing to wait for. Give a deploy command, or set changed-since, image, manifests, resources, selector, all, helm-release or snapshot"},
		{o.Given["changed-since"] && (o.Snapshot != "" || o.FieldSelector != ""), "changed-since cannot go with snapshot or field-selector. Unset one of them"},
		{(o.FindsChanges() && !o.HasCommand() || o.FindsImages()) && o.Goal.Type == config.Deleted,
			"changed-since and image find what runs, and not what is gone. Name what must be deleted with manifests, resources or selector"},
		{len(o.Images) > 0 && (!o.Goal.Has(config.Ready) || o.Strategy == config.HookOnly), "image needs the goal ready, and a strategy other than hookOnly. Unset one of them"},
		{o.HasNamespaceList() && needsOneNamespace, "namespace is a list, so it is not known where a name is meant. Give one namespace, or a Helm release as NAMESPACE/NAME"},
		{o.AllNamespaces && namesObject, "a name is sought in one namespace, not in all. Set namespace, or give the kind with the field-selector metadata.name=NAME"},
		{o.FieldSelector != "" && (namesObject || hasManifestsOrRelease), "field-selector picks among the objects of a kind. Give only kinds, such as pods, or unset it"},
		{o.FieldSelector != "" && o.Snapshot != "", "field-selector is applied by the API server, and snapshot uses none. Unset one of them"},
		{o.Goal.Type == config.Several && o.Goal.Has(config.Deleted), "a wait for deletion cannot go with another goal. Run kube-await once for each"},
		{o.WaitForSync && !mayHaveManifests, "wait-for-sync compares the cluster with manifests. Set manifests or helm-release too"},
		{o.WaitForSync && o.Goal.Type == config.Deleted, "wait-for-sync cannot go with a wait for deletion. Unset one of them"},
		{o.Revision != "" && len(o.HelmReleases) > 0 && !isHelmRevision, "the revision of a Helm release is a number, or next. Use one of them"},
		{o.Revision == "next" && !mayBeHelm, "revision next is for a Helm release. Set helm-release, or give a commit"},
		{len(o.Probes) > 0 && (o.Snapshot != "" || o.Goal.Type == config.Deleted), "a probe needs a release that is running. Unset probe, or snapshot and for"},
		{len(o.FailOnLog) > 0 && (o.Snapshot != "" || !o.Goal.Has(config.Ready) || o.LogLines == 0),
			"fail-on-log reads the logs of a release that is running. Unset it, or snapshot, for and log-lines"},
		{failsOnLogErrors && !o.ComparesLogs() && o.Snapshot == "", "fail-on: NewLogErrors needs the goal ready, the strategy watcher and log-lines above 0. Unset one of them"},
		{len(o.Command) > 0 && o.Script != "", "command and script are both set. Keep one of them"},
		{o.Rollback && (o.Snapshot != "" || o.Goal.Type == config.Deleted), "rollback undoes a release in a cluster. Unset rollback, or snapshot and for"},
		{o.HasCommand() && o.Snapshot != "", "a command deploys to a cluster, and snapshot uses none. Unset one of them"},
		{o.Revision != "" && !readsRevisions && !mayBeHelm,
			"the revision of a custom resource needs the goal ready and the strategy watcher. Unset one of them"},
		{o.Snapshot != "" && len(o.HelmReleases) > 0, "helm-release is read from a cluster, and snapshot uses none. Give `helm get manifest` as manifests"},
		{o.Snapshot == "-" && slices.Contains(o.Manifests, "-"), "manifests and snapshot cannot both be standard input. Put one in a file"},
	} {
		if conflict.holds {
			mistakes = append(mistakes, errors.New(conflict.message))
		}
	}
	return errors.Join(mistakes...)
}
