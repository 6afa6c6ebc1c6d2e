package binding

import (
	"bytes"
	"crypto/hmac"
	"fmt"
	"hash"
	"math/rand/v2"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/digest"
	"loopscope/engine/trace"
)

// maxScryptBytes keeps scrypt's table inside the memory limit.
const maxScryptBytes = 128 << 20

// derivedKeys holds the keys that a run has already paid steps for.
type derivedKeys map[digest.Derivation]func() []byte

func init() {
	register("crypto", func(env *Env) exports {
		return exports{
			"algorithms": func() goja.Value {
				var names []any
				for _, name := range digest.Names() {
					names = append(names, name)
				}
				return env.plainValue(names)
			},
			"hash": func(api, algorithm string) goja.Value { return env.hashObject(api, digest.Algorithm(algorithm)()) },
			"hmac": func(api, algorithm string, key []byte) goja.Value {
				return env.hashObject(api, hmac.New(digest.Algorithm(algorithm), key))
			},
			"deriveNow": func(api string, request *goja.Object) goja.Value {
				j := env.deriveJob(api, request)
				j.work.Run()
				return env.hold(j)
			},
			"derive": func(api string, request *goja.Object, callback, done goja.Value) {
				env.queue(env.deriveJob(api, request), callback, done)
			},
		}
	})
	register("random", func(env *Env) exports {
		var seed [32]byte
		copy(seed[:], fmt.Sprint("thread ", env.Loop.Thread))
		random := rand.NewChaCha8(seed)
		fill := func(api string, into []byte) job {
			env.Realm.Charge(int64(len(into) / bytesPerStep))
			_, _ = random.Read(into)
			j := job{api: api, op: "randomBytes", results: func() []any { return []any{into} }}
			j.work = loop.Work{Duration: model.RandomBytes(len(into)), Computes: true, Pure: true}
			j.declare(env.World, "", true)
			return j
		}
		return exports{
			"fillNow": func(api string, into []byte) { env.hold(fill(api, into)) },
			"make": func(api string, size int, callback, done goja.Value) {
				env.queue(fill(api, make([]byte, size)), callback, done)
			},
		}
	})
}

func (env *Env) hashObject(api string, state hash.Hash) goja.Value {
	const hashSteps = 40
	env.Realm.Count(hashSteps)
	return env.plainValue(map[string]any{
		"update": func(data []byte) {
			env.Realm.Charge(int64(len(data) / bytesPerStep))
			env.Compute(api, model.Hashing(len(data)))
			state.Write(data)
		},
		"digest": func() goja.Value { return env.plainValue(state.Sum(nil)) },
		"copy": func() goja.Value {
			// Every algorithm that is offered can be cloned.
			clone, _ := state.(hash.Cloner).Clone()
			return env.hashObject(api, clone)
		},
	})
}

func (env *Env) deriveJob(api string, request *goja.Object) job {
	number := func(name string) int { return int(request.Get(name).ToInteger()) }
	text := func(name string) string {
		data, _ := request.Get(name).Export().([]byte)
		return string(data)
	}
	d := digest.Derivation{Password: text("password"), Salt: text("salt"), Length: number("length"), Cost: number("cost")}
	j := job{api: api, work: loop.Work{Computes: true, Pure: true}}
	if algorithm := request.Get("algorithm"); algorithm != nil {
		d.Algorithm = algorithm.String()
		j.op, j.work.Duration = "pbkdf2", model.PBKDF2(d.Rounds(), digest.Algorithm(d.Algorithm)().BlockSize())
	} else {
		d.BlockSize, d.Parallelism = number("blockSize"), number("parallelism")
		j.op, j.work.Duration = "scrypt", model.Scrypt(d.Rounds())
		if 128*float64(d.BlockSize)*float64(d.Cost+d.Parallelism) > maxScryptBytes+1<<20 {
			env.Thread.Stop(trace.LimitMemory, fmt.Sprintf("%s needs more than %d MB", api, maxScryptBytes>>20))
		}
	}
	j.declare(env.World, "", true)
	compute := env.payFor(d)
	var key []byte
	j.work.Run = func() { key = compute() }
	j.results = func() []any { return []any{bytes.Clone(key)} }
	return j
}

// payFor charges a derivation to the step budget before it starts. A repeat within the run is free,
// because it is not computed again. What earlier runs computed saves time, but never steps.
func (env *Env) payFor(d digest.Derivation) func() []byte {
	steps := d.Rounds() + int64(d.Length/bytesPerStep)
	if env.Clock.IsWall() {
		env.Realm.Charge(steps)
		return d.Compute
	}
	paid := *shared(env, func() *derivedKeys { return &derivedKeys{} })
	if paid[d] == nil {
		env.Realm.Charge(steps)
		env.RememberedSteps += steps
		paid[d] = d.Remembered()
	}
	return paid[d]
}
