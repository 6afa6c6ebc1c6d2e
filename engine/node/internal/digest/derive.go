package digest

import (
	"crypto/pbkdf2"
	"sync"

	"golang.org/x/crypto/scrypt"
)

// Derivation is a call of PBKDF2 or, if Algorithm is empty, of scrypt. Its parameters must be valid.
type Derivation struct {
	Password, Salt string
	Length         int
	Algorithm      string
	// Cost is PBKDF2's iterations, or scrypt's N.
	Cost                   int
	BlockSize, Parallelism int
}

// Rounds is the amount of work: HMACs for PBKDF2, and blocks mixed for scrypt.
func (d Derivation) Rounds() int64 {
	if d.Algorithm == "" {
		return int64(min(float64(d.Cost)*float64(d.BlockSize)*float64(d.Parallelism), maxRounds))
	}
	size := int64(Algorithm(d.Algorithm)().Size())
	return min(int64(d.Cost)*((int64(d.Length)+size-1)/size), maxRounds)
}

// maxRounds is far past any budget, and safe to multiply.
const maxRounds = 1 << 44

// Compute derives the key.
func (d Derivation) Compute() []byte {
	key := []byte{}
	switch {
	case d.Length == 0:
	case d.Algorithm == "":
		key, _ = scrypt.Key([]byte(d.Password), []byte(d.Salt), d.Cost, d.BlockSize, d.Parallelism, d.Length)
	default:
		key, _ = pbkdf2.Key(Algorithm(d.Algorithm), d.Password, []byte(d.Salt), d.Cost, d.Length)
	}
	return key
}

// The bounds of what is remembered between runs.
const (
	maxRemembered      = 1024
	maxRememberedBytes = 4096
)

var remembered = struct {
	sync.Mutex
	keys map[Derivation]func() []byte
}{keys: map[Derivation]func() []byte{}}

// Remembered returns a function that gives the key, which must not be changed. The work is done
// by its first caller, or not at all if a recent run did it: a learner runs one program many times.
func (d Derivation) Remembered() func() []byte {
	if len(d.Password)+len(d.Salt)+d.Length > maxRememberedBytes {
		return sync.OnceValue(d.Compute)
	}
	remembered.Lock()
	defer remembered.Unlock()
	if remembered.keys[d] == nil {
		if len(remembered.keys) == maxRemembered {
			clear(remembered.keys)
		}
		remembered.keys[d] = sync.OnceValue(d.Compute)
	}
	return remembered.keys[d]
}
