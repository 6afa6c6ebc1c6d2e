package oracle_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// generator writes a program out of nested statements that each log their own number.
type generator struct {
	*rand.Rand
	labels int
	// room is how many more statements may nest further.
	room int
	// macro writes the one kind of loop callback that the program uses, around a body.
	macro func(g *generator, body string) string
	// legacy keeps to what Node 10 has.
	legacy     bool
	generators bool
}

func (g *generator) label() int {
	g.labels++
	return g.labels
}

func (g *generator) pick(choices ...func() string) string { return choices[g.IntN(len(choices))]() }

func (g *generator) oneOf(choices ...string) string { return choices[g.IntN(len(choices))] }

// with formats when called, so that only the chosen branch of a pick uses up room.
func with(format string, parts ...func() string) func() string {
	return func() string {
		values := make([]any, len(parts))
		for i, part := range parts {
			values[i] = part()
		}
		return fmt.Sprintf(format, values...)
	}
}

func (g *generator) log() string { return fmt.Sprintf("log(%d);", g.label()) }

func (g *generator) body() string {
	text := g.log()
	for count := g.IntN(3); count > 0 && g.room > 0; count-- {
		text += " " + g.statement()
	}
	return text
}

func (g *generator) program(statements int) string {
	lines := make([]string, statements)
	for i := range lines {
		lines[i] = g.statement()
	}
	return strings.Join(lines, "\n")
}

func (g *generator) statement() string {
	g.room--
	choices := []func() string{
		with("process.nextTick(() => { %s });", g.body),
		with("%s.catch(() => { %s });", g.promise, g.log),
		with("%s.then(() => { %s }, () => { %s });", g.promise, g.body, g.log),
	}
	if !g.legacy {
		choices = append(choices, with("queueMicrotask(() => { %s });", g.body))
	}
	if g.macro != nil {
		choices = append(choices, func() string { return g.macro(g, g.body()) })
	}
	if g.generators {
		choices = append(choices, g.iteration, g.iteration)
	}
	return g.pick(choices...)
}

// promise is an expression for a native promise that may reject. Whoever takes it handles it in the same turn.
func (g *generator) promise() string {
	if g.room--; g.room < 0 {
		return g.oneOf("Promise.resolve()", "Promise.resolve()", "Promise.reject(0)")
	}
	combinator := func() string {
		if g.legacy {
			return g.oneOf("all", "race")
		}
		return g.oneOf("all", "race", "allSettled", "any")
	}
	return g.pick(
		with("Promise.resolve(%s)", g.value),
		with("new Promise((resolve) => { %s resolve(%s); })", g.body, g.value),
		with("new Promise((resolve) => process.nextTick(resolve))"),
		with("%s.then(() => { %s return %s; })", g.promise, g.body, g.value),
		with("%s.then(() => { %s throw 0; })", g.promise, g.log),
		with("%s.then()", g.promise),
		with("%s.catch(() => { %s return %s; })", g.promise, g.log, g.value),
		with("%s.finally(() => { %s return %s; })", g.promise, g.log, g.value),
		with("Promise.%s([%s, %s])", combinator, g.value, g.value),
		with("(async () => { %s await %s; %s return %s; })()", g.body, g.value, g.body, g.value),
		with("(async () => { try { return await %s; } catch (e) { %s } finally { %s } })()", g.value, g.log, g.log),
		func() string {
			if g.macro == nil {
				return "Promise.resolve()"
			}
			return fmt.Sprintf("new Promise((resolve) => { %s })", g.macro(g, g.log()+" resolve();"))
		},
	)
}

func (g *generator) value() string {
	return g.pick(
		with("1"), g.promise, g.promise,
		with("{ then(resolve) { %s resolve(); } }", g.log),
		with("{ then(resolve, reject) { %s process.nextTick(%s); } }", g.log, func() string { return g.oneOf("resolve", "reject") }),
	)
}

