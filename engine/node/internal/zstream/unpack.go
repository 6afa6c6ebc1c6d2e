package zstream

import (
	"bufio"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"io"
	"sync"
)

var (
	errHeader   = errors.New("incorrect header check")
	errTrailing = errors.New("data after the end")
	gzipMagic   = []byte{0x1f, 0x8b}
)

// unpacker runs a decoder on a goroutine of its own, because Go's decoders pull their input
// and cannot be resumed once it runs dry. The two sides take turns, and never run together.
type unpacker struct {
	format   Format
	input    bytes.Buffer
	unpacked bytes.Buffer
	// starved: the decoder waits for input. between: it would be content with none.
	starved, between bool
	// outcome is set when the decoder has returned.
	outcome error

	started        bool
	resume, paused chan struct{}
	closed         chan struct{}
	closeOnce      sync.Once
}

// NewUnpacker decompresses. It holds a goroutine until its data ends or it is closed.
func NewUnpacker(format Format) Stream {
	return &unpacker{format: format, resume: make(chan struct{}), paused: make(chan struct{}, 1), closed: make(chan struct{})}
}

func (u *unpacker) Close() { u.closeOnce.Do(func() { close(u.closed) }) }

func (u *unpacker) Step(input []byte, flush, limit int) Output {
	if u.outcome == nil {
		u.input.Write(input)
	} else if len(input) > 0 && errors.Is(u.outcome, io.EOF) {
		u.outcome = errTrailing
	}
	for u.outcome == nil && u.unpacked.Len() < limit && (!u.starved || u.input.Len() > 0) {
		if !u.takeTurn() {
			return Output{Ended: true}
		}
	}
	output := Output{Data: bytes.Clone(u.unpacked.Next(limit))}
	switch {
	case len(output.Data) == limit || errors.Is(u.outcome, io.EOF):
	case errors.Is(u.outcome, errTrailing):
		output.Ended = true
	case u.outcome != nil:
		output.Failure = failureOf(u.outcome)
	case flush == Finish && !u.between:
		output.Failure = &Failure{"Z_BUF_ERROR", "unexpected end of file"}
	}
	return output
}

// takeTurn lets the decoder run until it pauses, and reports false if the stream is closed.
func (u *unpacker) takeTurn() bool {
	if !u.started {
		u.started = true
		go func() {
			u.outcome = u.decode()
			u.paused <- struct{}{}
		}()
	} else {
		select {
		case u.resume <- struct{}{}:
		case <-u.closed:
			return false
		}
	}
	<-u.paused
	select {
	case <-u.closed:
		return false
	default:
		return true
	}
}

// pause is the decoder's side of takeTurn.
func (u *unpacker) pause() error {
	u.paused <- struct{}{}
	select {
	case <-u.resume:
		return nil
	case <-u.closed:
		return io.ErrClosedPipe
	}
}

// Read feeds the decoder.
func (u *unpacker) Read(into []byte) (int, error) {
	for u.starved = u.input.Len() == 0; u.starved; u.starved = u.input.Len() == 0 {
		if err := u.pause(); err != nil {
			return 0, err
		}
	}
	u.between = false
	return u.input.Read(into)
}

// Write takes the decoder's output, a piece each turn, so that a small input cannot fill memory.
func (u *unpacker) Write(data []byte) (int, error) {
	u.unpacked.Write(data)
	return len(data), u.pause()
}

// decode returns io.EOF if the data ended where the input did.
func (u *unpacker) decode() error {
	source := bufio.NewReader(u)
	for member := 0; ; member++ {
		decoder, err := u.open(source, member)
		if err != nil {
			return err
		}
		if _, err := io.Copy(u, decoder); err != nil {
			return err
		}
		u.between = source.Buffered() == 0
		if _, isGzip := decoder.(*gzip.Reader); !isGzip {
			if u.between && u.input.Len() == 0 {
				return io.EOF
			}
			return errTrailing
		}
	}
}

// open reads a header. Only gzip has members after the first.
func (u *unpacker) open(source *bufio.Reader, member int) (io.Reader, error) {
	if u.format == Raw {
		return flate.NewReader(source), nil
	}
	// Zeros after a member are padding.
	if first, err := source.Peek(1); member > 0 && err == nil && first[0] == 0 {
		return nil, errTrailing
	}
	magic, err := source.Peek(len(gzipMagic))
	switch {
	case err != nil:
		return nil, err
	case u.format != Zlib && bytes.Equal(magic, gzipMagic):
		decoder, err := gzip.NewReader(source)
		if err != nil {
			return nil, err
		}
		decoder.Multistream(false)
		return decoder, nil
	case u.format == Gzip || member > 0:
		return nil, errHeader
	}
	return zlib.NewReader(source)
}

func failureOf(err error) *Failure {
	switch {
	case errors.Is(err, zlib.ErrDictionary):
		return &Failure{"Z_NEED_DICT", "Missing dictionary"}
	case errors.Is(err, zlib.ErrChecksum), errors.Is(err, gzip.ErrChecksum):
		return &Failure{"Z_DATA_ERROR", "incorrect data check"}
	case errors.Is(err, zlib.ErrHeader), errors.Is(err, gzip.ErrHeader), errors.Is(err, errHeader):
		return &Failure{"Z_DATA_ERROR", errHeader.Error()}
	}
	return &Failure{"Z_DATA_ERROR", "invalid compressed data"}
}
