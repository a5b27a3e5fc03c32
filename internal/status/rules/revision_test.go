package rules

import "testing"

func TestRevisionMatches(t *testing.T) {
	const commit = "a658d08cfddadc27eff50eef8a989837a14c5886"
	const digest = "sha256:c447104f21ed113e739450ad4f681cfc8be5f77a9b0a95ee374521c2c1e609ed"
	for _, c := range []struct {
		want, got string
		matches   bool
	}{
		{commit, "main@sha1:" + commit, true},
		{"A658D08", "main@sha1:" + commit, true},
		{"a658d0", "main@sha1:" + commit, false},
		{"658d08c", "main@sha1:" + commit, false},
		{"a658d08", "sha1:" + commit, true},
		{"a658d08", commit, true},
		{"a658d08", "release/1/" + commit, true},
		{"main@sha1:a658d08", "main@" + commit, true},
		{"next@sha1:a658d08", "main@sha1:" + commit, false},
		{"v1.2.0", "refs/tags/v1.2.0@sha1:" + commit, true},
		{"v1.2", "v1.2.0@sha1:" + commit, false},
		{"20261225", "20261225@" + digest, true},
		{"20261225", "20261225", true},
		{"202612251", "20261225", false},
		{"a658d08", "a658d08cf@" + digest, true},
		{commit, "a658d08@" + digest, true},
		{digest, "latest@" + digest, true},
		{digest, "1.2.0+c447104f21ed", true},
		{commit, "0.1.0+a658d08cfdda.3", true},
		{commit, "0.1.0+b783575daa49", false},
		{"1234567", "0.1.0+1", false},
		{"0.1.0", "0.1.0+a658d08cfdda", true},
		{"0.1.0+b783575daa49", "0.1.0+a658d08cfdda", false},
		{"0.1.0", "0.1.0-rc.1", false},
		{"a658d08", "1.2.0, main@" + commit, true},
		{"a658d08", "", false},
		{"", "", false},
	} {
		if got := RevisionMatches(c.want, c.got); got != c.matches {
			t.Errorf("RevisionMatches(%q, %q) = %t", c.want, c.got, got)
		}
	}
}
