package serve

import (
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"strings"
)

// Another site can point a name of its own at this machine, and the browser then treats the
// server as that site's own. So the name in a request must be one that no stranger controls.

func hostname(r *http.Request) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: r.Host}).Hostname()), ".")
}

func isLoopbackHost(name string) bool {
	if address, err := netip.ParseAddr(name); err == nil {
		return address.IsLoopback()
	}
	return name == "localhost" || strings.HasSuffix(name, ".localhost")
}

func isOwnHost(name string) bool {
	if _, err := netip.ParseAddr(name); err == nil || isLoopbackHost(name) {
		return true
	}
	machine, err := os.Hostname()
	return err == nil && (strings.EqualFold(name, machine) || strings.EqualFold(name, machine+".local"))
}