func (g *generator) asyncGenerator() string {
	if g.room--; g.room < 0 {
		return "(async function* () { yield 1; })()"
	}
	step := func() string {
		return g.pick(
			with("yield %s; %s", g.value, g.log), with("yield 1; %s", g.body), with("await %s; %s", g.value, g.log),
			with("yield* %s; %s", g.asyncGenerator, g.log), with("yield* [1, Promise.resolve()]; %s", g.log),
		)
	}
	return g.pick(
		with("(async function* () { %s %s %s })()", g.log, step, step),
		with("(async function* () { try { %s %s } finally { %s await 0; %s } })()", step, step, g.log, g.log),
		with("(async function* () { %s return %s; })()", step, g.value),
	)
}

func (g *generator) iteration() string {
	request := func() string {
		return fmt.Sprintf("it.%s(1).then((r) => log(%d + ' ' + r.done), () => { %s });", g.oneOf("next", "next", "next", "return", "throw"), g.label(), g.log())
	}
	source := func() string { return g.pick(g.asyncGenerator, g.asyncGenerator, with("[1, Promise.resolve()]")) }
	exit := func() string { return g.oneOf("", "", "break;", "throw 0;") }
	return g.pick(
		with("(async () => { for await (const item of %s) { %s %s } %s })().catch(() => { %s });", source, g.body, exit, g.log, g.log),
		with("{ const it = %s; %s %s %s }", g.asyncGenerator, request, request, request),
	)
}

func immediates(_ *generator, body string) string { return "setImmediate(() => { " + body + " });" }

func timersOfOneDelay(_ *generator, body string) string {
	return "setTimeout(() => { " + body + " }, 1);"
}

// oneTripJobs finish in the order of their calls, on a pool of one thread.
func oneTripJobs(g *generator, body string) string {
	return fmt.Sprintf(g.oneOf(
		"fs.stat('.', () => { %s });", "fs.access('missing', () => { %s });", "fs.readdir('.', () => { %s });",
		"fs.promises.stat('.').then(() => { %s });", "fs.promises.stat('missing').catch(() => { %s });",
		"crypto.pbkdf2('a', 'b', 1, 8, 'sha256', () => { %s });", "crypto.randomBytes(4, () => { %s });",
	), body)
}

// hopCounter logs a few microtask generations, so that a wrong hop count shows.
func (g *generator) hopCounter() string {
	return "Promise.resolve()" + strings.Repeat(fmt.Sprintf(".then(() => log('hop %d'))", g.label()), 4) + ";"
}

// jobChain runs operations of several trips, one at a time. An immediate set before one always beats it.
func (g *generator) jobChain(length int) string {
	if length == 0 {
		return g.body()
	}
	call := g.oneOf(
		"fs.readFile(__filename, () => { %s });", "fs.writeFile('out.txt', 'x', () => { %s });", "fs.appendFile('out.txt', 'x', () => { %s });",
		"fs.promises.readFile(__filename).then(() => { %s });", "fs.promises.writeFile('out.txt', 'x').then(() => { %s });",
		"zlib.gzip('x', () => { %s });", "fs.createReadStream(__filename).resume().on('close', () => { %s });",
	)
	return fmt.Sprintf("setImmediate(() => { %s }); %s %s", g.body(), g.body(), fmt.Sprintf(call, g.jobChain(length-1)))
}

// conversation is a client and a server in one process, which speak in turn.
func (g *generator) conversation() string {
	listeners := func(target string, events ...string) (text string) {
		for _, event := range events {
			if g.IntN(3) > 0 {
				text += fmt.Sprintf("%s.on('%s', () => { %s }); ", target, event, g.body())
			}
		}
		return text
	}
	hangUp := g.oneOf("client.end()", "client.end('bye')", "client.destroy()", "client.end(() => log('ended'))")
	return fmt.Sprintf(`const server = net.createServer((socket) => { %s %s
  socket.on('data', (data) => { if (String(data) !== 'bye') socket.write('pong', () => { %s }); });
  socket.on('close', () => server.close(() => { %s }));
}).listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => { %s client.write('ping'); });
  let rounds = %d; %s
  client.on('data', () => { %s if (--rounds > 0) client.write('ping', () => { %s }); else %s; });
});`,
		g.body(), listeners("socket", "data", "end", "finish", "close"), g.body(), g.body(),
		g.body(), 1+g.IntN(3), listeners("client", "connect", "ready", "end", "finish", "close"), g.body(), g.body(), hangUp)
}
