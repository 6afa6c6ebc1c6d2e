package binding

import (
	"bytes"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/zstream"
)

// What compression costs the engine in real time: a compressor's tables, and each byte.
const (
	packerSteps        = 700
	packedBytesPerStep = bytesPerStep / 8
	unpackerSteps      = 50
)

// openUnpackers holds the streams that each keep a goroutine.
type openUnpackers map[zstream.Stream]bool

// Close releases what the program left open. It is called once every thread has ended.
func (p *Program) Close() {
	if open, used := p.state[(*openUnpackers)(nil)].(*openUnpackers); used {
		for stream := range *open {
			stream.Close()
		}
	}
}

func init() {
	register("zlib", func(env *Env) exports {
		open := *shared(env, func() *openUnpackers { return &openUnpackers{} })
		return exports{
			"open": func(api string, kind *goja.Object, level int) goja.Value {
				packs, format := kind.Get("packs").ToBoolean(), zstream.Format(kind.Get("format").String())
				z := &zlibStream{env: env, api: api, packs: packs}
				if packs {
					env.Realm.Charge(packerSteps)
					z.stream = zstream.NewPacker(format, level)
				} else {
					env.Realm.Charge(unpackerSteps)
					z.stream = zstream.NewUnpacker(format)
					open[z.stream] = true
				}
				return env.plainValue(map[string]any{
					"stepNow": func(input []byte, flush, limit int) goja.Value {
						j := z.step(input, flush, limit)
						j.work.Run()
						return env.hold(j)
					},
					"step": func(input []byte, flush, limit int, done goja.Value) {
						env.queue(z.step(bytes.Clone(input), flush, limit), nil, done)
					},
					"close": func() {
						delete(open, z.stream)
						z.stream.Close()
					},
				})
			},
		}
	})
}

type zlibStream struct {
	env     *Env
	api     string
	packs   bool
	stream  zstream.Stream
	stepped bool
}

func (z *zlibStream) step(input []byte, flush, limit int) job {
	j := job{api: z.api, op: "inflate", work: loop.Work{Duration: model.Inflate(len(input)), Computes: true, Pure: true}}
	if z.packs {
		j.op, j.work.Duration = "deflate", model.Deflate(len(input))
	}
	j.declare(z.env.World, "", !z.stepped)
	z.stepped = true
	z.env.Realm.Charge(int64(len(input) / packedBytesPerStep))
	var output zstream.Output
	j.work.Run = func() { output = z.stream.Step(input, flush, limit) }
	j.results = func() []any {
		z.env.Realm.Charge(int64(len(output.Data) / bytesPerStep))
		if failure := output.Failure; failure != nil {
			return []any{map[string]any{"code": failure.Code, "message": failure.Message}}
		}
		return []any{nil, output.Data, output.Ended}
	}
	return j
}
