package http1

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// transcript feeds input in pieces of a size, and lists the events with bodies joined.
func transcript(p *Parser, input string, size int) string {
	var out strings.Builder
	note := func(event Event) {
		switch event.Kind {
		case Head:
			s := event.Start
			fmt.Fprintf(&out, "[%s%s %d keep=%t %q]", s.Method, s.Target, s.Status, s.KeepAlive, event.Fields)
		case Body:
			out.Write(event.Data)
		case End:
			fmt.Fprintf(&out, "[end %q]", event.Fields)
		}
	}
	for piece := range slices.Chunk([]byte(input), size) {
		p.Feed(piece)
		for {
			event, err := p.Next()
			if err != nil {
				return out.String() + err.Code
			}
			if note(event); event.Kind == NeedMore {
				break
			}
		}
	}
	event, err := p.Finish()
	if note(event); err != nil {
		out.WriteString(err.Code)
	}
	return out.String()
}

func parserFor(input string) *Parser {
	if strings.HasPrefix(input, "HTTP") {
		return NewResponseParser(200)
	}
	return NewRequestParser(200)
}

const chunked = "PUT / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
const chunkedHead = `[PUT/ 0 keep=true ["Transfer-Encoding" "chunked"]]`

var messages = []struct{ name, input, want string }{
	{"pipelined", "GET /a HTTP/1.1\r\nA:  b \r\n\r\n\r\nGET /b HTTP/1.0\r\n\r\n", `[GET/a 0 keep=true ["A" "b"]][end []][GET/b 0 keep=false []][end []]`},
	{"sized", "PUT / HTTP/1.1\r\ncontent-length: 2\r\n\r\nhi", `[PUT/ 0 keep=true ["content-length" "2"]]hi[end []]`},
	{"chunks and trailers", chunked + "2;x=y\r\nhi\r\nA\r\n0123456789\r\n0\r\nT: 1\r\n\r\n", chunkedHead + `hi0123456789[end ["T" "1"]]`},
	{"until the end", "HTTP/1.1 200 OK\r\n\r\nall", `[ 200 keep=false []]all[end []]`},
	{"no content", "HTTP/1.1 204\r\nConnection: Close\r\n\r\n", `[ 204 keep=false ["Connection" "Close"]][end []]`},
	{"not HTTP", "hello", "HPE_INVALID_METHOD"},
	{"cut short", chunked + "5\r\nhi", chunkedHead + "hiHPE_INVALID_EOF_STATE"},
	{"chunk too long", chunked + "1\r\nhi\r\n", chunkedHead + "hHPE_STRICT"},
	{"chunk size overflows", chunked + "fffffffffffffffff\r\n", chunkedHead + "HPE_INVALID_CHUNK_SIZE"},
	{"two framings", "PUT / HTTP/1.1\r\nContent-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n", "HPE_INVALID_TRANSFER_ENCODING"},
	{"two lengths", "PUT / HTTP/1.1\r\nContent-Length: 1\r\nContent-Length: 1\r\n\r\n", "HPE_UNEXPECTED_CONTENT_LENGTH"},
	{"signed length", "PUT / HTTP/1.1\r\nContent-Length: +1\r\n\r\n", "HPE_INVALID_CONTENT_LENGTH"},
	{"space in a name", "GET / HTTP/1.1\r\nA : b\r\n\r\n", "HPE_INVALID_HEADER_TOKEN"},
	{"bare line feed", "GET / HTTP/1.1\r\nA: b\n\r\n", "HPE_CR_EXPECTED"},
	{"version", "GET / HTTP/1.7\r\n\r\n", "HPE_INVALID_VERSION"},
	{"status", "HTTP/1.1 20 OK\r\n\r\n", "HPE_INVALID_STATUS"},
	{"endless line", "GET /" + strings.Repeat("a", 300), "HPE_HEADER_OVERFLOW"},
	{"endless headers", "GET / HTTP/1.1\r\n" + strings.Repeat("A: b\r\n", 50), "HPE_HEADER_OVERFLOW"},
}

func TestMessages(t *testing.T) {
	for _, m := range messages {
		if got := transcript(parserFor(m.input), m.input, len(m.input)); got != m.want {
			t.Errorf("%s:\n got %s\nwant %s", m.name, got, m.want)
		}
	}
}

func FuzzPiecesMakeNoDifference(f *testing.F) {
	for _, m := range messages {
		f.Add(m.input, uint8(0))
	}
	f.Fuzz(func(t *testing.T, input string, size uint8) {
		whole := transcript(parserFor(input), input, len(input)+1)
		if pieces := transcript(parserFor(input), input, int(size)+1); pieces != whole {
			t.Errorf("in pieces: %s\nwhole: %s", pieces, whole)
		}
	})
}
