package summary

import (
	"slices"
	"strings"

	"ttsq/speech/words"
)

// offersChoice reports words such as "Would you like me to:" and "Which is it?", after which a list gives the answers.
func offersChoice(s *sentence) bool {
	leadsToAnswers := s.body.Has("me to", "should i", "you prefer", "options", "pick", "choose") ||
		s.body.Starts("should", "want", "do you")
	return s.kind != words.Item && (s.asks || s.leadsIn && leadsToAnswers)
}

// optionsFor returns the options that s asks about: the list after it, those named "Option A" and so on, or the list just before it.
func (r *reply) optionsFor(s *sentence) []*sentence {
	if after := r.listAfter(s.index); len(after) > 1 && offersChoice(s) {
		return after
	}
	picks := s.body.Has("which", "prefer", "preference", "pick", "choose", "call", "like to do")
	if named := r.namedOptions; len(named) > 1 && (picks || named[0].index > s.index) {
		return named
	}
	for i := s.index - 1; i >= 0 && picks; i-- {
		if r.at(i).number != 1 || !r.at(i).opens {
			continue
		}
		listed := r.listAfter(i - 1)
		if len(listed) > 1 && (s.block-listed[len(listed)-1].block <= 2 || r.at(i-1).body.Has("options", "ways", "approaches")) {
			return listed
		}
		break
	}
	return nil
}

// optionLetter returns the "a" of "Option A" and "A) Keep it", or "".
func optionLetter(s *sentence) string {
	start := s.source
	isNamed := start.Starts("option", "approach")
	if isNamed {
		start = start[1:]
	}
	letter := start.Key(0)
	if !s.opens || len(letter) != 1 || start[0].Kind != words.Ordinary {
		return ""
	}
	if isNamed && (len(start) == 1 || start[1].Kind == words.Mark) || letter >= "a" && letter <= "e" && start[1:].Starts(")", ".", ":") {
		return letter
	}
	return ""
}

// tellChoice names all the options if they are few and short, and otherwise counts them.
func (r *reply) tellChoice(options []*sentence, question string) string {
	if last := options[len(options)-1]; len(options) > 2 && last.body.Starts("something else", "or something else", "other") {
		options = options[:len(options)-1]
	}
	var names []string
	for _, option := range options {
		names = append(names, optionName(option))
	}
	count, last := counted(len(options), "option"), len(names)-1
	listed := strings.Join(names[:last], ", ") + ", or " + names[last]
	if !slices.Contains(names, "") && len(names) <= 4 && words.Length(listed) <= shortWords {
		return say(count+": "+listed, question)
	}
	topic := r.best(func(e excerpt) bool { return e.index < options[0].index && !e.asks && e.listed == 0 && e.bad < 0.1 })
	if words.Length(question)+topic.length > maxWords {
		topic.said = nil
	}
	return say(topic.String(), "There are "+count, question)
}

// optionName returns an option's title or first clause, or "" if it has none that can be spoken.
func optionName(option *sentence) string {
	name := option.body
	if name.Starts("option", "approach") && optionLetter(option) != "" {
		name = name[min(2, len(name)):].Essential()
	} else if name.Starts("or") || len(name.Key(0)) == 1 && name[1:].Starts(".", ":") {
		name = name[1:].Essential()
	}
	if end := slices.IndexFunc(name, func(word words.Word) bool { return word.Key == "—" || word.Key == ":" }); end > 0 {
		name = name[:end]
	}
	name = name.Shorten(3, 8, true).Trim()
	if !isSpeakable(name) || name.IsOpen() && name.Key(-1) != "both" || name.Has(",", "→") || len(name.Key(0)) == 1 && len(name) == 1 {
		return ""
	}
	return lowered(name).String()
}
