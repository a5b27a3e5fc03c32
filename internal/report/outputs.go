package report

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/redact"
	"github.com/kubeawait/kube-await/internal/spelling"
)

const (
	// maxOutput keeps each output small enough to pass in a variable, and all of them far under a job's 1 MB.
	maxOutput        = 100 << 10
	maxOutputMessage = 300
)

// Output is one step output.
type Output struct {
	Name, Meaning string
	shape         shape
	// value also counts the entries that it left out to stay within the limit.
	value func(*result.Result) (value string, cut int)
}

// shape is what an output's value looks like.
type shape int

const (
	// scalar is one word or number, which is safe in a shell variable.
	scalar shape = iota
	// document is a JSON array or object, or a line for a shell.
	document
)

// Outputs lists the step outputs.
var Outputs = []Output{
	{"outcome", "`success`, `failed`, `timeout`, `error` or `cancelled`", scalar,
		func(r *result.Result) (string, int) { return r.ExitCode.Outcome(), 0 }},
	{"failed-resources", "The failed resources, as a one-line JSON array of `{kind, namespace, name, reason, message}`", document,
		func(r *result.Result) (string, int) { return resourceList(r.In(result.Failed)) }},
	{"pending-resources", "The resources that had no verdict when the run stopped, in the same form", document,
		func(r *result.Result) (string, int) { return resourceList(r.In(result.Pending)) }},
	{"ready-count", "How many resources reached the goal", scalar,
		func(r *result.Result) (string, int) { return strconv.Itoa(len(r.In(result.Ready))), 0 }},
	{"failed-count", "How many resources failed or timed out", scalar,
		func(r *result.Result) (string, int) { return strconv.Itoa(len(r.In(result.Failed))), 0 }},
	{"duration", "How long the wait took, in seconds", scalar,
		func(r *result.Result) (string, int) {
			return strconv.FormatFloat(spelling.Seconds(r.Elapsed), 'f', -1, 64), 0
		}},
	{"addresses", "A JSON object from `Kind/namespace/name` to the address of each LoadBalancer Service, Ingress and Gateway", document, addresses},
	{"rollback-command", "After a failure or a timeout, one line for a shell that undoes the release. It is empty if there is nothing to undo", document, rollbackCommand},
}

func resourceList(resources []result.Resource) (string, int) {
	return joinWithin(maxOutput, "[", "]", len(resources), func(i int) string {
		r := resources[i]
		return oneLine(struct {
			Kind      string `json:"kind"`
			Namespace string `json:"namespace"`
			Name      string `json:"name"`
			Reason    string `json:"reason"`
			Message   string `json:"message"`
		}{r.Kind, r.Namespace, r.Name, string(r.Reason), redact.Cut(r.Message, maxOutputMessage)})
	})
}

func addresses(res *result.Result) (string, int) {
	var entries []string
	for _, r := range res.Resources {
		if r.Address != "" {
			entries = append(entries, oneLine(r.Kind+"/"+r.Namespace+"/"+r.Name)+":"+oneLine(r.Address))
		}
	}
	return joinWithin(maxOutput, "{", "}", len(entries), func(i int) string { return entries[i] })
}

// oneLine encodes strings and structs of them, which cannot fail.
func oneLine(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// joinWithin joins with commas as many of n items as fit in limit bytes, and counts those that it leaves out.
func joinWithin(limit int, open, end string, n int, item func(int) string) (string, int) {
	var items []string
	for i, size := 0, 0; i < n; i++ {
		next := item(i)
		size += len(next) + 1
		if size > limit {
			break
		}
		items = append(items, next)
	}
	return open + strings.Join(items, ",") + end, n - len(items)
}
