package engine_test

import (
	"errors"
	"strings"
	"testing"

	"loopscope/engine"
	"loopscope/engine/emulated"
)

func TestTheCommentIsReadAsPeopleTypeIt(t *testing.T) {
	for _, comment := range []string{
		"// @loopscope node=18 pool-size=2\n",
		"// @loopscope node=18 mode=predict pool-size=2\n",
		"\uFEFF// @loopscope node=18 pool-size=2\r\n",
		"  //@loopscope\tnode = 18, pool-size=2  \n",
		"//\u00a0@loopscope\u00a0node=v18\u00a0--pool-size=\"2\"\n",
		"// @loopscope\n// @loopscope node=18\n'use strict';\n// @loopscope pool-size=2\n",
	} {
		if got := runSource(t, comment+"console.log(process.version, process.env.UV_THREADPOOL_SIZE)"); got.stdout != "v18.16.1 2\n" {
			t.Errorf("%q gave %q", comment, got.stdout)
		}
	}
}

func TestTheRequestBeatsTheCommentWhichBeatsTheHost(t *testing.T) {
	request := engine.Request{Source: "// @loopscope node=18 pool-size=2", Options: engine.Options{Node: 10}}
	result, err := engine.Run(t.Context(), request, engine.Host{Backend: emulated.New(nil), Defaults: engine.Options{PoolSize: 8, CPUScale: 3}})
	if err != nil {
		t.Fatal(err)
	}
	if o := result.Options; o.Node != 10 || o.PoolSize != 2 || o.CPUScale != 3 {
		t.Errorf("the options in force are %+v", o)
	}
}

func TestABadOptionIsNamedWithTheValidOnes(t *testing.T) {
	for setting, want := range map[string]string{
		"node=19":                `line 2: node cannot be "19": it takes one of 10, 18, 20, 22, 24, 26`,
		"mode=guess":             "run, edit or predict",
		"pool-size=0":            "from 1 to 1024",
		"cpu-scale=NaN":          "a number above 0",
		"poolsize=2":             `there is no option "poolsize": the options are node, pool-size`,
		"clock=wall":             "needs loopscope run with the native back end",
		"takes fs.readFile 95":   "takes fs.readFile 95ms",
		"takes fs.reed 95ms":     "one of fs.access",
		"file a.txt hello there": "a JSON string or a size",
		"file a.txt 1000MB":      "at most 32 MiB",
		"client soon GET /":      "client 10ms GET /slow",
	} {
		_, err := engine.Run(t.Context(), engine.Request{Source: "\n// @loopscope " + setting}, engine.Host{Backend: emulated.New(nil)})
		if _, ok := errors.AsType[*engine.OptionError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", setting, err, want)
		}
	}
}

func TestADeclaredWorld(t *testing.T) {
	for _, c := range []struct{ name, source, want string }{
		{"a read that makes a timer late", `// @loopscope file /path/to/file "text"
// @loopscope takes fs.readFile 95ms
const scheduled = Date.now();
setTimeout(() => console.log(Date.now() - scheduled), 100);
require('fs').readFile('/path/to/file', () => {
  const began = Date.now();
  while (Date.now() - began < 10) {}
});`, "105\n"},
		{"a file of a size", `// @loopscope file big.json 10kB
const text = require('fs').readFileSync('big.json', 'utf8');
console.log(text.length, JSON.parse(text)[0].id);`, "10000 1\n"},
		{"a client that waits for another's parse", `// @loopscope file big.json 50kB
// @loopscope cpu-scale=1000
// @loopscope client 50ms GET /parse
// @loopscope client 60ms GET /ping
const text = require('fs').readFileSync('big.json', 'utf8');
require('http').createServer((request, response) => {
  console.log(request.url, Math.round(performance.now() / 100) * 100 >= 500);
  if (request.url === '/parse') JSON.parse(text);
  response.end();
}).listen(8080);`, "/parse false\n/ping true\n"},
	} {
		if got := runOnEveryBackend(t, engine.Request{Source: c.source}); got.stdout != c.want {
			t.Errorf("%s printed %q, want %q\n%s", c.name, got.stdout, c.want, got.stderr)
		}
	}
}
