// Package speech holds the phrases that announcements are made from.
package speech

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
)

// phrases are the default templates, each after its name. Users replace them
// by name to reword or translate.
const phrases = `
permission {name} needs permission to {text}.
permission_plain {name} needs your permission.
question {name} asks: {text}
question_plain {name} needs your input.
plan {name} has a plan for you to review.
idle {name} is waiting for you.
reminder {name} is still waiting for you.
error {name} stopped with an API error.
error_rate_limit {name} hit the rate limit.
error_overloaded {name} stopped: the model is overloaded.
error_server {name} stopped: the model's server failed.
error_login {name} needs you to log in again.
error_billing {name} stopped: the account needs attention.
error_model {name} stopped: its model was not found.
error_length {name} stopped: the reply grew too long.
error_no_reply {name} stopped without a reply.
failed {name}: {text}
failed_plain {name} ran into a problem.
done {name}: {text}
done_plain {name} has finished.
subagent_start {name} started one {type} subagent.
subagent_start_many {name} started {count} subagents.
subagent_stop {name}, {type}: {text}
subagent_stop_plain {name}, {type} has finished.
subagent_stop_many {name}: {count} subagents finished.
subagent_failed {name}, {type} failed.
subagent_failed_many {name}: {text} of {count} subagents failed.
session_start {name} has started.
session_end {name} has ended.
compact {name} is compacting its context.
command_failed {name}: a build or test command failed.
run_done {name}: {text} finished.
run_failed {name}: {text} failed with exit code {count}.
digest_waiting Waiting for you: {text}.
digest_destructive {text} would delete or overwrite something.
digest_failed Failed: {text}.
digest_done Finished: {text}.
digest_messages Also {count} messages, which are in the log.
digest_others others
recap_empty Nothing new.
digest_count {count} sessions in {text}
digest_and {name} and {text}
on_host {name} on {text}
`

// Phrase returns the default template of that name, or "".
func Phrase(name string) string {
	_, rest, _ := strings.Cut(phrases, "\n"+name+" ")
	template, _, _ := strings.Cut(rest, "\n")
	return template
}

// PhraseNames lists the names of the templates.
func PhraseNames() (names []string) {
	for line := range strings.Lines(strings.TrimSpace(phrases)) {
		name, _, _ := strings.Cut(line, " ")
		names = append(names, name)
	}
	return names
}

// Fields are the values of a template's placeholders.
type Fields struct {
	Name, Text, Type, Count, Engineer string
}

// Fill replaces the placeholders in one pass, so a value that looks like a
// placeholder stays as it is.
func Fill(template string, f Fields) string {
	if strings.TrimRight(f.Text, ".?!。？！") != f.Text {
		template = strings.ReplaceAll(template, "{text}.", "{text}")
	}
	return strings.Trim(strings.NewReplacer("{name}", f.Name, "{project}", f.Name, "{text}", f.Text,
		"{type}", f.Type, "{count}", f.Count, "{engineer}", f.Engineer).Replace(template), " ")
}

// CheckPhrase refuses a template whose braces would be read out.
func CheckPhrase(template string) error {
	if strings.ContainsAny(Fill(template, Fields{}), "{}") {
		return errors.New("the placeholders are {name}, {text}, {type}, {count} and {engineer}")
	}
	return nil
}

// Count spells a small number in English. Other languages get digits, which
// their voice reads in its own words.
func Count(n int, language string) string {
	spelt := strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
	if n >= 0 && n < len(spelt) && strings.HasPrefix(cmp.Or(language, "en"), "en") {
		return spelt[n]
	}
	return strconv.Itoa(n)
}
