// Package http1 parses HTTP/1.x as it arrives, in pieces of any size. It accepts and
// rejects what Node does, under Node's error codes, and never holds more than one head
// beyond the bytes that it was fed and has not been asked for.
package http1

import (
	"bytes"
	"strconv"
	"strings"
)

// DefaultMaxHead is Node's limit on a message's start line and headers together.
const DefaultMaxHead = 16 << 10

// Kind says what an [Event] holds.
type Kind int

// A message is one Head, any number of Body events, and an End.
const (
	// NeedMore: everything that was fed has been used.
	NeedMore Kind = iota
	Head
	Body
	End
)

// Event is one step of a message.
type Event struct {
	Kind Kind
	// Start and Fields are set for Head. For End, Fields holds the trailers.
	Start  StartLine
	Fields []string
	// Data is set for Body, and is valid until the next Feed.
	Data []byte
}

// Error is malformed input. A parser that has returned one returns it from then on.
type Error struct{ Code, Reason string }

func (e *Error) Error() string { return "Parse Error: " + e.Reason }

type state int

const (
	atStartLine state = iota
	inHeaders
	inSizedBody
	inBodyUntilEOF
	atChunkSize
	inChunk
	afterChunk
	inTrailers
)

// Parser reads the requests or the responses of one connection.
type Parser struct {
	responses bool
	maxHead   int
	input     []byte
	state     state
	headBytes int
	start     StartLine
	fields    []string
	remaining uint64
	failure   *Error
}

// NewRequestParser returns a server's parser.
func NewRequestParser(maxHead int) *Parser { return &Parser{maxHead: maxHead} }

// NewResponseParser returns a client's parser.
func NewResponseParser(maxHead int) *Parser { return &Parser{responses: true, maxHead: maxHead} }

// Feed adds a copy of data to the input.
func (p *Parser) Feed(data []byte) { p.input = append(p.input, data...) }

// SkipBody says that the head just returned has no body whatever it claims, as when it answers HEAD.
func (p *Parser) SkipBody() { p.state, p.remaining = inSizedBody, 0 }

// Rest takes the input that follows an upgrade, which is no longer HTTP.
func (p *Parser) Rest() []byte {
	rest := p.input
	p.input = nil
	return rest
}

// Idle reports whether the parser is between messages.
func (p *Parser) Idle() bool { return p.state == atStartLine && len(p.input) == 0 }

// Finish notes the end of the input, which ends a body that has no stated length.
func (p *Parser) Finish() (Event, *Error) {
	switch {
	case p.failure != nil || p.Idle():
		return Event{}, nil
	case p.state == inBodyUntilEOF:
		return p.end(), nil
	default:
		return Event{}, &Error{"HPE_INVALID_EOF_STATE", "Invalid EOF state"}
	}
}

// Next returns the next event.
func (p *Parser) Next() (Event, *Error) {
	for p.failure == nil {
		switch p.state {
		case inSizedBody, inChunk, inBodyUntilEOF:
			if p.remaining > 0 || p.state == inBodyUntilEOF {
				return p.body(), nil
			}
			if p.state == inSizedBody {
				return p.end(), nil
			}
			p.state = afterChunk
		default:
			line, complete := p.takeLine()
			if !complete {
				return Event{}, p.failure
			}
			if event := p.useLine(line); event.Kind != NeedMore && p.failure == nil {
				return event, nil
			}
		}
	}
	return Event{}, p.failure
}

func (p *Parser) fail(code, reason string) {
	if p.failure == nil {
		p.failure = &Error{"HPE_" + code, reason}
	}
}

func (p *Parser) body() Event {
	size := len(p.input)
	if p.state != inBodyUntilEOF {
		size = int(min(uint64(size), p.remaining))
		p.remaining -= uint64(size)
	}
	if size == 0 {
		return Event{}
	}
	data := p.input[:size:size]
	p.input = p.input[size:]
	return Event{Kind: Body, Data: data}
}

func (p *Parser) end() Event {
	event := Event{Kind: End, Fields: p.fields}
	p.state, p.fields, p.headBytes = atStartLine, nil, 0
	return event
}

func (p *Parser) takeLine() (string, bool) {
	if p.state == atStartLine {
		p.input = bytes.TrimLeft(p.input, "\r\n")
		// Text that is not HTTP is turned away at once, though no line has ended.
		if p.checkOpening(); p.failure != nil {
			return "", false
		}
	}
	line, rest, complete := bytes.Cut(p.input, []byte("\n"))
	if p.headBytes+len(line) > p.maxHead {
		p.fail("HEADER_OVERFLOW", "Header overflow")
	}
	if !complete || p.failure != nil {
		return "", false
	}
	p.input = rest
	p.headBytes += len(line)
	line, proper := bytes.CutSuffix(line, []byte("\r"))
	if !proper {
		p.fail("CR_EXPECTED", "Missing expected CR")
	}
	return string(line), proper
}

func (p *Parser) useLine(line string) Event {
	switch {
	case p.state == atStartLine:
		p.readStartLine(line)
		p.state = inHeaders
	case p.state == atChunkSize:
		p.readChunkSize(line)
	case p.state == afterChunk:
		if line != "" {
			p.fail("STRICT", "Expected LF after chunk data")
		}
		p.state, p.headBytes = atChunkSize, 0
	case line != "":
		p.readField(line)
	case p.state == inTrailers:
		return p.end()
	default:
		p.chooseFraming()
		event := Event{Kind: Head, Start: p.start, Fields: p.fields}
		p.fields, p.headBytes = nil, 0
		return event
	}
	return Event{}
}

func (p *Parser) readChunkSize(line string) {
	digits, _, _ := strings.Cut(line, ";")
	size, err := strconv.ParseUint(digits, 16, 64)
	if err != nil {
		p.fail("INVALID_CHUNK_SIZE", "Invalid character in chunk size")
	}
	if p.state, p.remaining, p.headBytes = inChunk, size, 0; size == 0 {
		p.state = inTrailers
	}
}
