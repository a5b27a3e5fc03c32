package rollback

import (
	"strconv"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubeawait/kube-await/internal/object"
)

var (
	shop  = types.NamespacedName{Namespace: "live", Name: "shop"}
	start = time.Unix(1_000_000, 0)
)

// release reads a history such as "superseded failed deployed>1", in which >1 marks a rollback to revision 1.
func release(history string, own int) Release {
	r := Release{ID: shop, Own: own, ByCommand: true}
	for i, word := range strings.Fields(history) {
		status, to, isRollback := strings.Cut(word, ">")
		number, _ := strconv.Atoi(to)
		r.History = append(r.History, ReleaseRevision{Number: i + 1, Status: status, IsRollback: isRollback, RollbackTo: number})
	}
	return r
}

func check(t *testing.T, name string, plan Plan, commands, says string) {
	t.Helper()
	var got []string
	for _, command := range plan.Commands {
		got = append(got, strings.TrimSuffix(command.String(), " --namespace live"))
	}
	text := strings.Join(append(plan.WithoutCommands().Notes, plan.Caveats...), "\n")
	if strings.Join(got, "; ") != commands || !strings.Contains(text, says) || says == "" && commands == "" && text != "" {
		t.Errorf("%s: got %q with %q, want %q with %q", name, got, text, commands, says)
	}
}

func TestHelmReleases(t *testing.T) {
	unattended, afterHelm := release("deployed pending-upgrade", 2), release("superseded failed deployed>1", 3)
	unattended.Unattended, afterHelm.ByCommand = true, false
	twice, unseen, repeated := release("superseded superseded deployed", 3), release("superseded deployed", 2), release("superseded deployed", 2)
	twice.First, unseen.MayBeForeign, repeated.RepeatsPrevious = 2, true, true
	for name, c := range map[string]struct {
		release        Release
		commands, says string
	}{
		"failed":                        {release("deployed failed", 2), "helm rollback shop 1", "Revision 2 of shop is failed"},
		"deployed":                      {release("superseded superseded deployed", 3), "helm rollback shop 2", "Helm did not roll back"},
		"after a revision that failed":  {release("superseded failed deployed", 3), "helm rollback shop 1", ""},
		"after a broken rollback":       {release("deployed superseded failed> failed", 4), "helm rollback shop 1", ""},
		"rolled back by Helm":           {release("superseded failed deployed>1", 2), "", "Helm has rolled shop back: revision 3 is deployed (Rollback to 1)"},
		"rolled back before the run":    {afterHelm, "", "Helm has rolled shop back"},
		"Helm's rollback failed":        {release("deployed failed failed>", 2), "helm rollback shop 1", "did not succeed"},
		"an intended rollback failed":   {release("superseded superseded deployed>1", 3), "helm rollback shop 2", ""},
		"two revisions of one script":   {twice, "helm rollback shop 1", ""},
		"perhaps another deploy's":      {unseen, "", "If it is this one's, run `helm rollback shop 1 "},
		"a second try":                  {repeated, "", "the same as revision 1"},
		"rolled back to a failure":      {release("superseded failed failed deployed>2", 3), "helm rollback shop 1", "which had failed"},
		"deployed again":                {release("superseded superseded deployed", 2), "", "deployed again since revision 2"},
		"being deployed again":          {release("deployed failed pending-upgrade", 2), "", "deployed again since revision 2"},
		"not changed":                   {release("superseded deployed", 0), "", ""},
		"first install":                 {release("failed", 1), "", "run `helm uninstall shop --namespace live`"},
		"never deployed":                {release("failed failed", 2), "", "left in place"},
		"installed again":               {release("superseded uninstalled failed", 3), "", "left in place"},
		"uninstalled by Helm":           {release("", 1), "", "Helm has uninstalled"},
		"was pending already":           {release("deployed pending-upgrade", 0), "", "let that finish. If none is, run `helm rollback shop 1 "},
		"a first install is pending":    {release("pending-install", 0), "", "If none is, run `helm uninstall shop "},
		"left pending":                  {unattended, "", "To free the release, run `helm rollback shop 1 "},
		"a rollback has been cut short": {release("superseded deployed pending-rollback>1", 3), "", "`helm rollback shop 1 "},
	} {
		check(t, name, NewPlan(State{Releases: []Release{c.release}, HasCommand: true, Start: start}, Tools{}), c.commands, c.says)
	}
}

func template(image string) *corev1.PodTemplateSpec {
	return &corev1.PodTemplateSpec{Spec: corev1.PodSpec{Containers: []corev1.Container{{Image: image}}}}
}

// workload has a revision for each image, a day apart. The last was deployed at so many seconds from the start.
func workload(name, images string, deployed int, changes ...func(*Workload)) Workload {
	w, all := Workload{Key: object.Key{Kind: object.Deployment, Namespace: "live", Name: name}}, strings.Fields(images)
	for i, image := range all {
		created := start.Add(time.Duration(deployed)*time.Second - time.Duration(len(all)-1-i)*24*time.Hour)
		w.Template = template(image)
		w.Revisions = append(w.Revisions, WorkloadRevision{Number: int64(i + 1), Template: w.Template, Created: created})
	}
	for _, change := range changes {
		change(&w)
	}
	return w
}

