package status

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubeawait/kube-await/internal/object"
)

// kind is all that the package knows of one kind of object.
type kind struct {
	// evaluate gives the verdict on a live object's readiness.
	evaluate func(*subject) Verdict
	// helm3 reports whether Helm 3's rule passes the object, given evaluate's verdict. Nil passes all.
	helm3 func(*subject, Verdict) bool
	// runsOnce is set for a kind whose objects may have to finish, and reports whether this one does.
	runsOnce func(*subject) bool
	// statusless is set for a kind whose status, although it has one, may not be needed.
	statusless func(settings) bool
	// reads lists the other kinds that evaluate reads of a healthy object, so that they can be listed at once.
	reads []object.Kind
}

var itsPods = []object.Kind{object.Pod}

// kinds has a row for each built-in kind that needs more than kstatus.
var kinds = map[object.Kind]kind{
	object.Deployment:            {evaluate: typed(deployment), helm3: typedRule(helm3Deployment), reads: []object.Kind{object.ReplicaSet, object.Pod}},
	object.StatefulSet:           {evaluate: typed(statefulSet), helm3: typedRule(helm3StatefulSet), reads: itsPods},
	object.DaemonSet:             {evaluate: typed(daemonSet), helm3: typedRule(helm3DaemonSet), reads: itsPods},
	object.ReplicaSet:            {evaluate: typed(replicaSet), helm3: typedRule(helm3ReplicaSet), reads: itsPods},
	object.ReplicationController: {evaluate: typed(replicationController), helm3: typedRule(helm3ReplicationController), reads: itsPods},
	object.Job:                   {evaluate: typed(job), helm3: typedRule(helm3Job), runsOnce: jobRunsOnce, reads: itsPods},
	object.Pod:                   {evaluate: typed(barePod), helm3: typedRule(helm3Pod), runsOnce: podRunsOnce},
	object.CronJob:               {evaluate: typed(cronJob), statusless: always, reads: []object.Kind{object.Job}},

	object.Service: {
		evaluate: typed(service), helm3: typedRule(helm3Service), reads: []object.Kind{object.EndpointSlice},
		statusless: func(s settings) bool { return !s.loadBalancersNeedAddress },
	},
	object.Ingress: {evaluate: typed(ingress), helm3: helm3AsJudged, statusless: func(s settings) bool { return !s.ingressesNeedAddress }},

	object.PersistentVolumeClaim:   {evaluate: typed(persistentVolumeClaim), helm3: typedRule(helm3Claim)},
	object.PersistentVolume:        {evaluate: byPhase},
	object.HorizontalPodAutoscaler: {evaluate: typed(autoscaler)},
	object.CRD:                     {evaluate: crd, helm3: helm3CRD},
	object.APIService:              {evaluate: apiService},
	object.Namespace:               {evaluate: byPhase, statusless: always},
	object.ResourceQuota:           {evaluate: byKstatusAlone, statusless: always},
}

func kindOf(name object.Kind) kind {
	if row, listed := kinds[name]; listed {
		return row
	}
	if object.IsBuiltIn(name) {
		return kind{evaluate: byKstatusAlone}
	}
	return kind{evaluate: customResource}
}

func always(settings) bool { return true }

// typed adapts an evaluator of one Go type. An object at a version that has no Go type here is left to kstatus.
func typed[T metav1.Object](evaluate func(*subject, T) Verdict) func(*subject) Verdict {
	return func(s *subject) Verdict {
		if live, ok := object.As[T](s.Live); ok {
			return evaluate(s, live)
		}
		return byKstatusAlone(s)
	}
}

func typedRule[T metav1.Object](passes func(*subject, T, Verdict) bool) func(*subject, Verdict) bool {
	return func(s *subject, found Verdict) bool {
		live, ok := object.As[T](s.Live)
		return !ok || passes(s, live, found)
	}
}
