// Package zstream drives Go's compressors as zlib is driven: input is pushed in, and output
// is taken a bounded piece at a time.
//
// What it writes is valid, but not byte for byte what zlib would write.
package zstream

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"io"
)

// Format is the wrapping around a deflate stream.
type Format string

// The formats. Either, for unpacking only, is gzip or zlib, whichever the data is.
const (
	Raw    Format = "raw"
	Zlib   Format = "zlib"
	Gzip   Format = "gzip"
	Either Format = "either"
)

// zlib's flush modes. All between the two ask for what is buffered.
const (
	NoFlush = 0
	Finish  = 4
)

// Failure is zlib's code and message for bad input.
type Failure struct {
	Code    string
	Message string
}

// Stream packs or unpacks. Its methods must be called one at a time.
type Stream interface {
	// Step takes all of input, and returns at most limit bytes. If it returns that many,
	// there may be more: call it again with no input.
	Step(input []byte, flush, limit int) Output
	// Close releases the stream. It may be called from any goroutine, at any time.
	Close()
}

// Output is the result of a step.
type Output struct {
	Data []byte
	// Ended says that the compressed data is over, and that input after it was ignored.
	Ended   bool
	Failure *Failure
}

type packer struct {
	writer interface {
		io.WriteCloser
		Flush() error
	}
	packed    bytes.Buffer
	unflushed bool
	finished  bool
}

// NewPacker compresses at a level from -1 to 9.
func NewPacker(format Format, level int) Stream {
	p := &packer{unflushed: true}
	// These fail only for a bad level, and their writes only when the buffer's do.
	switch format {
	case Gzip:
		writer, _ := gzip.NewWriterLevel(&p.packed, level)
		writer.OS = 3 // Unix, as zlib writes on Linux.
		p.writer = writer
	case Zlib:
		p.writer, _ = zlib.NewWriterLevel(&p.packed, level)
	default:
		p.writer, _ = flate.NewWriter(&p.packed, level)
	}
	return p
}

func (p *packer) Step(input []byte, flush, limit int) Output {
	if !p.finished {
		_, _ = p.writer.Write(input)
		p.unflushed = p.unflushed || len(input) > 0
		if flush == Finish {
			_ = p.writer.Close()
			p.finished = true
		} else if flush != NoFlush && p.unflushed {
			_ = p.writer.Flush()
			p.unflushed = false
		}
	}
	return Output{Data: bytes.Clone(p.packed.Next(limit))}
}

func (*packer) Close() {}
