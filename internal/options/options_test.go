package options

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kubeawait/kube-await/internal/config"
)

func parse(args string, env map[string]string) (*config.Settings, error) {
	input := func(name string) string { return env["INPUT_"+strings.ToUpper(name)] }
	return Parse(strings.Fields(args), input, func(name string) string { return env[name] })
}

func TestDefaults(t *testing.T) {
	o, err := parse("-f a", nil)
	if err != nil || o.Timeout != 5*time.Minute || o.Grace != 30*time.Second || o.StableFor != config.Auto || !o.FailFast || !o.WaitForJobs ||
		o.WaitForAddress || o.WaitForSync || o.Strategy != config.Watcher || o.Goal.Type != config.Ready || o.LogLines != 20 {
		t.Errorf("got %+v, %v", o, err)
	}
}

// Released names must keep working: this list only grows.
func TestReleasedNamesStay(t *testing.T) {
	for name := range strings.FieldsSeq(`manifests resources selector helm-release exclude namespace strategy for timeout fail-fast grace
		stable-for wait-for-jobs wait-for-address wait-for-sync rules kubeconfig context server token certificate-authority snapshot
		log-lines report junit summary dotenv`) {
		if !slices.ContainsFunc(Table, func(o Option) bool { return o.Name == name }) {
			t.Errorf("the option %s is gone", name)
		}
	}
}

func TestPrecedence(t *testing.T) {
	for _, c := range []struct {
		flag, input, variable string
		want                  time.Duration
	}{
		{"1", "2", "3", time.Second}, {"", "2", "3", 2 * time.Second}, {"", " ", "3", 3 * time.Second},
		{"0", "2", "", 0}, {"1.5", "", "", 1500 * time.Millisecond}, {"", "1h30m", "", 90 * time.Minute},
	} {
		o, err := parse("-f a --stable-for="+c.flag, map[string]string{"INPUT_STABLE-FOR": c.input, "KUBE_AWAIT_STABLE_FOR": c.variable})
		if err != nil || o.StableFor != c.want {
			t.Errorf("%+v: got %s, %v", c, o.StableFor, err)
		}
	}
}

func TestSwitches(t *testing.T) {
	for args, want := range map[string]bool{"--wait-for-address": true, "--wait-for-address=false": false, "--wait-for-address false": false, "--wait-for-address True": true} {
		if o, err := parse(args+" -f a", nil); err != nil || o.WaitForAddress != want {
			t.Errorf("%s: got %t, %v", args, o.WaitForAddress, err)
		}
	}
}

func TestLists(t *testing.T) {
	inline := "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a, namespace: b}\n"
	for text, want := range map[string][]string{
		"a.yaml, my dir/b.yaml\r\n\n# old\n- c": {"a.yaml", "my dir/b.yaml", "c"},
		"deploy/{web,api}.yaml,-":               {"deploy/{web,api}.yaml", "-"},
		inline:                                  {inline},
		`{"kind": "Pod", "apiVersion": "v1"}`:   {`{"kind": "Pod", "apiVersion": "v1"}`},
	} {
		if o, err := parse("", map[string]string{"INPUT_MANIFESTS": text}); err != nil || !slices.Equal(o.Manifests, want) {
			t.Errorf("%q: got %q, %v", text, o.Manifests, err)
		}
	}
	if o, _ := parse("-f a -fb --manifests=c,d -f -", map[string]string{"INPUT_MANIFESTS": "e"}); !slices.Equal(o.Manifests, strings.Fields("a b c d -")) {
		t.Errorf("repeated flags give %q", o.Manifests)
	}
}

func TestGoals(t *testing.T) {
	for text, want := range map[string]config.Goal{
		"Ready": {Type: config.Ready}, "delete": {Type: config.Deleted}, "create": {Type: config.Exists},
		"condition=Available":               {Type: config.Condition, Subject: "Available", Value: "True"},
		"condition=Ready=false":             {Type: config.Condition, Subject: "Ready", Value: "false"},
		"jsonpath='{.status.phase}'=Bound":  {Type: config.JSONPath, Subject: "{.status.phase}", Value: "Bound"},
		"jsonpath=status.phase=Bound":       {Type: config.JSONPath, Subject: "{.status.phase}", Value: "Bound"},
		"jsonpath={.status.ingress}":        {Type: config.JSONPath, Subject: "{.status.ingress}", Value: ""},
		`jsonpath={.a[?(@.b=="c")].d}=x=y`:  {Type: config.JSONPath, Subject: `{.a[?(@.b=="c")].d}`, Value: "x=y"},
		`jsonpath=.a[?(@.b=="c")].d="True"`: {Type: config.JSONPath, Subject: `{.a[?(@.b=="c")].d}`, Value: "True"},
	} {
		if got, err := parseGoal(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
	for _, text := range []string{"up", "condition=", "condition=A=", "ready=1", "jsonpath=", "jsonpath={.a}=", "jsonpath={.a[}", "jsonpath={.a}{.b}"} {
		if got, err := parseGoal(text); err == nil {
			t.Errorf("%s is taken as %+v", text, got)
		}
	}
}

func TestAllMistakesTogether(t *testing.T) {
	o, err := parse("--timeot 3 --strategy quick --log-lines -1 --resources a/b/c -n Shop --wait-for-sync --report r.json --bogus stray extra",
		map[string]string{"INPUT_GRACE": "soon", "KUBE_AWAIT_FAIL_FAST": "maybe"})
	for _, want := range []string{
		"Did you mean --timeout?", `--strategy: "quick"`, "--log-lines", "a/b/c", `"Shop"`, "wait-for-sync", "--bogus", `"extra"`,
		`input grace: "soon"`, "KUBE_AWAIT_FAIL_FAST",
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error lacks %s: %v", want, err)
		}
	}
	if o.Reports["report"] != "r.json" {
		t.Error("the report's path is lost among the mistakes")
	}
	for _, args := range []string{"--token Bearer hunter2", "-token hunter2!", "-kubeconfig=hunter2!", "--password my hunter2"} {
		if _, err := parse("-f a "+args, nil); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s gives %v", args, err)
		}
	}
}
