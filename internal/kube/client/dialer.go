package client

import (
	"context"
	"net"
	"sync/atomic"
	"time"

	"k8s.io/client-go/util/connrotation"
)

// dialer opens one client's connections, and can close them all.
type dialer struct {
	tracked *connrotation.Dialer
	// open ends when the client is closed. net/http does not stop a dial when its request is cancelled.
	open       context.Context
	markClosed context.CancelFunc
	detour     atomic.Pointer[detour]
}

// detour is an address to dial in place of another.
type detour struct{ from, to string }

// newDialer uses a plain TCP dial if dial is nil.
func newDialer(dial connrotation.DialFunc) *dialer {
	if dial == nil {
		dial = (&net.Dialer{Timeout: 10 * time.Second, KeepAlive: 15 * time.Second}).DialContext
	}
	d := &dialer{tracked: connrotation.NewDialer(dial)}
	d.open, d.markClosed = context.WithCancel(context.Background())
	return d
}

func (d *dialer) dial(ctx context.Context, network, address string) (net.Conn, error) {
	if detour := d.detour.Load(); detour != nil && address == detour.from {
		address = detour.to
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stop := context.AfterFunc(d.open, cancel)
	defer stop()
	conn, err := d.tracked.DialContext(ctx, network, address)
	if err == nil && d.open.Err() != nil {
		_ = conn.Close()
		return nil, net.ErrClosed
	}
	return conn, err
}

func (d *dialer) close() {
	d.markClosed()
	d.tracked.CloseAll()
}