func before(image string) func(*Workload) { return func(w *Workload) { w.Before = template(image) } }

func failed(w *Workload) { w.FailedWith, w.WasUnready = w.Template, true }

func TestWorkloads(t *testing.T) {
	const undoWeb, undoAPI = "kubectl rollout undo deployment/web --to-revision 1", "kubectl rollout undo deployment/api --to-revision 1"
	web := workload("web", "a b", 1, before("a"), failed)
	stuck := func(w *Workload) { w.StuckOnOldPod = true }
	inShop := func(w *Workload) { w.Release = shop }
	under := func(workloads ...Workload) State { return State{HasCommand: true, Workloads: workloads} }
	after := func(workloads ...Workload) State { return State{Workloads: workloads} }
	with := func(s State, change func(*State)) State {
		change(&s)
		return s
	}
	for name, c := range map[string]struct {
		state          State
		commands, says string
	}{
		"the healthy one too": {under(web, workload("api", "a b", 1, before("a"))), undoWeb + "; " + undoAPI, "only the pod template"},
		"not changed":         {under(web, workload("api", "a b", 0, before("b"))), undoWeb, ""},
		"changed twice":       {under(workload("web", "a b c", 1, before("a"), func(w *Workload) { w.Revisions[1].ReadyPods = 1 })), undoWeb, ""},
		"broken before too":   {under(workload("web", "a b c", 1, before("b"), func(w *Workload) { w.Revisions[0].ReadyPods = 1 })), undoWeb, ""},
		"undone by a script":  {under(workload("web", "b a", 1, before("a"), func(w *Workload) { w.FailedWith = template("b") })), "", ""},
		"new":                 {under(workload("web", "a", 1, failed)), "", "no earlier revision of Deployment live/web"},
		"paused":              {under(workload("web", "a b", 1, func(w *Workload) { w.Paused = true })), "", "while it is paused"},
		"reconciled":          {under(workload("web", "a b", 1, func(w *Workload) { w.Reconciled = true })), "", "Revert the commit"},
		"stuck on an old pod": {under(workload("web", "a b", 1, stuck)), "", "is the one that is broken"},
		"stuck, while an older revision serves": {
			under(workload("web", "a b c", 1, stuck, func(w *Workload) { w.Revisions[0].ReadyPods = 1 })), undoWeb, "",
		},
		"unreadable": {
			under(workload("web", "a b", 1, failed, func(w *Workload) { w.Revisions, w.Unreadable = nil, "replicasets" })), "", "Grant list on replicasets",
		},
		"lost to another deploy": {with(under(web), func(s *State) { s.Superseded = true }), "", "could undo the deploy that replaced"},
		"Helm's": {
			with(under(workload("web", "a b", 1, inShop)), func(s *State) { s.Releases = []Release{release("deployed failed", 2)} }), "helm rollback shop 1", "",
		},
		"Helm's, changed by kubectl": {
			with(under(workload("web", "a b", 1, inShop)), func(s *State) { s.Releases = []Release{release("deployed", 0)} }), undoWeb, "",
		},
		"one apply before the run":   {after(workload("web", "a b", -3, failed), workload("api", "a b", -4)), undoWeb + "; " + undoAPI, ""},
		"an earlier apply":           {after(workload("web", "a b", -3, failed), workload("api", "a b", -30)), undoWeb, ""},
		"broken for an hour":         {after(workload("web", "a b", -3600, failed)), "", ""},
		"no rollout seen in the run": {after(workload("web", "a b", -3)), "", ""},
		"a changed ConfigMap": {with(under(web), func(s *State) {
			s.Configs = []Change{{object.Key{Kind: object.ConfigMap, Name: "new"}, start}, {object.Key{Kind: object.ConfigMap, Name: "old"}, start.Add(-time.Hour)}}
		}), undoWeb, "not the changed ConfigMap new."},
		"a Job": {with(under(web), func(s *State) { s.Jobs = []Change{{object.Key{Kind: object.Job, Name: "migrate"}, start}} }), undoWeb, "work of Job migrate"},
		"a mutable tag": {under(workload("web", "a:latest a:latest", 1, func(w *Workload) {
			w.Revisions[0].Template.Spec.Containers[0].ImagePullPolicy = corev1.PullAlways
		})), undoWeb, "Both versions pull a:latest"},
	} {
		c.state.Start = start
		check(t, name, NewPlan(c.state, Tools{}), c.commands, c.says)
	}
}

func TestCommandsAreQuotedAndShowNoCredential(t *testing.T) {
	r := release("deployed failed", 2)
	r.InConfigMaps = true
	tool := Tool{Program: "/opt/my tools/helm3", Flags: []string{"--kube-context", "it's $(live)"}, Credentials: []string{"--kube-token", "hunter2"}}
	const want = `HELM_DRIVER=configmap '/opt/my tools/helm3' rollback shop 1 --namespace live --kube-context "it's \$(live)"`
	if got := NewPlan(State{Releases: []Release{r}}, Tools{Helm: tool}).Commands[0].String(); got != want {
		t.Errorf("got %s", got)
	}
}
