package eks

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/yaml"
)

// fromLine takes a shell's line: variables, then a command. It starts with made-up keys.
func fromLine(line string, hide func(...string)) (*TokenSource, error) {
	variables := map[string]string{"AWS_ACCESS_KEY_ID": "AKIDMADEUP", "AWS_SECRET_ACCESS_KEY": "made/up+secret"}
	words := strings.Fields(line)
	for ; strings.Contains(words[0], "="); words = words[1:] {
		name, value, _ := strings.Cut(words[0], "=")
		variables[name] = value
	}
	return FromCommand(words[0], words[1:], func(name string) string { return variables[name] }, hide)
}

func ignore(...string) {}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sorted puts a URL's query in order, which the signature does not depend on.
func sorted(t *testing.T, text string) *url.URL {
	t.Helper()
	parsed, err := url.Parse(text)
	must(t, err)
	parsed.RawQuery = parsed.Query().Encode()
	return parsed
}

func signedURL(t *testing.T, line string, now time.Time, hide func(...string)) *url.URL {
	t.Helper()
	source, err := fromLine(line, hide)
	must(t, err)
	token, expires, err := source.tokenAt(t.Context(), now)
	must(t, err)
	encoded, prefixed := strings.CutPrefix(token, "k8s-aws-v1.")
	if !prefixed || !expires.Equal(now.Add(14*time.Minute)) {
		t.Errorf("got %s, until %v", token, expires)
	}
	decoded, err := base64.RawURLEncoding.DecodeString(encoded)
	must(t, err)
	return sorted(t, string(decoded))
}

func TestTokenIsTheAWSCLIs(t *testing.T) {
	text, err := os.ReadFile("testdata/aws-cli.yaml")
	must(t, err)
	var recorded map[string]string
	must(t, yaml.Unmarshal(text, &recorded))
	shop := recorded["AWS_REGION=us-west-2 aws --region eu-west-1 eks get-token --cluster-name shop"]
	for _, same := range []string{
		"AWS_PROFILE=ci /usr/local/bin/aws eks get-token --region=eu-west-1 --cluster-name=shop --output json",
		"AWS_REGION=eu-west-1 aws-iam-authenticator token -i shop",
		"aws-iam-authenticator token --cluster-id shop --region eu-west-1 --cache",
	} {
		recorded[same] = shop
	}
	for line, text := range recorded {
		want := sorted(t, text)
		signedAt, err := time.Parse("20060102T150405Z", want.Query().Get("X-Amz-Date"))
		must(t, err)
		if got := signedURL(t, line, signedAt, ignore); got.String() != want.String() {
			t.Errorf("%s\n got %s\nwant %s", line, got, want)
		}
	}
}

func TestRoleIsAssumed(t *testing.T) {
	const role = "arn:aws:iam::111122223333:role/deploy"
	asked := make(chan string, 1)
	sts := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("RoleArn") != role || !strings.Contains(r.Header.Get("Authorization"), "Credential=AKIDMADEUP/") {
			w.WriteHeader(http.StatusForbidden)
			_, _ = io.WriteString(w, `<ErrorResponse><Error><Code>AccessDenied</Code><Message>not for you</Message></Error></ErrorResponse>`)
			return
		}
		asked <- fmt.Sprint(r.FormValue("Action"), " ", r.FormValue("RoleSessionName"), " ", r.Form["ExternalId"])
		_, _ = io.WriteString(w, `<AssumeRoleResponse><AssumeRoleResult><Credentials><AccessKeyId>ASIAROLE</AccessKeyId>
			<SecretAccessKey>role-secret</SecretAccessKey><SessionToken>role-session</SessionToken></Credentials></AssumeRoleResult></AssumeRoleResponse>`)
	}))
	defer sts.Close()
	variables := "AWS_REGION=eu-west-1 AWS_ENDPOINT_URL_STS=" + sts.URL + " "

	for command, want := range map[string]string{
		"aws eks get-token --cluster-name shop --role-arn " + role:     "AssumeRole EKSGetTokenAuth []",
		"aws eks get-token --cluster-name shop --role " + role:         "AssumeRole EKSGetTokenAuth []",
		"aws-iam-authenticator token -i shop -s ci -e acme -r " + role: "AssumeRole ci [acme]",
	} {
		var hidden []string
		query := signedURL(t, variables+command, time.Now(), func(secrets ...string) { hidden = append(hidden, secrets...) }).Query()
		if !strings.HasPrefix(query.Get("X-Amz-Credential"), "ASIAROLE/") || query.Get("X-Amz-Security-Token") != "role-session" {
			t.Fatalf("%s is not signed as the role: %v", command, query)
		}
		if got := <-asked; got != want {
			t.Errorf("%s asked for %s, want %s", command, got, want)
		}
		for _, secret := range []string{"made/up+secret", "role-secret", "role-session"} {
			if !slices.Contains(hidden, secret) {
				t.Errorf("%s is not hidden", secret)
			}
		}
	}

	source, err := fromLine(variables+"aws eks get-token --cluster-name shop --role-arn "+role+"-not", ignore)
	must(t, err)
	_, _, err = source.tokenAt(t.Context(), time.Now())
	if text := fmt.Sprint(err); !strings.Contains(text, role+"-not cannot be assumed") || !strings.Contains(text, "not for you") {
		t.Errorf("got %v", err)
	}
}

func TestWhatCannotBeStoodInFor(t *testing.T) {
	const command = "aws eks get-token --cluster-name shop"
	for line, want := range map[string]string{
		command:                                  "no region",
		"AWS_REGION=eu-west-1 aws eks get-token": "no cluster",
		"AWS_REGION=eu-west-1 AWS_SECRET_ACCESS_KEY= " + command: "configure-aws-credentials",
		"AWS_REGION=eu-west-1 " + command + " --profile admin":   "--profile",
	} {
		if _, err := fromLine(line, ignore); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
	for _, line := range []string{"aws-vault exec ci -- " + command, "aws sts get-caller-identity", "aws-iam-authenticator verify"} {
		if _, err := fromLine(line, ignore); !errors.Is(err, ErrOtherPlugin) {
			t.Errorf("%s: got %v", line, err)
		}
	}
}
