package model

import "slices"

// DefaultNode is the version modelled unless another is asked for.
const DefaultNode = 24

// Profile is the scheduling rules of one Node release. Its two halves are independent:
// one Node version has shipped with several libuv versions.
type Profile struct {
	Major   int
	Version string
	V8      string
	Libuv   LibuvRules
	Node    NodeRules
}

// LibuvRules are the ways in which libuv's loop differs between versions.
type LibuvRules struct {
	Version string
	// TimersLast: timers end an iteration, with one extra pass before the first (from 1.45).
	TimersLast bool
	// TimersFixedOnEntry: a timer that comes due during the timers phase waits for the next (from 1.48).
	TimersFixedOnEntry bool
	// PendingAfterPoll: the pending queue runs again after poll, keeps the loop alive,
	// and carries stream shutdowns (from 1.44.2).
	PendingAfterPoll bool
	// AcceptsOnePerPoll: a listener takes one connection per iteration, not its whole backlog (from 1.45).
	AcceptsOnePerPoll bool
	// TrustsHangUp: the poller's hang-up counts as the end of input, with no further read (before 1.45).
	TrustsHangUp bool
}

// NodeRules are the ways in which Node's own scheduling differs between versions.
type NodeRules struct {
	// DrainsPerCallback: ticks and microtasks run after each timer and immediate, and all
	// timer lists share one libuv timer (from Node 11).
	DrainsPerCallback bool
	// AwaitWrapsPromises: await of a native promise takes three hops, not one (before Node 12).
	AwaitWrapsPromises bool
	// RejectionIsFatal: an unhandled rejection is an uncaught exception, not a warning (from Node 15).
	RejectionIsFatal bool
	// RejectionRoundIsFixed: the rejections to report are fixed before the first listener runs, so it
	// cannot save a later one by handling it, and loses them all by throwing (from Node 20).
	RejectionRoundIsFixed bool
	// StartsWithWakeup: start-up leaves a wake-up pending, so the first poll does not block.
	StartsWithWakeup bool
	// ReportsUnsettledAwait: a top-level await that never settles is warned of, and the exit event gets its code (from Node 22).
	ReportsUnsettledAwait bool
}

var (
	libuv139 = LibuvRules{Version: "1.39.0", TrustsHangUp: true}
	libuv144 = LibuvRules{Version: "1.44.2", TrustsHangUp: true, PendingAfterPoll: true}
	libuv152 = LibuvRules{
		Version: "1.52.1", TimersLast: true, TimersFixedOnEntry: true, PendingAfterPoll: true, AcceptsOnePerPoll: true,
	}

	node10 = NodeRules{AwaitWrapsPromises: true}
	node18 = NodeRules{DrainsPerCallback: true, RejectionIsFatal: true, StartsWithWakeup: true}
	node20 = NodeRules{DrainsPerCallback: true, RejectionIsFatal: true, RejectionRoundIsFixed: true, StartsWithWakeup: true}
	node22 = NodeRules{
		DrainsPerCallback: true, RejectionIsFatal: true, RejectionRoundIsFixed: true, StartsWithWakeup: true, ReportsUnsettledAwait: true,
	}
)

var profiles = []Profile{
	{Major: 10, Version: "10.22.0", V8: "6.8.275.32-node.58", Libuv: libuv139, Node: node10},
	{Major: 18, Version: "18.16.1", V8: "10.2.154.26-node.26", Libuv: libuv144, Node: node18},
	{Major: 20, Version: "20.20.2", V8: "11.3.244.8-node.38", Libuv: libuv152, Node: node20},
	{Major: 22, Version: "22.22.3", V8: "12.4.254.21-node.56", Libuv: libuv152, Node: node22},
	{Major: 24, Version: "24.16.0", V8: "13.6.233.17-node.49", Libuv: libuv152, Node: node22},
	{Major: 26, Version: "26.10.0", V8: "14.6.202.34-node.34", Libuv: libuv152, Node: node22},
}

// ProfileOf finds the profile of a major version.
func ProfileOf(major int) (Profile, bool) {
	index := slices.IndexFunc(profiles, func(p Profile) bool { return p.Major == major })
	if index < 0 {
		return Profile{}, false
	}
	return profiles[index], true
}

// NodeVersions lists the major versions that have a profile, oldest first.
func NodeVersions() []int {
	majors := make([]int, len(profiles))
	for i, profile := range profiles {
		majors[i] = profile.Major
	}
	return majors
}
