package options

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/kubeawait/kube-await/internal/config"
)

var serviceProbe = regexp.MustCompile(`^(?:services?|svc)/([a-z0-9][-a-z0-9]*)(?::([a-z0-9][-a-z0-9]*))?([/?]\S*)?$`)

var dotSegment = regexp.MustCompile(`/\.\.?(/|$)`)

func addProbe(o *config.Settings, item string) error {
	const form = "Write service/NAME[:PORT][/PATH] or an http(s) URL, then optionally ` contains TEXT`"
	address, rest, _ := strings.Cut(item, " ")
	probe := config.Probe{Name: address}
	if match := serviceProbe.FindStringSubmatch(address); match != nil {
		probe.Service, probe.Port, probe.Path = match[1], match[2], "/"+strings.TrimPrefix(match[3], "/")
		name, query, _ := strings.Cut(address, "?")
		probe.Name, probe.Credentials = name, []string{query}
		if parsed, err := url.Parse(probe.Path); err != nil || dotSegment.MatchString(parsed.Path) {
			return fmt.Errorf(`the path of %s is not valid, or has a "." or ".." segment. Write it in full, and a percent sign as %%25`, name)
		}
	} else if parsed, err := url.Parse(address); err == nil && isWebAddress(parsed) {
		password, _ := parsed.User.Password()
		probe.URL, probe.Name, probe.Credentials = address, parsed.Scheme+"://"+parsed.Host+parsed.EscapedPath(), []string{parsed.User.Username(), password, parsed.RawQuery}
	} else {
		// The address may hold a password.
		return fmt.Errorf("item %d is not a probe. %s", len(o.Probes)+1, form)
	}
	if rest = strings.TrimSpace(rest); rest != "" {
		text, hasWord := strings.CutPrefix(rest, "contains ")
		if probe.Contains = strings.TrimSpace(text); !hasWord {
			// Both halves may be those of a password with a space.
			return fmt.Errorf("item %d has more after its address. %s. Write a space in a URL as %%20", len(o.Probes)+1, form)
		}
		probe.Name += " contains " + probe.Contains
	}
	// Two URLs may differ only in what is not shown.
	if slices.ContainsFunc(o.Probes, func(other config.Probe) bool { return other.Name == probe.Name }) {
		probe.Name += fmt.Sprintf(" (%d)", len(o.Probes)+1)
	}
	o.Probes = append(o.Probes, probe)
	return nil
}

func isWebAddress(address *url.URL) bool {
	return address.Host != "" && (address.Scheme == "http" || address.Scheme == "https")
}
