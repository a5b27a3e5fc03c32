package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kubeawait/kube-await/internal/kube"
)

var (
	nodeLabels   = []string{"io.x-k8s.kind.cluster", "k3d.cluster"}
	ownContainer = regexp.MustCompile(`/([0-9a-f]{64})/hostname /etc/hostname `)
)

const loopbackWaysOut = `Inside a container, that address is the container itself. To reach a cluster on the host, do one of these:
  - on GitHub, use the host action: add /.github/actions/host to the action's name
  - for kind or k3d, mount /var/run/docker.sock into this container
  - run this container with --network host
  - set server to an address that this container can reach`

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func inContainer() bool { return exists("/.dockerenv") || exists("/run/.containerenv") }

// dockerContainer is the part of Docker's answer that finds a node.
type dockerContainer struct {
	Names  []string
	Labels map[string]string
	Ports  []struct {
		PrivatePort, PublicPort int
		Type                    string
	}
	NetworkSettings struct {
		Networks map[string]struct{ IPAddress string }
	}
}

// localClusterFinder reaches, from inside a container, a kind or k3d cluster that the kubeconfig knows by a port on
// the host's loopback.
type localClusterFinder struct {
	server *apiServer
	env    kube.Environment
}

// mayHelp reports whether a request failed only because loopback is this container's own.
func (f *localClusterFinder) mayHelp(err error) bool {
	// This goes by the text, because Windows has an error number of its own for it.
	refused := errors.As(err, new(*net.OpError)) && strings.Contains(err.Error(), "refused")
	joined := f.server.dialer.detour.Load() != nil
	return refused && !joined && f.server.onLoopback() && inContainer()
}

// join lists containers and connects its own to the node's network. The URL, and so every TLS check, stays as it is.
func (f *localClusterFinder) join(ctx context.Context) error {
	socket, custom := strings.CutPrefix(f.env.Getenv("DOCKER_HOST"), "unix://")
	if !custom || !exists(socket) {
		socket = "/var/run/docker.sock"
	}
	if !exists(socket) {
		return errors.New("there is no Docker socket through which to find a kind or k3d cluster")
	}
	docker := dockerAPI{&http.Client{Transport: &http.Transport{
		DisableKeepAlives: true,
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, "unix", socket)
		},
	}}}
	var containers []dockerContainer
	if err := docker.call(ctx, http.MethodGet, "/containers/json", nil, &containers); err != nil {
		return fmt.Errorf("the Docker socket does not list containers: %w", err)
	}
	for _, node := range containers {
		network, address := node.serving(f.server.url.Port())
		if address == "" {
			continue
		}
		err := docker.call(ctx, http.MethodPost, "/networks/"+url.PathEscape(network)+"/connect", struct{ Container string }{ownID()}, nil)
		if err != nil && !strings.Contains(err.Error(), "already") {
			return fmt.Errorf("this container cannot join the Docker network %s: %w", network, err)
		}
		f.server.dialer.detour.Store(&detour{from: f.server.url.Host, to: address})
		f.env.Note(fmt.Sprintf("%s is out of this container's reach. Joined the Docker network %s, to reach the node %s at %s",
			f.server.url.Host, network, strings.TrimPrefix(cmp.Or(node.Names...), "/"), address))
		return nil
	}
	return fmt.Errorf("no kind or k3d container publishes the port %s", f.server.url.Port())
}

// serving returns the network and the address there behind a published port, if the container is a cluster's node.
func (d dockerContainer) serving(published string) (network, address string) {
	if !slices.ContainsFunc(nodeLabels, func(label string) bool { return d.Labels[label] != "" }) {
		return "", ""
	}
	for _, port := range d.Ports {
		if strconv.Itoa(port.PublicPort) != published || port.Type == "udp" {
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(d.NetworkSettings.Networks)) {
			ip, isClustersOwn := d.NetworkSettings.Networks[name].IPAddress, name == "kind" || strings.HasPrefix(name, "k3d-")
			if ip != "" && (address == "" || isClustersOwn) {
				network, address = name, net.JoinHostPort(ip, strconv.Itoa(port.PrivatePort))
			}
		}
	}
	return network, address
}

// ownID is this container's id. Its host name is that too, unless whoever started it chose another.
func ownID() string {
	mounts, _ := os.ReadFile("/proc/self/mountinfo")
	if match := ownContainer.FindSubmatch(mounts); match != nil {
		return string(match[1])
	}
	name, _ := os.Hostname()
	return name
}

type dockerAPI struct{ client *http.Client }

func (d dockerAPI) call(ctx context.Context, method, path string, body, answer any) error {
	var encoded bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&encoded).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, "http://docker"+path, &encoded)
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := d.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		message, _ := io.ReadAll(io.LimitReader(response.Body, 500))
		return fmt.Errorf("%s %s", response.Status, bytes.TrimSpace(message))
	}
	if answer == nil {
		return nil
	}
	return json.NewDecoder(response.Body).Decode(answer)
}
