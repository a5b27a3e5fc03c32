package eks

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	signer "github.com/aws/aws-sdk-go-v2/aws/signer/v4"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"golang.org/x/oauth2"
)

const (
	// lifetime is a minute short of the 15 for which EKS accepts a token.
	lifetime = 14 * time.Minute
	// stsLimit is how long one request to assume a role may take.
	stsLimit = 30 * time.Second
)

// TokenSource makes tokens for one cluster.
type TokenSource struct {
	request
	keys aws.Credentials
	// endpoint replaces the region's STS endpoint, if it is set.
	endpoint string
	fips     bool
	hide     func(...string)
}

// Token implements oauth2.TokenSource.
func (s *TokenSource) Token() (*oauth2.Token, error) {
	token, expires, err := s.tokenAt(context.Background(), time.Now())
	return &oauth2.Token{AccessToken: token, Expiry: expires}, err
}

// tokenAt returns a token that is signed as of now, and when to renew it. A token is a presigned URL of STS's
// GetCallerIdentity, so only assuming a role needs the network.
func (s *TokenSource) tokenAt(ctx context.Context, now time.Time) (token string, expires time.Time, err error) {
	endpoint, err := s.resolveEndpoint(ctx)
	if err != nil {
		return "", time.Time{}, fmt.Errorf("there is no STS endpoint for the region %q: %w", s.region, err)
	}
	keys := s.keys
	if s.role != "" {
		if keys, err = s.assumeRole(ctx, endpoint); err != nil {
			return "", time.Time{}, fmt.Errorf("the role %s cannot be assumed: %w", s.role, err)
		}
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, endpoint+"/?Action=GetCallerIdentity&Version=2011-06-15&X-Amz-Expires=60", nil)
	if err != nil {
		return "", time.Time{}, err
	}
	request.Header.Set("X-K8s-Aws-Id", s.cluster)
	noBody := sha256.Sum256(nil)
	signed, _, err := signer.NewSigner().PresignHTTP(ctx, keys, request, hex.EncodeToString(noBody[:]), "sts", s.region, now)
	if err != nil {
		return "", time.Time{}, err
	}
	return "k8s-aws-v1." + base64.RawURLEncoding.EncodeToString([]byte(signed)), now.Add(lifetime), nil
}

func (s *TokenSource) resolveEndpoint(ctx context.Context) (string, error) {
	if s.endpoint != "" {
		return strings.TrimSuffix(s.endpoint, "/"), nil
	}
	endpoint, err := sts.NewDefaultEndpointResolverV2().ResolveEndpoint(ctx, sts.EndpointParameters{Region: &s.region, UseFIPS: &s.fips})
	return endpoint.URI.String(), err
}

func (s *TokenSource) assumeRole(ctx context.Context, endpoint string) (aws.Credentials, error) {
	client := sts.New(sts.Options{
		Region: s.region, BaseEndpoint: &endpoint,
		Credentials: aws.CredentialsProviderFunc(func(context.Context) (aws.Credentials, error) { return s.keys, nil }),
		HTTPClient: &http.Client{
			Timeout:       stsLimit,
			Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true},
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	})
	input := &sts.AssumeRoleInput{RoleArn: &s.role, RoleSessionName: &s.sessionName}
	if s.externalID != "" {
		input.ExternalId = &s.externalID
	}
	output, err := client.AssumeRole(ctx, input)
	if err != nil {
		return aws.Credentials{}, err
	}
	if output.Credentials == nil {
		return aws.Credentials{}, errors.New("the answer of STS has no keys")
	}
	keys := aws.Credentials{
		AccessKeyID:     aws.ToString(output.Credentials.AccessKeyId),
		SecretAccessKey: aws.ToString(output.Credentials.SecretAccessKey),
		SessionToken:    aws.ToString(output.Credentials.SessionToken),
	}
	s.hide(keys.SecretAccessKey, keys.SessionToken)
	return keys, nil
}
