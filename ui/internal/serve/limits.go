package serve

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"time"
)

// Limits holds the limits on clients. They are documented in docs/serve.md.
type Limits struct {
	Visitors int
	// VisitsPerKey also limits the sessions on one connection.
	VisitsPerKey int
	// ExtraConnections is how many connections are allowed beyond Visitors, for clients that are logging in.
	ExtraConnections int

	ConnectionsPerAddress, LoginsPerMinute int
	// ExemptLoopback lifts the two limits above for loopback addresses, because all the
	// clients behind a tunnel or a proxy come from there.
	ExemptLoopback bool
	AuthTries      int

	// LoginTimeout is how long a client has to log in and start a visit. It includes the
	// time a newcomer spends on ssh's question about the host key's fingerprint.
	LoginTimeout time.Duration
	// IdleTimeout is how long a visit may go without input. A terminal's own replies do not count.
	IdleTimeout       time.Duration
	KeepAliveInterval time.Duration
	// ResponseTimeout is how long a client has to answer a keep-alive or accept a write.
	ResponseTimeout time.Duration
}

// DefaultLimits admits a class of 200 from behind one address, with two connections each.
var DefaultLimits = Limits{
	Visitors:              1000,
	VisitsPerKey:          8,
	ExtraConnections:      500,
	ConnectionsPerAddress: 400,
	LoginsPerMinute:       600,
	ExemptLoopback:        true,
	AuthTries:             20,
	LoginTimeout:          2 * time.Minute,
	IdleTimeout:           30 * time.Minute,
	KeepAliveInterval:     time.Minute,
	ResponseTimeout:       30 * time.Second,
}

// limiter counts connections, logins and visits, and enforces the limits on them.
type limiter struct {
	limits Limits

	mu                  sync.Mutex
	connections, visits int
	connectionsByPrefix map[netip.Prefix]int
	visitsByKey         map[string]int
	// loginsByPrefix counts the logins since minuteStart.
	loginsByPrefix map[netip.Prefix]int
	minuteStart    time.Time
}

func newLimiter(limits Limits) *limiter {
	return &limiter{limits: limits, connectionsByPrefix: map[netip.Prefix]int{}, visitsByKey: map[string]int{}}
}

// addressPrefix returns what the per-address limits count as one address: an IPv4
// address, or an IPv6 /64, which is what one household usually gets.
func addressPrefix(remote net.Addr) netip.Prefix {
	parsed, _ := netip.ParseAddrPort(remote.String())
	address := parsed.Addr().Unmap()
	prefix, _ := address.Prefix(min(64, address.BitLen()))
	if address.IsLoopback() {
		prefix = netip.PrefixFrom(address, address.BitLen())
	}
	return prefix
}

// acquireConnection counts a connection until release is called. If a limit has been
// reached, it returns an error that can be shown to the client.
func (l *limiter) acquireConnection(prefix netip.Prefix) (release func(), err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Since(l.minuteStart) >= time.Minute {
		l.minuteStart, l.loginsByPrefix = time.Now(), map[netip.Prefix]int{}
	}
	limited := !l.limits.ExemptLoopback || !prefix.Addr().IsLoopback()
	switch {
	case limited && l.connectionsByPrefix[prefix] >= l.limits.ConnectionsPerAddress:
		return nil, fmt.Errorf("your address has %d connections already, which is the limit", l.limits.ConnectionsPerAddress)
	case limited && l.loginsByPrefix[prefix] >= l.limits.LoginsPerMinute:
		return nil, fmt.Errorf("your address has tried %d logins within a minute, which is the limit", l.limits.LoginsPerMinute)
	case l.connections >= l.limits.Visitors+l.limits.ExtraConnections:
		return nil, errors.New("the server has too many connections; try again later")
	}
	l.loginsByPrefix[prefix]++
	return increment(&l.mu, &l.connections, l.connectionsByPrefix, prefix), nil
}

// acquireVisit is like acquireConnection, for a visit. Guests have no fingerprint, so
// only the total limits them.
func (l *limiter) acquireVisit(fingerprint string) (release func(), err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.visits >= l.limits.Visitors:
		return nil, fmt.Errorf("the server is full (its limit of visitors is %d); try again later", l.limits.Visitors)
	case fingerprint != "" && l.visitsByKey[fingerprint] >= l.limits.VisitsPerKey:
		return nil, fmt.Errorf("your key has %d visits already, which is the limit", l.limits.VisitsPerKey)
	}
	return increment(&l.mu, &l.visits, l.visitsByKey, fingerprint), nil
}

// increment adds one to total and to counts[key], and returns a function that undoes it.
// The caller must hold mu. The returned function locks mu itself.
func increment[K comparable](mu *sync.Mutex, total *int, counts map[K]int, key K) (decrement func()) {
	*total++
	counts[key]++
	return func() {
		mu.Lock()
		defer mu.Unlock()
		*total--
		if counts[key]--; counts[key] == 0 {
			delete(counts, key)
		}
	}
}
