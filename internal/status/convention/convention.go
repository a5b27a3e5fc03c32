// Package convention reads the status of a kind that no rule covers, by the conventions that operators share.
package convention

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/kubeawait/kube-await/internal/object"
)

// The vocabulary of operators' statuses. Words are matched whole, in lower case, after CamelCase is split.
var (
	wordPattern = regexp.MustCompile(`[A-Z]+[a-z]*|[a-z]+`)

	// A condition named by one of these alone speaks for the whole object.
	healthyWords = strings.Fields("available succeeded success successful synced synchronized healthy established accepted programmed " +
		"reconciled deployed valid applied installed provisioned admitted complete completed ready")
	// A condition that ends in one of these counts even beside one that speaks for the whole object.
	vitalWords   = strings.Fields("healthy ready succeeded")
	failureWords = strings.Fields("degraded failed failure failures failing fail error errors errored invalid unhealthy unavailable unready " +
		"irreconcilable rejected denied blocked crashed crash broken timeout aborted lost down red yellow misconfigured")
	busyWords = strings.Fields("pending progressing progress inprogress creating provisioning initializing initialising initialization updating " +
		"upgrading deploying installing starting waiting reconciling deleting terminating scaling restarting restoring applying " +
		"configuring building processing syncing queued bootstrapping preparing recovering migrating rolling finalizing finalising promoting " +
		"unknown notready")
	// A reason with one of these says that a step is over, or does not apply.
	finishedWords     = strings.Fields("available complete completed succeeded success successful successfully finished done ready expected")
	inapplicableWords = strings.Fields("disabled required applicable skipped configured enabled needed")
	// A field that ends in one of stateWords holds a state, which is not the object's own if it has one of sideWords.
	stateWords = strings.Fields("state status phase health")
	sideWords  = strings.Fields("last previous history desired target backup backups")

	flagFields  = strings.Fields("ready readyToUse healthy available synced")
	countFields = strings.Fields("readyReplicas availableReplicas updatedReplicas")
	stateFields = []object.Path{
		{"phase"}, {"state"}, {"status"}, {"health"}, {"health", "status"}, {"healthStatus"}, {"currentState"}, {"currentPhase"},
		{"currentStatus"}, {"clusterStatus"}, {"clusterState"}, {"overallStatus"}, {"syncStatus"}, {"provisioningState"},
		{"lifecycleState"}, {"state", "phase"}, {"state", "state"}, {"result"},
	}
)

func words(text string) []string {
	found := wordPattern.FindAllString(text, -1)
	for i := range found {
		found[i] = strings.ToLower(found[i])
	}
	return found
}

func anyOf(found, vocabulary []string) bool {
	return slices.ContainsFunc(found, func(word string) bool { return slices.Contains(vocabulary, word) })
}

// Trouble returns what in an object's status plainly shows that it is not ready, or "".
func Trouble(fields map[string]any) string {
	if state := object.Text(fields, "status"); unhealthyState(state) {
		return fmt.Sprintf("status is %q", state)
	}
	status := object.Map(fields, "status")
	return cmp.Or(unhealthyCondition(conditions(fields, status)), unhealthyField(status), unhealthyPart(fields), tooFewReplicas(fields))
}

// Understands reports whether a status has anything in which Trouble would have seen it.
func Understands(fields map[string]any) bool {
	status := object.Map(fields, "status")
	isKnown := func(text string) bool {
		return anyOf(words(text), slices.Concat(healthyWords, failureWords, busyWords, finishedWords, []string{"running", "active", "green", "ok", "bound"}))
	}
	return isKnown(object.Text(fields, "status")) ||
		slices.ContainsFunc(conditions(fields, status), func(c Condition) bool { return isKnown(c.Type) }) ||
		slices.ContainsFunc(stateFields, func(path object.Path) bool { return isKnown(object.Text(status, path...)) }) ||
		slices.ContainsFunc(slices.Concat(flagFields, countFields), func(field string) bool { return status[field] != nil })
}

func unhealthyCondition(all []Condition) string {
	var healthy *Condition
	for i, c := range all {
		name := words(c.Type)
		speaksForWhole, isNewest := len(name) == 1 && anyOf(name, healthyWords), healthy == nil || c.Changed > healthy.Changed
		if speaksForWhole && c.Holds() && isNewest {
			healthy = &all[i]
		}
	}
	for _, c := range all {
		if !showsTrouble(c, healthy) {
			continue
		}
		if c.Stale {
			return fmt.Sprintf("the condition %s still speaks of an earlier generation", c.Type)
		}
		return "the condition " + c.String()
	}
	return ""
}

