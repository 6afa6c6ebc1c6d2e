package zstream

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

// convert feeds data in pieces, as a stream does, and then finishes.
func convert(stream Stream, data []byte, piece, limit int) (result []byte, failure *Failure) {
	defer stream.Close()
	for _, input := range append(slices.Collect(slices.Chunk(data, piece)), nil) {
		flush := NoFlush
		if input == nil {
			flush = Finish
		}
		for more := true; more; input = nil {
			output := stream.Step(input, flush, limit)
			if output.Failure != nil {
				return result, output.Failure
			}
			result, more = append(result, output.Data...), len(output.Data) == limit
		}
	}
	return result, nil
}

func TestRoundTripInAnyPieces(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 60 {
		data := make([]byte, random.IntN(100_000))
		for i := range data {
			data[i] = byte(random.IntN(1 + round*4))
		}
		format := []Format{Raw, Zlib, Gzip}[round%3]
		piece, limit := 1+random.IntN(20_000), 64+random.IntN(20_000)
		packed, _ := convert(NewPacker(format, round%11-1), data, piece, limit)
		if got, failure := convert(NewUnpacker(format), packed, piece, limit); failure != nil || !bytes.Equal(got, data) {
			t.Fatalf("round %d: %d bytes came back as %d, with %v", round, len(data), len(got), failure)
		}
		cut := packed[:random.IntN(len(packed))]
		if _, failure := convert(NewUnpacker(format), cut, piece, limit); failure == nil || failure.Code != "Z_BUF_ERROR" {
			t.Fatalf("round %d: cut short, it fails with %v", round, failure)
		}
	}
}

func TestCloseEndsAWaitingDecoder(t *testing.T) {
	stream := NewUnpacker(Gzip)
	stream.Step(gzipMagic, NoFlush, 64)
	stream.Close()
	<-stream.(*unpacker).paused // The decoder's goroutine sends this as it returns.
	if output := stream.Step([]byte{8}, NoFlush, 64); len(output.Data) > 0 {
		t.Errorf("a closed stream gave %v", output.Data)
	}
}
