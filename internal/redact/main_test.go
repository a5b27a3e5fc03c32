package redact

import (
	"flag"
	"testing"
)

// TestMain seeds the property test. A flag on the command line still wins.
func TestMain(m *testing.M) {
	_, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "2000")
	m.Run()
}
