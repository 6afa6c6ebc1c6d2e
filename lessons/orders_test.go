package lessons

import (
	"strings"
	"testing"
)

func TestRaces(t *testing.T) {
	const race = "'''js\nsetTimeout(() => console.log('a'), 0);\nsetImmediate(() => console.log('b'));\n'''\n"
	const noRace = "'''js\nsetImmediate(() => console.log('b'));\nconsole.log('a');\n'''\n"
	for name, test := range map[string]struct{ program, block, problem, rewritten string }{
		"one order as certain":    {race, "output\na\nb", "a.md:5: the example on line 1 has a race", "output-one-of\na\nb"},
		"the other as certain":    {race, "output\nb\na", "a.md:5: the example on line 1 has a race", "output-one-of\nb\na"},
		"one of several":          {race, "output one-of\na\nb", "", "output one-of\na\nb"},
		"the other of several":    {race, "output-one-of\nb\na", "", "output-one-of\nb\na"},
		"an impossible order":     {race, "output one-of\nb\nb", "2 possible orders, and this is none of them", ""},
		"impossible with no race": {noRace, "output one-of\nb\na", "prints something else", "output one-of\na\nb"},
		"a race that is none":     {noRace, "output one-of\na\nb", "warning: this order is guaranteed", "output one-of\na\nb"},
	} {
		t.Run(name, func(t *testing.T) {
			content := md(test.program + "'''" + test.block + "\n'''\n")
			problems := check(t, content)
			if got := report(problems); !strings.Contains(got, test.problem) || (test.problem == "" && got != "") {
				t.Errorf("got %q, want %q", got, test.problem)
			}
			rewritten, _, err := Rewrite([]byte(content), problems)
			if err != nil || !strings.Contains(string(rewritten), test.rewritten) {
				t.Errorf("rewritten to %q, %v", rewritten, err)
			}
			for _, problem := range check(t, string(rewritten)) {
				if !problem.Warning {
					t.Errorf("after rewriting: %s", problem)
				}
			}
		})
	}
}

// BenchmarkExploreCourse times the search of each example, and names those that hit its bound.
func BenchmarkExploreCourse(b *testing.B) {
	for _, lesson := range builtInCourse(b).Lessons {
		for _, example := range lesson.Original.Examples {
			b.Run(lesson.Slug+"#"+example.Name, func(b *testing.B) {
				for b.Loop() {
					report, err := example.Explore(b.Context())
					if err != nil {
						b.Fatal(err)
					}
					b.ReportMetric(float64(report.Runs), "runs")
					b.ReportMetric(float64(len(report.Outcomes)), "orders")
					if !report.Complete {
						b.ReportMetric(1, "hit-the-bound")
					}
				}
			})
		}
	}
}
