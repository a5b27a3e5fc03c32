package options

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kubeawait/kube-await/internal/config"
)

func TestArguments(t *testing.T) {
	for args, want := range map[string]string{
		"deploy/web job/migrate":               "deploy/web job/migrate",
		"deployment web -n shop api":           "deployment/web deployment/api",
		"deploy,svc web":                       "deploy/web svc/web",
		"deploy,sts --all":                     "deploy sts",
		"pods -Al app=web":                     "pods",
		"pods --field-selector spec.nodeName=": "pods",
		"--resources job/a deploy/web":         "job/a deploy/web",
		"deploy/web -- ./deploy.sh job/other":  "deploy/web",
		"-q no worker":                         "no/worker",
		"deployment help":                      "deployment/help",
	} {
		if o, err := parse(args, map[string]string{"INPUT_RESOURCES": "job/ignored"}); err != nil || strings.Join(o.Resources, " ") != want {
			t.Errorf("%s: got %q, %v", args, o.Resources, err)
		}
	}
}

func TestKubectlMistakes(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("web.yaml", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for args, want := range map[string]string{
		"deployment":                             "names no object",
		"pods -A":                                "names no object",
		"-A":                                     "nothing to wait for",
		"deployment deploy/web":                  "not in the form of the first",
		"deploy/a/b":                             "not a resource",
		"web.yaml":                               "Give it with -f",
		"-f deploy/a.yaml deploy/b.yaml":         "Quote a glob",
		"deploy/web -A":                          "in one namespace",
		"deploy/web --field-selector a=b":        "among the objects of a kind",
		"-f a --field-selector a=b":              "among the objects of a kind",
		"--snapshot a --field-selector a=b":      "snapshot uses none",
		"pods --field-selector running":          "not a field selector",
		"-f a --recursive=false":                 "always read recursively",
		"-f a -o yaml":                           "Use json or name",
		"-f a -o name --report -":                "output and report cannot both",
		"-f a --for delete --for create":         "cannot go with another goal",
		"-f a --filname b":                       "Did you mean --filename?",
		"-f a --tiemout 1":                       "Did you mean --timeout?",
		"-f a --insecure":                        "Did you mean --insecure-skip-tls-verify?",
		"-f a --kube-apiserver b":                "Did you mean --server?",
		"-f a -server=hunter2":                   "Did you mean --server?",
		"-f a -z":                                "unknown flag -z. See `kube-await help`",
		"--token Bearer hunter2":                 "after the flags",
		"--password a hunter2! b":                "after the flags",
		"deploy/web --proxy-url http:// hunter2": "after the flags",
	} {
		if _, err := parse(args, nil); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

func TestFileFlags(t *testing.T) {
	o, err := parse("-Rf a --filename b --filename=c -R -f - -k d", nil)
	if err != nil || !slices.Equal(o.Manifests, strings.Fields("a b c - d")) || !slices.Equal(o.Kustomizations, []string{"d"}) {
		t.Errorf("got %q and %q, %v", o.Manifests, o.Kustomizations, err)
	}
}

func TestSeveralGoals(t *testing.T) {
	for input, want := range map[string]string{
		"":                           "ready",
		"create":                     "present",
		"delete\ndeleted":            "deleted",
		"condition=Ready\nready":     "at Ready=True and ready",
		"jsonpath={.a}=b,c\n- ready": "at {.a}=b,c and ready",
	} {
		if o, err := parse("-f a", map[string]string{"INPUT_FOR": input}); err != nil || o.Goal.String() != want {
			t.Errorf("%q: got %s, %v", input, o.Goal, err)
		}
	}
}

func TestConnectionFlags(t *testing.T) {
	o, err := parse(`--all --kube-context a --cluster b --user c -s d --tls-server-name e --proxy-url f --request-timeout 7 --client-certificate g
		--client-key h --username i --password j --as k --as-uid l --as-group m,n --as-group o --as-user-extra p=q,r --cache-dir s
		--insecure-skip-tls-verify --disable-compression`, nil)
	want := config.Connection{
		Context: "a", Cluster: "b", User: "c", Server: "d", TLSServerName: "e", ProxyURL: "f", RequestTimeout: "7", ClientCertificate: "g",
		ClientKey: "h", Username: "i", Password: "j", As: "k", AsUID: "l", AsGroups: []string{"m,n", "o"}, AsUserExtra: []string{"p=q,r"},
		InsecureSkipTLSVerify: true, DisableCompression: true,
	}
	if err != nil || !reflect.DeepEqual(o.Connection, want) {
		t.Errorf("got %+v, %v", o.Connection, err)
	}
}

func TestOnlyTargetFlagsAreInputsToo(t *testing.T) {
	o, err := parse("", map[string]string{
		"INPUT_ALL": "true", "KUBE_AWAIT_ALL_NAMESPACES": "true", "INPUT_FIELD-SELECTOR": "a=b\nc=d", "INPUT_USER": "someone", "KUBE_AWAIT_OUTPUT": "json",
	})
	if err != nil || !o.All || !o.AllNamespaces || o.FieldSelector != "a=b,c=d" || o.Connection.User != "" || o.Output != "" {
		t.Errorf("got %+v, %v", o, err)
	}
}

func TestAGroupsNameMayHoldACommaAsInKubectl(t *testing.T) {
	o, err := parse("-f a --as ann --as-group CN=a,OU=b --as-group dev", nil)
	if err != nil || !slices.Equal(o.Connection.AsGroups, []string{"CN=a,OU=b", "dev"}) {
		t.Errorf("got %q, %v", o.Connection.AsGroups, err)
	}
}
