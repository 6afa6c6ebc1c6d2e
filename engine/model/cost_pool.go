package model

import "time"

// The cost of files, hashes, compression and name lookups. Sizes are in bytes.
var (
	// LoadCrypto is require('crypto'), which starts OpenSSL.
	LoadCrypto = named("crypto.load", 10*time.Millisecond, 0)
	// LocalLookup finds localhost. The first one reads the system's configuration.
	LocalLookup = named("dns.lookup", 2600*time.Microsecond, 40*time.Microsecond)
)

const (
	// RemoteLookup is a name server's answer that it knows no such name.
	RemoteLookup = 20 * time.Millisecond
	// JobOverhead is what a pool thread takes over a job that does next to nothing.
	JobOverhead = 20 * time.Microsecond
)

// FileCall is one system call that moves size bytes to or from the page cache.
func FileCall(size int) time.Duration { return 5*time.Microsecond + time.Duration(size/4) }

// Hashing is a digest of size bytes.
func Hashing(size int) time.Duration { return 2 * time.Duration(size) }

// RandomBytes makes size random bytes.
func RandomBytes(size int) time.Duration { return time.Duration(size) }

// PBKDF2 is rounds of a hash whose blocks have blockSize bytes: 128 for SHA-512, 64 for SHA-256.
func PBKDF2(rounds int64, blockSize int) time.Duration {
	return time.Duration(rounds * int64(blockSize) * 900 / 128)
}

// Scrypt mixes N × r × p blocks. The default parameters take 60 ms.
func Scrypt(blocks int64) time.Duration { return time.Duration(blocks * 458) }

// Deflate compresses size bytes.
func Deflate(size int) time.Duration { return 40*time.Microsecond + 20*time.Duration(size) }

// Inflate unpacks size bytes of compressed data.
func Inflate(size int) time.Duration { return 40*time.Microsecond + 8*time.Duration(size) }
