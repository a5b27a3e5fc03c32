package status

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/utils/ptr"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
	"github.com/kubeawait/kube-await/internal/status/fault"
)

// isBoundToFail reports whether an indexed Job has lost an index that it cannot succeed without. Its controller says
// so only once every other index has ended.
func isBoundToFail(live *batchv1.Job) bool {
	failed := indexesOf(ptr.Deref(live.Status.FailedIndexes, ""))
	if len(failed) == 0 {
		return false
	}
	if live.Spec.SuccessPolicy == nil {
		return true
	}
	all := indexes{{0, int(ptr.Deref(live.Spec.Completions, 1)) - 1}}
	return !slices.ContainsFunc(live.Spec.SuccessPolicy.Rules, func(rule batchv1.SuccessPolicyRule) bool {
		counted := all
		if rule.SucceededIndexes != nil {
			counted = indexesOf(*rule.SucceededIndexes)
		}
		total := counted.overlap(all)
		return total-counted.overlap(failed) >= int(ptr.Deref(rule.SucceededCount, int32(total)))
	})
}

// untilJobEnds makes the failure of a Job transient while it is only bound to fail. It is for a goal of the user's own,
// which other indexes may still reach, or which may accept the failure once it is final.
func untilJobEnds(live *object.Object, faults []fault.Fault) []fault.Fault {
	running, isJob := object.As[*batchv1.Job](live)
	if !isJob || jobCondition(running, batchv1.JobFailed) != nil {
		return faults
	}
	for i, f := range faults {
		if f.Reason == result.JobFailed && f.Class == fault.Fatal {
			faults[i].Class = fault.Transient
		}
	}
	return faults
}

// indexes are ranges of a Job's indexes, each with its first and its last.
type indexes [][2]int

// indexesOf reads a list such as "1,3-5". The API server has validated it.
func indexesOf(text string) (ranges indexes) {
	for part := range strings.SplitSeq(text, ",") {
		from, to, _ := strings.Cut(part, "-")
		first, firstErr := strconv.Atoi(from)
		last, lastErr := strconv.Atoi(cmp.Or(to, from))
		if firstErr == nil && lastErr == nil {
			ranges = append(ranges, [2]int{first, last})
		}
	}
	return ranges
}

// overlap counts the indexes that are in both.
func (a indexes) overlap(b indexes) (count int) {
	for _, x := range a {
		for _, y := range b {
			count += max(0, min(x[1], y[1])-max(x[0], y[0])+1)
		}
	}
	return count
}
