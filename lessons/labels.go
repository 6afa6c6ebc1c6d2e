package lessons

import (
	"embed"
	"encoding/json"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"loopscope/lessons/grade"
)

//go:embed labels
var labelFiles embed.FS

// Labels are the words that surround a lesson's own text, in one language.
type Labels map[string]string

// LabelsFor returns the labels of a language such as "ru" or "zh-CN", or else the English ones.
func LabelsFor(lang string) Labels {
	base, _, _ := strings.Cut(lang, "-")
	content, err := labelFiles.ReadFile("labels/" + base + ".json")
	if err != nil {
		return LabelsFor(defaultLanguage)
	}
	var labels Labels
	if err := json.Unmarshal(content, &labels); err != nil {
		panic(err)
	}
	return labels
}

// Condition words one line of a goal.
func (l Labels) Condition(goal []grade.Condition, index int) template.HTML {
	condition := goal[index]
	label := l[condition.Rule]
	if condition.Rule == "prints" && slices.ContainsFunc(goal[:index], func(c grade.Condition) bool { return c.Rule == "prints" }) {
		label = l["printsNext"]
	}
	return template.HTML(strings.NewReplacer(
		"{text}", "<code>"+template.HTMLEscapeString(condition.Text)+"</code>",
		"{phase}", template.HTMLEscapeString(condition.Phase),
		"{ms}", strconv.FormatFloat(float64(condition.Limit.Microseconds())/1000, 'f', -1, 64),
		"{code}", strconv.Itoa(condition.Code),
	).Replace(template.HTMLEscapeString(label)))
}
