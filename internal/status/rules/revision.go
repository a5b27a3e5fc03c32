package rules

import (
	"regexp"
	"slices"
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
)

// Revision is what an object has applied. A value holds several revisions, joined by ", ", for several sources.
type Revision struct {
	// Applied is the last revision that was applied in full. Attempted is the last that was begun, and may be the same.
	Applied, Attempted string
	// Earlier holds revisions from the object's history.
	Earlier []string
	// FromGit says that revisions are commits, so that a later one includes those before it.
	FromGit bool
	// RolledBack says that the controller, or a person, went back from the attempted revision to the applied one.
	RolledBack bool
}

// revisionOf takes a map, or a string that is the applied revision.
func revisionOf(value ref.Val) (Revision, error) {
	found := Revision{Applied: textOf(value)}
	if value.Type() != types.StringType {
		err := mapFields{
			"applied": &found.Applied, "attempted": &found.Attempted, "earlier": &found.Earlier,
			"fromGit": &found.FromGit, "rolledBack": &found.RolledBack,
		}.read(value)
		if err != nil {
			return Revision{}, err
		}
	}
	if found.Attempted == "" {
		found.Attempted = found.Applied
	}
	found.Earlier = slices.DeleteFunc(found.Earlier, func(earlier string) bool { return earlier == "" })
	return found, nil
}

// revisionPattern splits off the commit or digest of main@sha1:HASH, sha256:HASH, HASH and Flux's older main/HASH.
var revisionPattern = regexp.MustCompile(`^(?:(?:(.*)@)?(?:[a-z0-9]+:)?([[:xdigit:]]{7,})|(.*)/([[:xdigit:]]{40,}))$`)

// The fewest characters that name a commit or a digest, and the fewest of one that is written in full.
const (
	shortestHash = 7
	wholeHash    = 40
)

// revisionParts is a revision taken apart. Any part may be empty.
type revisionParts struct {
	// name is a branch, a tag or a chart version, and build is what follows the version's plus sign.
	name, build, hash string
}

func splitRevision(revision string) revisionParts {
	var parts revisionParts
	if match := revisionPattern.FindStringSubmatch(revision); match != nil {
		revision, parts.hash = match[1]+match[3], strings.ToLower(match[2]+match[4])
	}
	revision = strings.TrimPrefix(strings.TrimPrefix(revision, "refs/heads/"), "refs/tags/")
	parts.name, parts.build, _ = strings.Cut(revision, "+")
	return parts
}

// RevisionMatches reports whether got, as an operator writes it, is the revision that the user wants: a commit or
// digest of 7 characters or more, a tag or a chart version.
func RevisionMatches(want, got string) bool {
	return want != "" && slices.ContainsFunc(strings.Split(got, ", "), func(one string) bool { return matchesOne(want, one) })
}

func matchesOne(want, got string) bool {
	wanted, live := splitRevision(want), splitRevision(got)
	switch {
	case want == got || want == live.name:
		return true
	case wanted.name != "" && wanted.name != live.name, wanted.build != "" && wanted.build != live.build:
		return false
	case wanted.hash == "":
		return wanted.name != ""
	default:
		// Flux puts the start of the hash in a chart's version: 1.2.0+08b67902929c, or with values files 1.2.0+08b67902929c.3.
		// And an OCI artifact is often tagged with its commit.
		inVersion, _, _ := strings.Cut(live.build, ".")
		return sameHash(wanted.hash, live.hash) || sameHash(wanted.hash, inVersion) || sameHash(wanted.hash, live.name)
	}
}

// sameHash allows the wanted hash to be abbreviated, and the live one if the wanted one is whole.
func sameHash(wanted, live string) bool {
	liveAbbreviates := len(wanted) >= wholeHash && len(live) >= shortestHash && strings.HasPrefix(wanted, live)
	return liveAbbreviates || strings.HasPrefix(live, wanted)
}
