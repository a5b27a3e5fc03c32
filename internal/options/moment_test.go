package options

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestTimesAsCIGivesThem(t *testing.T) {
	want := time.Date(2026, time.March, 5, 14, 6, 49, 0, time.UTC)
	for _, text := range []string{
		"2026-03-05T14:06:49Z", "2026-03-05T15:06:49.123+01:00", "2026-03-05T14:06:49+0000", "2026-03-05 14:06:49 UTC", "2026-03-05 09:06:49-05:00",
		"Thu Mar  5 14:06:49 UTC 2026", "Thu Mar 5 02:06:49 PM UTC 2026", "Thu 05 Mar 2026 02:06:49 PM GMT", "Thu, 05 Mar 2026 15:06:49 +0100",
		"1772719609", "@1772719609", "1772719609.123456789", "1772719609000",
	} {
		if got, err := parseMoment(text); err != nil || !got.At.Truncate(time.Second).Equal(want) {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
	if got, err := parseMoment("10m"); err != nil || got.Ago != 10*time.Minute {
		t.Errorf("10m: got %v, %v", got, err)
	}
}

func TestMistakesInWhatToFind(t *testing.T) {
	for args, want := range map[string]string{
		"--changed-since 600":                  "not a time",
		"--changed-since -5m":                  "not a time",
		"--changed-since 2026-03-05T14:06:49":  "with its zone",
		"--changed-since $STARTED":             "not a time",
		"--changed-since 2999-01-01T00:00:00Z": "in the future",
		"--changed-since= -f a":                "--changed-since is empty",
		"--changed-since 1m --snapshot a":      "cannot go with snapshot",
		"--image= -f a":                        "--image is empty",
		"--image shop/web":                     "neither a tag nor a digest",
		"--image localhost:5000/web":           "neither a tag nor a digest",
		"--image shop/web:":                    "not an image's name",
		"--image shop/web:$SHA":                "not an image's name",
		"-n a,b deploy/web":                    "namespace is a list",
		"-n a,b --helm-release shop":           "namespace is a list",
		"--helm-release a/b/shop":              "not a release's name",
	} {
		if _, err := parse(args, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", args, err, want)
		}
	}
	if _, err := parseMoment("Thu Mar  5 14:06:49 XYZ 2026"); err == nil {
		t.Error("an unknown zone is taken for UTC")
	}
}

func TestNamespacesAndContexts(t *testing.T) {
	for args, want := range map[string]string{"-n a": "a [a] 0", "-n a -n b": "b [a b] 0", "-n a,b": " [a b] 0", "--context a --context a": " [] 0", "--context a --context b": " [] 1"} {
		if o, err := parse(args+" --changed-since 1m", nil); err != nil || fmt.Sprint(o.Namespace, " ", o.Namespaces, " ", len(o.Warnings)) != want {
			t.Errorf("%s: got %+v, %v", args, o, err)
		}
	}
}
