package http1

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
)

// StartLine is a message's first line, and what its headers say about the connection.
type StartLine struct {
	// Method and Target are set for a request, Status and Reason for a response.
	Method, Target string
	Status         int
	Reason         string
	Major, Minor   int
	// KeepAlive: another message may follow this one.
	KeepAlive bool
	// Upgrade: the sender means to leave HTTP after this head.
	Upgrade bool
}

// Methods lists the request methods that Node knows.
var Methods = strings.Fields(`ACL BIND CHECKOUT CONNECT COPY DELETE GET HEAD LINK LOCK M-SEARCH MERGE MKACTIVITY
	MKCALENDAR MKCOL MOVE NOTIFY OPTIONS PATCH POST PROPFIND PROPPATCH PURGE PUT QUERY REBIND REPORT SEARCH SOURCE
	SUBSCRIBE TRACE UNBIND UNLINK UNLOCK UNSUBSCRIBE`)

func (p *Parser) checkOpening() {
	couldOpen := func(word string) bool {
		return bytes.HasPrefix(p.input, []byte(word[:min(len(word), len(p.input))]))
	}
	if p.responses && !couldOpen("HTTP/") {
		p.fail("INVALID_CONSTANT", "Expected HTTP/, RTSP/ or ICE/")
	}
	if !p.responses && !slices.ContainsFunc(Methods, func(method string) bool { return couldOpen(method + " ") }) {
		p.fail("INVALID_METHOD", "Invalid method encountered")
	}
}

func (p *Parser) readStartLine(line string) {
	first, rest, _ := strings.Cut(line, " ")
	second, third, _ := strings.Cut(rest, " ")
	if !p.responses {
		p.start = StartLine{Method: first, Target: second}
		if second == "" || strings.ContainsFunc(second, isControl) {
			p.fail("INVALID_URL", "Invalid char in url path")
		}
		p.readVersion(third)
		return
	}
	status, err := strconv.ParseUint(second, 10, 16)
	p.start = StartLine{Status: int(status), Reason: third}
	if p.readVersion(first); err != nil || len(second) != 3 {
		p.fail("INVALID_STATUS", "Invalid status code")
	}
}

func (p *Parser) readVersion(text string) {
	version, named := strings.CutPrefix(text, "HTTP/")
	switch {
	case !named:
		p.fail("INVALID_CONSTANT", "Expected HTTP/, RTSP/ or ICE/")
	case !slices.Contains([]string{"0.9", "1.0", "1.1", "2.0"}, version):
		p.fail("INVALID_VERSION", "Invalid HTTP version")
	default:
		p.start.Major, p.start.Minor = int(version[0]-'0'), int(version[2]-'0')
	}
}

func isControl(r rune) bool { return (r < ' ' && r != '\t') || r == 0x7f }

func isSeparator(r rune) bool {
	return r <= ' ' || r >= 0x7f || strings.ContainsRune(`"(),/:;<=>?@[\]{}`, r)
}

func (p *Parser) readField(line string) {
	name, value, found := strings.Cut(line, ":")
	if !found || name == "" || strings.ContainsFunc(name, isSeparator) {
		p.fail("INVALID_HEADER_TOKEN", "Invalid header token")
	}
	if strings.ContainsFunc(value, isControl) {
		p.fail("INVALID_HEADER_TOKEN", "Invalid header value char")
	}
	p.fields = append(p.fields, name, strings.Trim(value, " \t"))
}

func (p *Parser) values(name string) (values []string) {
	for field := range slices.Chunk(p.fields, 2) {
		if strings.EqualFold(field[0], name) {
			values = append(values, field[1])
		}
	}
	return values
}

func (p *Parser) tokens(name string) []string {
	return strings.FieldsFunc(strings.ToLower(strings.Join(p.values(name), ",")), isSeparator)
}

// chooseFraming decides how the body ends. A head that allows two answers is an error,
// because two parties that read it differently would disagree on where the next one starts.
func (p *Parser) chooseFraming() {
	lengths, codings, connection := p.values("content-length"), p.tokens("transfer-encoding"), p.tokens("connection")
	status := p.start.Status
	p.state, p.remaining = inSizedBody, 0
	switch {
	case len(lengths) > 1:
		p.fail("UNEXPECTED_CONTENT_LENGTH", "Duplicate Content-Length")
	case len(lengths) > 0 && len(codings) > 0:
		p.fail("INVALID_TRANSFER_ENCODING", "Transfer-Encoding can't be present with Content-Length")
	case p.responses && (status < 200 || status == 204 || status == 304):
	case len(codings) > 0 && codings[len(codings)-1] == "chunked":
		p.state = atChunkSize
	case len(lengths) > 0:
		var err error
		if p.remaining, err = strconv.ParseUint(lengths[0], 10, 64); err != nil {
			p.fail("INVALID_CONTENT_LENGTH", "Invalid character in Content-Length")
		}
	case p.responses:
		p.state = inBodyUntilEOF
	case len(codings) > 0:
		p.fail("INVALID_TRANSFER_ENCODING", "Request has invalid `Transfer-Encoding`")
	}
	persistent := slices.Contains(connection, "keep-alive")
	if p.start.Major > 0 && p.start.Minor > 0 {
		persistent = !slices.Contains(connection, "close")
	}
	p.start.KeepAlive = persistent && p.state != inBodyUntilEOF
	asksUpgrade := slices.Contains(connection, "upgrade") && len(p.values("upgrade")) > 0
	p.start.Upgrade = p.start.Method == "CONNECT" || (asksUpgrade && (!p.responses || status == 101)) //nolint:usestdlibvars // net/http is too large for the browser
}
