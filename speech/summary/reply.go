package summary

import (
	"slices"
	"strings"

	"ttsq/speech/words"
)

// A reply is what an agent wrote, as sentences that know their place in it.
type reply struct {
	sentences []*sentence
	excerpts  []excerpt
	blocks    []words.Block
	english   bool
	mentions  map[string]int // how often each word occurs

	namedOptions  []*sentence // the first sentence of each option that has a letter, or a name such as "Option 1"
	lastQuestion  *sentence   // or nil
	workReports   int         // how many sentences report work
	lastParagraph int         // an index in blocks
	hasFix        bool        // a sentence is labelled "Fix:"
}

type sentence struct {
	index  int
	block  int             // its index in the reply's blocks
	kind   words.BlockKind // of its block; a bold line counts as a heading
	depth  int             // how many lists it is in
	number int             // its block's number in a list or among headings, or 0
	opens  bool            // it is the first of its block
	source words.Sentence  // as written
	body   words.Sentence  // without asides and end marks
	under  *sentence       // the heading or lead-in that it stands under, or nil

	asks         bool
	leadsIn      bool // it ends in a colon
	wordsEarlier int  // how many words of the reply come before it
	workEarlier  int  // how many sentences before it report work

	failureOdds, questionOdds float64 // that it reports a failure, and that it waits for the user
}

func readReply(markdown string) *reply {
	r := &reply{mentions: map[string]int{}}
	r.blocks, r.english = words.Read(withoutAsides(markdown))
	var heading, leadIn *sentence
	for b, block := range r.blocks {
		if block.Kind == words.Paragraph && (leadIn == nil || leadIn.block < b-1) {
			leadIn = nil
		}
		for i, source := range block.Sentences {
			if len(source.Essential()) == 0 {
				continue
			}
			s := newSentence(source, block)
			s.block, s.opens = b, i == 0
			r.add(s)
			switch {
			case s.kind == words.Heading:
				heading, leadIn = s, nil
			case leadIn != nil:
				s.under = leadIn
			default:
				s.under = heading
			}
			if s.kind == words.Paragraph && (s.leadsIn || s.asks) {
				leadIn = s
			}
		}
	}
	return r
}

func (r *reply) add(s *sentence) {
	s.index = len(r.sentences)
	previous := r.at(s.index - 1)
	s.wordsEarlier = previous.wordsEarlier + len(previous.body)
	r.sentences = append(r.sentences, s)
	for _, word := range s.body {
		r.mentions[word.Key]++
	}
	r.hasFix = r.hasFix || s.body.Starts("fix :")
	s.workEarlier = r.workReports
	if s.reportsWork() {
		r.workReports++
	}
	letter := optionLetter(s)
	switch {
	case letter != "" && !slices.ContainsFunc(r.namedOptions, func(option *sentence) bool { return optionLetter(option) == letter }):
		r.namedOptions = append(r.namedOptions, s)
	case s.asks:
		r.lastQuestion = s
	}
	if s.kind == words.Paragraph && s.opens && letter == "" {
		r.lastParagraph = s.block
	}
}

func newSentence(source words.Sentence, block words.Block) *sentence {
	whole := source.Essential()
	s := &sentence{kind: block.Kind, depth: block.Depth, number: block.Number, source: source, body: whole.Trim(), asks: whole.Asks()}
	s.leadsIn = whole.Key(-1) == ":" || whole.Key(-1) == "："
	isBold := !slices.ContainsFunc(s.body, func(word words.Word) bool { return !word.Bold })
	hasNoFullStop := s.leadsIn || len(s.body) == len(whole)
	if s.kind == words.Paragraph && isBold && len(block.Sentences) == 1 && hasNoFullStop {
		s.kind = words.Heading
	}
	return s
}

// reportsWork reports a sentence such as "Added a filter" or "I've added a filter".
func (s *sentence) reportsWork() bool {
	return words.IsPast(s.body.Key(0)) || s.body.Starts("i", "i've") && words.IsPast(s.body.Key(1))
}

// withoutAsides drops what agents add beside the reply: the boxes headed "★ Insight", and Codex's directives to its app.
func withoutAsides(markdown string) string {
	var kept strings.Builder
	inBox := false
	for line := range strings.Lines(markdown) {
		isRule := strings.Contains(line, "─────")
		isDirective := strings.HasPrefix(line, "::") && strings.Contains(line, "{")
		switch {
		case isRule && (inBox || strings.Contains(line, "★")):
			inBox = !inBox
			kept.WriteString("\n")
		case !inBox && !isDirective:
			kept.WriteString(line)
		}
	}
	if inBox || strings.TrimSpace(kept.String()) == "" {
		return markdown
	}
	return kept.String()
}

// at returns the sentence with that index, or an empty one.
func (r *reply) at(index int) *sentence {
	if index < 0 || index >= len(r.sentences) {
		return &sentence{index: index, block: -1}
	}
	return r.sentences[index]
}