// showsTrouble reads one condition. healthy is the newest one that says that the whole object is healthy, if any does.
func showsTrouble(c Condition, healthy *Condition) bool {
	name, reason := words(c.Type), words(c.Reason)
	if len(name) == 0 || c.Stale && healthy != nil {
		return false
	}
	last, negated := name[len(name)-1:], name[0] == "no" || slices.Contains(name, "not")
	reasonIsFailure := anyOf(reason, failureWords) && !slices.Contains(reason, "no")
	switch {
	case anyOf(name, failureWords) && !negated, anyOf(last, healthyWords) && negated:
		return c.Status == "True" && !succeededSince(c, healthy)
	case len(name) == 1 && anyOf(name, healthyWords):
		isFalse := c.Status == "False" && !anyOf(reason, inapplicableWords)
		return c.Stale || isFalse || c.Status == "Unknown"
	case anyOf(last, healthyWords):
		// "UpdateAvailable=False" is good news.
		inapplicable := anyOf(reason, inapplicableWords) || anyOf(name, []string{"update", "updates", "upgrade", "backup"})
		outweighed := healthy != nil && !anyOf(reason, failureWords) && !anyOf(last, vitalWords)
		return c.Status == "False" && !inapplicable && !outweighed
	case anyOf(last, busyWords):
		gaveUp := reasonIsFailure || slices.Contains(reason, "exceeded") && !slices.Contains(reason, "no")
		isUnderWay, hasStopped := c.Status == "True" && isStillBusy(c, healthy), c.Status == "False" && gaveUp
		return isUnderWay || hasStopped
	default:
		return c.Status == "False" && healthy == nil && reasonIsFailure && !anyOf(name, failureWords)
	}
}

// succeededSince covers conditions that are a history, in which a failure stays true after the success that followed it.
func succeededSince(failure Condition, healthy *Condition) bool {
	if healthy == nil || failure.Type == "Degraded" || healthy.Type == "Available" {
		return false
	}
	return failure.Changed != "" && failure.Changed < healthy.Changed && anyOf(words(healthy.Type), finishedWords)
}

// isStillBusy reads a true condition such as Progressing. A Deployment's stays true after its rollout, and operators
// copy that.
func isStillBusy(c Condition, healthy *Condition) bool {
	reason := words(c.Reason)
	if over := anyOf(reason, finishedWords) && !slices.Contains(reason, "not"); over {
		return false
	}
	if healthy == nil {
		return true
	}
	saysItIsBusy := c.Type == "Progressing" && anyOf(reason, busyWords)
	return saysItIsBusy && c.Changed >= healthy.Changed
}

func unhealthyState(state string) bool {
	said := words(state)
	// A sentence is no state, and its words cannot be read one by one.
	if len(said) == 0 || len(said) > 5 || said[0] == "no" {
		return false
	}
	if slices.Contains(said, "not") || slices.Contains(said, "out") {
		return anyOf(said, healthyWords) || anyOf(said, []string{"running", "started", "sync", "found"})
	}
	return anyOf(said, failureWords) || anyOf(said, busyWords) && !anyOf(said[len(said)-1:], finishedWords)
}

func unhealthyField(status map[string]any) string {
	for _, path := range stateFields {
		if state := object.Text(status, path...); unhealthyState(state) {
			return strings.TrimSuffix(fmt.Sprintf("status.%s is %q: %s", path, state, object.Text(status, "message")), ": ")
		}
	}
	for _, field := range flagFields {
		if strings.EqualFold(object.Text(status, field), "false") {
			return "status." + field + " is false"
		}
	}
	for _, field := range []string{"error", "errorMessage", "failureMessage", "failureReason"} {
		if text, _ := status[field].(string); text != "" {
			return fmt.Sprintf("status.%s is set: %s", field, text)
		}
	}
	if problems, _ := status["errors"].([]any); len(problems) > 0 {
		return "status.errors is not empty: " + object.Format(problems[0])
	}
	return ""
}

// unhealthyPart reads one level further down: fields such as applicationState, and the conditions that a resource
// has for each of its parents or listeners. Only what is plainly wrong counts there.
func unhealthyPart(fields map[string]any) string {
	status := object.Map(fields, "status")
	for _, field := range slices.Sorted(maps.Keys(status)) {
		name := words(field)
		if len(name) == 0 || field == "conditions" || anyOf(name, sideWords) {
			continue
		}
		state := cmp.Or(object.Text(status, field), object.Text(status, field, "state"), object.Text(status, field, "phase"))
		holdsState, isFailure := anyOf(name[len(name)-1:], stateWords), unhealthyState(state) && anyOf(words(state), failureWords)
		if holdsState && isFailure {
			return fmt.Sprintf("status.%s is %q", field, state)
		}
		for _, part := range object.Maps(status, field) {
			for _, c := range conditions(fields, part) {
				if c.Status == "False" && !c.Stale && slices.Contains([]string{"Accepted", "Admitted", "Programmed", "ResolvedRefs"}, c.Type) {
					return fmt.Sprintf("an entry of status.%s has the condition %s", field, c)
				}
			}
		}
	}
	return ""
}

func tooFewReplicas(fields map[string]any) string {
	wanted, asked := object.Number(fields, "spec", "replicas")
	if !asked {
		wanted, _ = object.Number(fields, "status", "replicas")
	}
	for _, field := range countFields {
		if count, reported := object.Number(fields, "status", field); reported && count < wanted {
			return fmt.Sprintf("status.%s is %d of %d", field, count, wanted)
		}
	}
	return ""
}
