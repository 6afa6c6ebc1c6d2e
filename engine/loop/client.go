package loop

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"loopscope/engine/internal/http1"
	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// client is an outside HTTP client. It belongs to no loop, so it connects, sends and reads
// at its own times, however busy the program's threads are.
type client struct {
	model.Client
	machine    *Machine
	number     int
	descriptor descriptor
	unsent     []byte
	parser     *http1.Parser
	status     string
	scheduled  bool
}

// AddClients has each client call at its time. Clients do not keep a loop alive.
func (m *Machine) AddClients(clients []model.Client) {
	for index, declared := range clients {
		c := &client{Client: declared, machine: m, number: index + 1, parser: http1.NewResponseParser(http1.DefaultMaxHead)}
		m.schedule(happening{at: declared.At, run: c.call})
	}
}

func (c *client) record(at time.Duration, event trace.Event) {
	event.Kind, event.Time, event.Count, event.Name = trace.KindClient, at, c.number, c.Method+" "+c.Path
	c.machine.config.Recorder.Add(event)
}

func (c *client) call(at time.Duration) {
	n := &c.machine.network
	n.now = at
	c.record(at, trace.Event{State: trace.StateConnecting})
	if c.Port == 0 {
		c.Port, _ = n.portOf("")
	}
	var err error
	if c.descriptor, err = n.connect(TCP, c.Port); err != nil {
		c.leave(at, err.Error())
		return
	}
	head := fmt.Sprintf("%s %s HTTP/1.1\r\nHost: localhost:%d\r\nAccept: */*\r\n", c.Method, c.Path, c.Port)
	if c.Body != "" {
		head += fmt.Sprintf("Content-Length: %d\r\n", len(c.Body))
	}
	c.unsent = []byte(head + "\r\n" + c.Body)
	c.descriptor.info().onChange = c.wake
	c.proceed(at)
}

// wake defers the client's turn, so that it never runs in the middle of the call that woke it.
func (c *client) wake(at time.Duration) {
	if !c.scheduled {
		c.scheduled = true
		c.machine.schedule(happening{at: at, run: c.proceed})
	}
}

func (c *client) proceed(at time.Duration) {
	if c.scheduled = false; c.descriptor == nil {
		return
	}
	c.machine.network.now = at
	err := c.descriptor.connectError()
	if err == nil && len(c.unsent) > 0 {
		var count int
		count, err = c.descriptor.write(c.unsent)
		c.unsent = c.unsent[count:]
	}
	if err == nil || errors.Is(err, EAGAIN) {
		err = c.readResponse()
	}
	switch {
	case err == nil:
		c.leave(at, c.status)
	case !errors.Is(err, EAGAIN):
		c.leave(at, err.Error())
	case len(c.unsent) > 0:
		c.descriptor.watch(Readable | Writable)
	default:
		c.descriptor.watch(Readable)
	}
}

// readResponse returns nil once the whole response has come.
func (c *client) readResponse() error {
	for {
		event, malformed := c.parser.Next()
		switch start := event.Start; {
		case malformed != nil:
			return malformed
		case event.Kind == http1.Head && start.Status >= 200:
			c.status = strings.TrimSpace(fmt.Sprintf("HTTP/%d.%d %d %s", start.Major, start.Minor, start.Status, start.Reason))
			if c.Method == "HEAD" { //nolint:usestdlibvars // net/http is too large for the browser
				c.parser.SkipBody()
			}
		case event.Kind == http1.End && c.status != "":
			return nil
		case event.Kind == http1.NeedMore:
			data, err := c.descriptor.read(readSize)
			if errors.Is(err, io.EOF) {
				if last, _ := c.parser.Finish(); last.Kind == http1.End {
					return nil
				}
				return ECONNRESET
			}
			if err != nil {
				return err
			}
			c.parser.Feed(data)
		}
	}
}

func (c *client) leave(at time.Duration, outcome string) {
	c.record(at, trace.Event{State: trace.StateClosed, Duration: at - c.At, Text: strings.ToValidUTF8(outcome, "\uFFFD")})
	if c.descriptor != nil {
		c.descriptor.info().onChange = nil
		c.descriptor.close()
		c.descriptor = nil
	}
}
