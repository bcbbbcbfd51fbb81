package summary

import (
	"slices"
	"strconv"
	"strings"

	"ttsq/speech/words"
)

// features are facts about an excerpt, each as "name=value".
type features []string

func (f *features) add(name, value string) {
	*f = append(*f, name+"="+value)
}

func (f *features) addIf(name string, holds bool) {
	if holds {
		*f = append(*f, name)
	}
}

// addRange adds the first of the rising limits that n does not exceed.
func (f *features) addRange(name string, n int, limits ...int) {
	i, _ := slices.BinarySearch(limits, n)
	if i == len(limits) {
		f.add(name, "more")
		return
	}
	f.add(name, strconv.Itoa(limits[i]))
}

// placeFeatures say where s stands in the reply.
func (r *reply) placeFeatures(s *sentence) features {
	f := make(features, 0, 24)
	previous := r.at(s.index - 1)
	f.add("kind", string(s.kind))
	f.addRange("from start", s.index, 0, 1, 2, 3, 5, 9)
	f.addRange("from end", len(r.sentences)-1-s.index, 0, 1, 2, 4, 8)
	f.addRange("sentences", len(r.sentences), 1, 2, 4, 8, 16, 32)
	f.addRange("words earlier", s.wordsEarlier, 0, 2, 5, 10, 20, 40, 100)
	f.addRange("blocks earlier", s.block, 0, 1, 2, 4)
	f.addRange("depth", s.depth, 0, 1)
	f.addRange("number", s.number, 0, 1)
	f.addRange("previous length", len(previous.body), 0, 2, 5, 10)
	f.add("previous kind", string(previous.kind))
	f.add("previous starts", previous.body.Key(0))
	f.add("reply starts", r.at(0).body.Key(0))
	f.addIf("last question", s == r.lastQuestion)
	f.addIf("before the last question", r.lastQuestion != nil && s.index < r.lastQuestion.index)
	f.addIf("in the last paragraph", s.block == r.lastParagraph)
	f.addRange("work reports", r.workReports, 0, 1, 3)
	f.addIf("reports work", s.reportsWork())
	f.addRange("work reports earlier", s.workEarlier, 0, 1, 3)
	f.addIf("first report of work", s.reportsWork() && s.workEarlier == 0)
	f.addIf("reply starts with work", r.at(0).reportsWork())
	f.addIf("opens", s.opens)
	f.addIf("leads in", s.leadsIn)
	f.addIf("first under", s.under == previous)
	f.addIf("under a question", s.under != nil && s.under.asks)
	if r.at(s.index+1).block != s.block && s.block+1 < len(r.blocks) {
		f.add("next block", string(r.blocks[s.block+1].Kind))
	}
	if s.opens && s.block > 0 {
		f.add("previous block", string(r.blocks[s.block-1].Kind))
	}
	if s.under != nil {
		for _, word := range s.under.body[max(0, len(s.under.body)-4):] {
			f.add("under", word.Key)
		}
	}
	if s.asks {
		r.addQuestionFeatures(&f, s)
	}
	return f
}

// addQuestionFeatures adds what tells a question that blocks from one that offers.
func (r *reply) addQuestionFeatures(f *features, s *sentence) {
	const mostWords = 30
	previous, next := r.at(s.index-1), r.at(s.index+1)
	for i, word := range s.body[:min(len(s.body), mostWords)] {
		f.add("asks", word.Key)
		f.add("asks", word.Key+" "+s.body.Key(i+1))
	}
	f.addRange("asks, length", len(s.body), 3, 6, 12)
	f.addRange("asks, work reports", r.workReports, 0, 1, 3)
	f.addRange("asks, from end", len(r.sentences)-1-s.index, 0, 1, 2, 4, 8)
	f.addIf("asks, after a list", previous.depth > 0 || previous.number > 0)
	f.addIf("asks, with options", len(r.namedOptions) > 1)
	f.addIf("asks, before options", optionLetter(next) != "" || next.number == 1)
}

// cutFeatures say how e was cut from its sentence, and how hard its words are to follow by ear.
func (r *reply) cutFeatures(e excerpt) features {
	f := make(features, 0, 48)
	f.addRange("length", e.length, 1, 2, 3, 4, 6, 8, 11, 15, 20, 26)
	f.addRange("cut before", len(e.before), 0, 3, 6)
	f.addRange("cut after", len(e.after), 0, 4, 10)
	f.addRange("listed", e.listed, 0, 1, 2)
	f.add("follows", e.before.Key(-1))
	f.add("sentence starts", e.before.Key(0))
	f.add("stops at", e.after.Key(0))
	f.add("stops before", e.after.Key(1))
	f.add("first", e.said.Key(0))
	f.add("last", e.said.Key(-1))
	f.addIf("no verb", !e.said.HasVerb())
	f.addIf("open", e.said.IsOpen())
	f.addIf("starts in the past", words.IsPast(e.said.Key(0)))
	f.addIf("starts bold", e.said[0].Bold)
	f.addIf("starts small", e.said[0].Source == e.said.Key(0))
	names, nameWords, long, repeated := 0, 0, 0, 0
	for _, word := range e.said {
		switch {
		case word.Kind == words.Code, word.Kind == words.File:
			names++
			nameWords += words.Length(word.Text)
		case word.Kind == words.Ordinary && len(word.Key) > 4:
			long++
			repeated += min(1, r.mentions[word.Key]/2)
		}
	}
	f.addRange("names", names, 0, 1, 2, 3)
	f.addRange("words in names", nameWords, 0, 2, 4, 7, 10)
	f.addRange("long words", long, 0, 1, 2, 3, 5)
	f.addRange("repeated words", repeated, 0, 1, 2, 4)
	return f
}

// tokens gives the words of s as the network knows them. All numbers but 0 are alike, and "wasn't" is "was not".
func tokens(s words.Sentence) []string {
	const mostWords = 60
	all := make([]string, 0, len(s))
	for _, word := range s[:min(len(s), mostWords)] {
		verb, isNegative := strings.CutSuffix(word.Key, "n't")
		switch {
		case isNegative:
			all = append(all, verb, "not")
		case strings.IndexAny(word.Key, "123456789") == 0:
			all = append(all, "<number>")
		default:
			all = append(all, word.Key)
		}
	}
	return all
}
