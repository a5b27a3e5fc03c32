package redact

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

func inBase64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func inJSON(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted[1 : len(quoted)-1])
}

func TestEverySpellingIsHidden(t *testing.T) {
	spellings := map[string]func(string) string{
		"JSON":               inJSON,
		"JSON in JSON":       func(s string) string { return inJSON(inJSON(s)) },
		"PHP's JSON":         func(s string) string { return strings.ReplaceAll(inJSON(s), "/", `\/`) },
		"Python's JSON":      strings.NewReplacer(`\`, `\\`, `"`, `\"`, "é", `\u00e9`, "😀", `\ud83d\ude00`).Replace,
		"Go's %q":            func(s string) string { return strconv.Quote(s)[1 : len(strconv.Quote(s))-1] },
		"query":              url.QueryEscape,
		"path":               url.PathEscape,
		"lower-case hex":     strings.NewReplacer("%", "%25", "/", "%2f", " ", "%20").Replace,
		"path in JSON":       func(s string) string { return inJSON(url.PathEscape(s)) },
		"base64":             inBase64,
		"base64 of a line":   func(s string) string { return inBase64(s + "\n") },
		"base64, user of 1":  func(s string) string { return inBase64("a:" + s) },
		"base64, user of 2":  func(s string) string { return inBase64("ab:" + s) },
		"base64, user of 3":  func(s string) string { return inBase64("abc:" + s + "\n") },
		"base64 for URLs":    func(s string) string { return base64.RawURLEncoding.EncodeToString([]byte("a:" + s)) },
		"base64 after a key": func(s string) string { return "auth_" + inBase64(s) },
		"base64 in a query":  func(s string) string { return url.QueryEscape(inBase64(s)) },
	}
	inside := rapid.StringOfN(rapid.SampledFrom([]rune(`ab1 "'\/+%&<>?~é😀`)), 2, 30, -1)
	rapid.Check(t, func(t *rapid.T) {
		secret := "S" + inside.Draw(t, "inside") + "Z"
		var f Filter
		f.Hide(secret)
		for name, spell := range spellings {
			if got := f.Text("got (" + spell(secret) + ") back"); got != "got (***) back" {
				t.Fatalf("%s of %q gives %q", name, secret, got)
			}
		}
	})
}

func TestWrappedBase64IsHiddenLineByLine(t *testing.T) {
	secret := "the quick brown fox jumps over the lazy dog, and then it runs all the way home to sleep in its den until the sun is up"
	var f Filter
	f.Hide(secret)
	for encoded := inBase64("me:" + secret + "\n"); encoded != ""; encoded = encoded[min(76, len(encoded)):] {
		if got := f.Line(encoded[:min(76, len(encoded))], 100); got != "***" {
			t.Errorf("a line gives %q", got)
		}
	}
	if other := inBase64("another text that is as long as the secret, or nearly so"); f.Text(other) != other {
		t.Errorf("other base64 gives %q", f.Text(other))
	}
}

func TestPasswordsInsideValues(t *testing.T) {
	for value, password := range map[string]string{
		"postgres://shopper:hunter2@database:5432/orders":                    "hunter2",
		"mongodb+srv://shopper:hunter2@database,database/orders?tls=true":    "hunter2",
		`{"connection": "Host=database;Username=shopper;Password=hunter2"}`:  "hunter2",
		"redis://:hunter2@database":                                          "hunter2",
		"amqp://shopper:hun%40ter%2F2@database":                              "hun@ter/2",
		"mysql://shopper:hun@ter/2@database/orders":                          "hun@ter/2",
		"shopper:hunter2@tcp(database:3306)/orders":                          "hunter2",
		"jdbc:oracle:thin:shopper/hunter2@database":                          "hunter2",
		"jdbc:postgresql://database/orders?password=hunter2&user=shopper":    "hunter2",
		"host=database password=hunter2 user=shopper":                        "hunter2",
		"host=database password='hunter 2' user=shopper":                     "hunter 2",
		"Server=database;Pwd=hunter 2;User Id=shopper":                       "hunter 2",
		"Server=database;Pwd={hunter;2};User Id=shopper":                     "hunter;2",
		"user: shopper\npassword: hunter2\nhost: database":                   "hunter2",
		`{"user": "shopper", "password": "hun\"ter2", "host": "database"}`:   `hun"ter2`,
		`{"database": [{"clientSecret": 12345678, "token_uri": "shopper"}]}`: "12345678",
		`{"url": "postgres://shopper:hunter2@database"}`:                     "hunter2",
		`{"auths": {"r": {"auth": "` + inBase64("shopper:hunter2") + `"}}}`:  "hunter2",
	} {
		var f Filter
		f.Hide(value)
		if got := f.Text("shopper cannot use " + password + " at database"); got != "shopper cannot use *** at database" {
			t.Errorf("%s gives %q", value, got)
		}
	}
}

func TestNamesAreKeptInEitherOrder(t *testing.T) {
	hide := func(f *Filter) {
		f.Hide("postgres", "postgres-pw", "shop", "web-pass", "cache")
		f.HideAlways("admin", "ci-token")
	}
	keep := func(f *Filter) { f.Keep("postgres", "shop-web", "admin", "ci-token-job", "db") }
	for _, steps := range [][]func(*Filter){{hide, keep}, {keep, hide}} {
		var f Filter
		for _, step := range steps {
			step(&f)
			f.Text("builds the matcher in between")
		}
		for text, want := range map[string]string{
			"Cannot pull postgres:17":    "Cannot pull postgres:17",
			"postgres-pw and cache":      "*** and ***",
			"logs shop-web-0 said shop":  "logs shop-web-0 said ***",
			"shop-web-pass":              "***-***",
			"admin started ci-token-job": "*** started ***-job",
		} {
			if got := f.Text(text); got != want {
				t.Errorf("%q gives %q, want %q", text, got, want)
			}
		}
	}
}

func TestConcurrentUse(t *testing.T) {
	var f Filter
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			secret, name := fmt.Sprint("secret", i), fmt.Sprint("name", i)
			f.Hide(secret, name)
			f.Keep(name)
			if got := f.Text(secret + " " + name); got != "*** "+name {
				t.Errorf("got %q", got)
			}
		})
	}
	group.Wait()
}
