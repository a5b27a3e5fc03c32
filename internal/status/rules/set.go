package rules

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubeawait/kube-await/await/result"
	"github.com/kubeawait/kube-await/internal/object"
)

//go:embed catalogue/*.yaml
var catalogueFiles embed.FS

// catalogue is read on first use, so a release of built-in kinds never pays for it. Its rules never change after that.
var catalogue = sync.OnceValues(readCatalogue)

func readCatalogue() ([]*Rule, error) {
	names, err := fs.Glob(catalogueFiles, "catalogue/*.yaml")
	if err != nil {
		return nil, err
	}
	var all []*Rule
	for _, name := range names {
		data, err := catalogueFiles.ReadFile(name)
		if err != nil {
			return nil, err
		}
		family, err := parse(result.Location{File: name}, data)
		if err != nil {
			return nil, err
		}
		for _, rule := range family {
			rule.BuiltIn, rule.Origin = true, strings.TrimSuffix(path.Base(name), ".yaml")
		}
		all = append(all, family...)
	}
	return all, nil
}

// Set finds the rule for a kind: the user's if there is one, else the catalogue's. The zero Set has only the catalogue.
type Set struct{ own []*Rule }

// Load reads and compiles the user's rule files, and reports all their mistakes together.
func Load(files []string) (*Set, error) {
	set := &Set{}
	var mistakes []error
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			mistakes = append(mistakes, fmt.Errorf("rules: %w. Give the path of a rule file", err))
			continue
		}
		parsed, err := parse(result.Location{File: file, OnDisk: true}, data)
		if err != nil {
			mistakes = append(mistakes, err)
			continue
		}
		for _, rule := range parsed {
			mistakes = append(mistakes, rule.check())
		}
		set.own = append(set.own, parsed...)
	}
	return set, errors.Join(mistakes...)
}

// For returns the compiled rule for a kind, or nil.
func (s *Set) For(kind schema.GroupVersionKind) (*Rule, error) {
	if own := closest(s.own, kind); own != nil || object.IsBuiltIn(kind.GroupKind()) {
		return own, nil
	}
	builtIn, err := catalogue()
	if rule := closest(builtIn, kind); rule != nil {
		return rule, rule.check()
	}
	return nil, err
}

// Unmatched returns the user's rules that cover none of the kinds that the cluster serves, in the order of their files.
func (s *Set) Unmatched(served []schema.GroupVersionKind, isSnapshot bool) []Unmatched {
	where := "that the cluster serves"
	if isSnapshot {
		where = "in the snapshot"
	}
	var found []Unmatched
	for _, rule := range s.own {
		if !slices.ContainsFunc(served, rule.covers) {
			found = append(found, unmatched(rule, served, where))
		}
	}
	return found
}

// closest picks among the rules that match: by a named kind, then the longest group, then the same version.
// A later rule wins a tie.
func closest(candidates []*Rule, kind schema.GroupVersionKind) *Rule {
	var best *Rule
	bestScore := 0
	for _, rule := range candidates {
		if !rule.covers(kind) {
			continue
		}
		group, version := rule.groupVersion()
		score := literalLength(rule.Kind)<<16 | literalLength(group)<<1
		if version == kind.Version {
			score++
		}
		if score >= bestScore {
			best, bestScore = rule, score
		}
	}
	return best
}

func literalLength(pattern string) int { return len(pattern) - strings.Count(pattern, "*") }
