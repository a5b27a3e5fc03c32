// Package eks makes the token that `aws eks get-token` or aws-iam-authenticator would, where neither is installed.
// Its only source of keys is the environment: it reads no profile and asks no metadata service.
package eks

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/spf13/pflag"
)

// ErrOtherPlugin says that a command is neither of the two programs.
var ErrOtherPlugin = errors.New("not an EKS credential plugin")

// FromCommand returns a token source that stands in for a kubeconfig's exec command.
// hide is given each secret before it is used.
func FromCommand(command string, args []string, getenv func(string) string, hide func(...string)) (*TokenSource, error) {
	s := &TokenSource{
		hide: hide,
		keys: aws.Credentials{
			AccessKeyID: getenv("AWS_ACCESS_KEY_ID"), SecretAccessKey: getenv("AWS_SECRET_ACCESS_KEY"), SessionToken: getenv("AWS_SESSION_TOKEN"),
		},
		endpoint: cmp.Or(getenv("AWS_ENDPOINT_URL_STS"), getenv("AWS_ENDPOINT_URL")),
		fips:     strings.EqualFold(getenv("AWS_USE_FIPS_ENDPOINT"), "true"),
	}
	var err error
	switch strings.TrimSuffix(filepath.Base(command), ".exe") {
	case "aws":
		s.request, err = parseCLI(args)
	case "aws-iam-authenticator":
		s.request, err = parseAuthenticator(args, getenv)
	default:
		err = ErrOtherPlugin
	}
	s.region = cmp.Or(s.region, getenv("AWS_REGION"), getenv("AWS_DEFAULT_REGION"))
	switch {
	case err != nil:
		return nil, err
	case s.cluster == "":
		return nil, errors.New("its arguments name no cluster")
	case s.keys.AccessKeyID == "" || s.keys.SecretAccessKey == "":
		return nil, errors.New("AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY are not both set, as aws-actions/configure-aws-credentials sets them")
	case s.region == "":
		return nil, errors.New("its arguments name no region, and AWS_REGION is not set")
	}
	hide(s.keys.SecretAccessKey, s.keys.SessionToken)
	return s, nil
}

// request is what a command's arguments ask for.
type request struct {
	cluster, region string
	// role is the role to assume first, if any.
	role, sessionName, externalID string
}

func parseCLI(args []string) (request, error) {
	// This is the CLI's session name, which a cluster may map into the user's name.
	r := request{sessionName: "EKSGetTokenAuth"}
	flags := pflag.NewFlagSet("aws", pflag.ContinueOnError)
	flags.StringVar(&r.cluster, "cluster-name", "", "")
	flags.StringVar(&r.cluster, "cluster-id", "", "")
	flags.StringVar(&r.region, "region", "", "")
	flags.StringVar(&r.role, "role-arn", "", "")
	// The CLI takes any unambiguous prefix of a flag, and `aws eks update-kubeconfig` writes this one.
	flags.StringVar(&r.role, "role", "", "")
	flags.String("output", "", "")
	flags.Bool("no-cli-pager", false, "")
	err := parse(flags, args, "eks", "get-token")
	return r, err
}

func parseAuthenticator(args []string, getenv func(string) string) (request, error) {
	var r request
	flags := pflag.NewFlagSet("aws-iam-authenticator", pflag.ContinueOnError)
	flags.StringVarP(&r.cluster, "cluster-id", "i", getenv("KUBERNETES_AWS_AUTHENTICATOR_CLUSTER_ID"), "")
	flags.StringVar(&r.region, "region", "", "")
	flags.StringVarP(&r.role, "role", "r", getenv("DEFAULT_ROLE"), "")
	flags.StringVarP(&r.sessionName, "session-name", "s", "kube-await", "")
	flags.StringVarP(&r.externalID, "external-id", "e", "", "")
	flags.Bool("cache", false, "")
	err := parse(flags, args, "token")
	return r, err
}

// parse refuses any other flag, since one such as --profile would make the real program act as someone else.
func parse(flags *pflag.FlagSet, args []string, subcommand ...string) error {
	flags.SetOutput(io.Discard)
	if err := flags.Parse(args); err != nil {
		return fmt.Errorf("only the real program understands its arguments (%w)", err)
	}
	if !slices.Equal(flags.Args(), subcommand) {
		return ErrOtherPlugin
	}
	return nil
}
