package engine

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeawait/kube-await/internal/config"
	"github.com/kubeawait/kube-await/internal/target"
	"github.com/kubeawait/kube-await/internal/target/deployed"
)

// searches reports whether the targets are to be found in the cluster, from what has changed or from the images.
func searches(r Request) bool {
	return r.Settings.FindsChanges() || r.Settings.FindsImages() && len(r.Objects) == 0
}

// placeOf says where a run looks. ofContext is the namespace that the kubeconfig or the dump gives, which may be none.
func placeOf(r Request, ofContext string) (target.Place, error) {
	o := r.Settings
	place := target.Place{Namespace: o.Namespace, Namespaces: o.Namespaces}
	if len(o.Namespaces) == 0 {
		place.Namespace = cmp.Or(ofContext, metav1.NamespaceDefault)
		place.Namespaces = []string{place.Namespace}
	}
	switch {
	case o.AllNamespaces:
		place.Namespaces = []string{metav1.NamespaceAll}
	case !searches(r) && place.Namespace != "":
		// Of several namespaces that were each given alone, the last counts.
		place.Namespaces = []string{place.Namespace}
	case len(o.Namespaces) == 0 && ofContext == "":
		return place, errors.New("it is not known where to look for the release, since the context sets no namespace. Set namespace or all-namespaces")
	}
	return place, nil
}

// addSearch adds the sources that find the targets in the cluster, and those that check the targets as a whole.
func addSearch(r Request, in input, setup *Setup) (err error) {
	o := r.Settings
	if setup.Since, err = byClustersClock(o.ChangedSince, r.Start, setup.Cluster.Skew()); err != nil {
		return err
	}
	if searches(r) {
		setup.Sources = append(setup.Sources, deployed.NewSource(deployed.Config{
			Settings: o, Helm: in.helm, Manifests: in.lines, Since: setup.Since, Note: noteTo(r.Observer, r.Filter),
		}))
	} else if r.Command != nil && r.Command.Applies && o.Strategy == config.Watcher && o.Goal.Has(config.Ready) {
		setup.Sources = append(setup.Sources, &deployed.NoChange{Command: r.Command.Name})
	}
	setup.Sources = append(setup.Sources, deployed.InUse(o.Images))
	return nil
}

// byClustersClock returns the time of changed-since as the cluster's timestamps would have it. A time may come from this
// machine's clock or from a true one, so it takes the earlier reading: to lose a change is worse than to judge one more.
func byClustersClock(since config.Moment, start time.Time, skew time.Duration) (time.Time, error) {
	// The skew is known only roughly.
	const slack = time.Second
	switch {
	case since == config.Moment{}:
		return time.Time{}, nil
	case since.At.IsZero():
		return start.Add(skew - since.Ago - slack).Truncate(time.Second), nil
	case since.At.After(time.Now().Add(max(0, skew) + 5*slack)):
		return time.Time{}, fmt.Errorf("changed-since: %s is in the future. Take the time before the deploy, as with `date +%%s`", since.At.Format(time.RFC3339))
	default:
		return since.At.Add(min(0, skew) - slack).Truncate(time.Second), nil
	}
}
