package model

import "time"

// World is what a program's author has declared to be around it.
type World struct {
	// Files maps absolute paths to contents. They may lie outside /app, and never touch a disk.
	Files     map[string][]byte
	Durations []DeclaredDuration
	Clients   []Client
}

// DeclaredDuration is how long an operation takes, exactly, with all its trips.
type DeclaredDuration struct {
	// Operation is the callback form's name, such as "fs.readFile". It covers the promise and Sync forms too.
	Operation string
	// Subject, if set, is the one absolute path or host name that it applies to.
	Subject  string
	Duration time.Duration
}

// Client is an outside HTTP client that calls the program's server.
type Client struct {
	At     time.Duration
	Method string
	Path   string
	Body   string
	// Port 0 means the oldest listener.
	Port int
}

// Takes finds the declared duration of an operation. One for this subject beats one for all.
func (w *World) Takes(operation, subject string) (duration time.Duration, declared bool) {
	for _, d := range w.Durations {
		switch {
		case d.Operation != operation:
		case d.Subject == "":
			duration, declared = d.Duration, true
		case d.Subject == subject:
			return d.Duration, true
		}
	}
	return duration, declared
}

// TimedOperations lists the operations whose duration can be declared.
var TimedOperations = []string{
	"fs.access", "fs.appendFile", "fs.close", "fs.copyFile", "fs.lstat", "fs.mkdir", "fs.open", "fs.read", "fs.readFile",
	"fs.readdir", "fs.rename", "fs.stat", "fs.unlink", "fs.write", "fs.writeFile",
	"crypto.pbkdf2", "crypto.randomBytes", "crypto.scrypt", "dns.lookup",
	"zlib.deflate", "zlib.gunzip", "zlib.gzip", "zlib.inflate",
}
