package serve

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"time"
)

// Limits is all that a client can run into. docs/serve.md states them.
type Limits struct {
	Visitors int
	// VisitsPerKey is also the most on one connection.
	VisitsPerKey int
	// SpareConnections is how many there may be beyond Visitors, such as those logging in.
	SpareConnections int

	ConnectionsPerAddress, LoginsPerMinute int
	// SparesLoopback lifts those two for this machine, from which a tunnel or a proxy brings everyone.
	SparesLoopback bool
	TriesPerLogin  int

	// Login is the time to log in, and then to begin a visit.
	Login time.Duration
	Idle  time.Duration
	// KeepAlive is how often a client is asked whether it is there. Silence is how long
	// it has to answer, or to take a write.
	KeepAlive, Silence time.Duration
}

// UsualLimits lets a class of 200 in from behind one address, each with a second window.
func UsualLimits() Limits {
	return Limits{
		Visitors: 1000, VisitsPerKey: 8, SpareConnections: 500,
		ConnectionsPerAddress: 400, LoginsPerMinute: 600, SparesLoopback: true, TriesPerLogin: 20,
		Login: 30 * time.Second, Idle: 30 * time.Minute, KeepAlive: time.Minute, Silence: 30 * time.Second,
	}
}

// census counts what the limits are about.
type census struct {
	limits Limits

	mutex               sync.Mutex
	connections, visits int
	connectionsFrom     map[netip.Prefix]int
	visitsOf            map[string]int
	// loginsFrom counts since the start of minute.
	loginsFrom map[netip.Prefix]int
	minute     time.Time
}

func newCensus(limits Limits) *census {
	return &census{limits: limits, connectionsFrom: map[netip.Prefix]int{}, visitsOf: map[string]int{}}
}

// originOf is an IPv4 address, or the block of IPv6 addresses that one household gets.
func originOf(remote net.Addr) netip.Prefix {
	parsed, _ := netip.ParseAddrPort(remote.String())
	address := parsed.Addr().Unmap()
	origin, _ := address.Prefix(min(64, address.BitLen()))
	if address.IsLoopback() {
		origin = netip.PrefixFrom(address, address.BitLen())
	}
	return origin
}

// connect counts a connection until leave is called, or says why there is no room for it.
func (c *census) connect(origin netip.Prefix) (leave func(), err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if time.Since(c.minute) >= time.Minute {
		c.minute, c.loginsFrom = time.Now(), map[netip.Prefix]int{}
	}
	limited := !c.limits.SparesLoopback || !origin.Addr().IsLoopback()
	switch {
	case limited && c.connectionsFrom[origin] >= c.limits.ConnectionsPerAddress:
		return nil, fmt.Errorf("your address has %d connections already, which is the limit", c.limits.ConnectionsPerAddress)
	case limited && c.loginsFrom[origin] >= c.limits.LoginsPerMinute:
		return nil, fmt.Errorf("your address has tried %d logins within a minute, which is the limit", c.limits.LoginsPerMinute)
	case c.connections >= c.limits.Visitors+c.limits.SpareConnections:
		return nil, errors.New("the server has too many connections; try again later")
	}
	c.loginsFrom[origin]++
	return count(c, &c.connections, c.connectionsFrom, origin), nil
}

// visit is connect for a visit. Guests, who have no fingerprint, share no limit but the total.
func (c *census) visit(fingerprint string) (leave func(), err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	switch {
	case c.visits >= c.limits.Visitors:
		return nil, fmt.Errorf("the server is full (its limit of visitors is %d); try again later", c.limits.Visitors)
	case fingerprint != "" && c.visitsOf[fingerprint] >= c.limits.VisitsPerKey:
		return nil, fmt.Errorf("your key has %d visits already, which is the limit", c.limits.VisitsPerKey)
	}
	return count(c, &c.visits, c.visitsOf, fingerprint), nil
}

// count adds one to a total and to someone's share of it. It needs the mutex, and leave takes it.
func count[Who comparable](c *census, total *int, shares map[Who]int, who Who) (leave func()) {
	*total++
	shares[who]++
	return func() {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		*total--
		if shares[who]--; shares[who] == 0 {
			delete(shares, who)
		}
	}
}
