package words

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/util"

	"ttsq/internal/lateinit"
)

// BlockKind is the part that a block plays in a text.
type BlockKind string

// The kinds of block.
const (
	Paragraph BlockKind = "paragraph"
	Heading   BlockKind = "heading"
	Item      BlockKind = "item"
	Row       BlockKind = "row"
	Quote     BlockKind = "quote"
	CodeBlock BlockKind = "code"
)

// codePlace stands in a line's text for a piece of inline code.
const codePlace = '\ufffc'

// A line is a paragraph, heading, list item or table row without its Markdown marks.
type line struct {
	kind   BlockKind
	depth  int      // how many lists it is in
	number int      // its number in an ordered list, or 0
	text   []byte   // with a codePlace for each piece of code
	bold   []bool   // for each byte of text
	code   []string // the inline code, in order
}

// readLines parses Markdown whose code blocks have already been replaced by marks.
func readLines(markdown string) []line {
	lateinit.Markdown()
	source := []byte(strings.ReplaceAll(markdown, string(codePlace), ""))
	// Without the HTML block parser, the prose inside <details> is still read.
	document := parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 1),
			util.Prioritized(parser.NewThematicBreakParser(), 2),
			util.Prioritized(parser.NewListParser(), 3),
			util.Prioritized(parser.NewListItemParser(), 4),
			util.Prioritized(parser.NewCodeBlockParser(), 5),
			util.Prioritized(parser.NewATXHeadingParser(), 6),
			util.Prioritized(parser.NewBlockquoteParser(), 7),
			util.Prioritized(parser.NewParagraphParser(), 8),
		),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 1),
			util.Prioritized(parser.NewLinkParser(), 2),
			util.Prioritized(parser.NewAutoLinkParser(), 3),
			util.Prioritized(parser.NewRawHTMLParser(), 4),
			util.Prioritized(parser.NewEmphasisParser(), 5),
		),
	).Parse(source)
	r := lineReader{source: source}
	r.block(document, line{kind: Paragraph})
	return r.lines
}

type lineReader struct {
	source  []byte
	lines   []line
	current line
}

// block reads node, whose lines take their kind, depth and number from place.
func (r *lineReader) block(node ast.Node, place line) {
	switch node.Kind() {
	case ast.KindList:
		place.kind = Item
		place.depth++
	case ast.KindHeading:
		place.kind = Heading
	case ast.KindBlockquote:
		place.kind = Quote
	}
	list, isList := node.(*ast.List)
	if isList {
		place.number = list.Start
	}
	r.current = place
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if _, isBlock := child.(ast.BlockNode); !isBlock {
			r.inline(child, false)
			continue
		}
		r.block(child, place)
		if isList && list.IsOrdered() {
			place.number++
		} else {
			place.number = 0
		}
	}
	r.endLine()
}

func (r *lineReader) inline(node ast.Node, bold bool) {
	switch node := node.(type) {
	case *ast.Text:
		r.write(unescape(node.Value.Bytes(r.source)), bold)
		switch {
		case node.SoftLineBreak() && r.isWrapped(node.Value.Index().Stop):
			r.write(" ", false)
		case node.SoftLineBreak(), node.HardLineBreak():
			r.endLine()
		}
	case *ast.CodeSpan:
		r.write(string(codePlace), bold)
		r.current.code = append(r.current.code, strings.Join(strings.Fields(node.Value.Value(r.source)), " "))
	case *ast.AutoLink:
		r.write(string(node.Label.Bytes(r.source)), bold)
	case *ast.RawHTML:
		r.write(textOfTag(node.Value.Value(r.source)), bold)
	case *ast.Image:
	default:
		// The stars of "2*3*4" are arithmetic.
		mark := ""
		if text := r.current.text; node.Kind() == ast.KindEmphasis && len(text) > 0 && isAlnum(text[len(text)-1]) {
			mark = "*"
		}
		r.write(mark, bold)
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			r.inline(child, bold || node.Kind() == ast.KindStrong)
		}
		r.write(mark, bold)
	}
}

func (r *lineReader) write(text string, bold bool) {
	r.current.text = append(r.current.text, text...)
	for range len(text) {
		r.current.bold = append(r.current.bold, bold)
	}
}

func (r *lineReader) endLine() {
	l := r.current
	r.current = line{kind: l.kind, depth: l.depth}
	text := bytes.TrimSpace(l.text)
	switch {
	case len(text) == 0, len(text) > 2 && text[0] == '|' && len(bytes.Trim(text, "|-: ")) == 0:
		return
	case text[0] == '|':
		l.kind = Row
	case bytes.HasPrefix(text, []byte(codeMark)) && text[len(text)-1] == ']' && len(text) < 20:
		l.kind = CodeBlock
	}
	r.lines = append(r.lines, l)
}

// isWrapped reports that the line break at offset falls inside a sentence.
// Agents mostly use single line breaks to set out separate statements.
func (r *lineReader) isWrapped(offset int) bool {
	before := string(r.source[max(0, offset-60):offset])
	next, _ := utf8.DecodeRuneInString(strings.TrimSpace(string(r.source[offset:min(offset+16, len(r.source))])))
	long := len(before) == 60 && !strings.Contains(before, "\n")
	return !strings.HasSuffix(before, ":") && !strings.HasSuffix(before, "|") &&
		(unicode.IsLower(next) || strings.HasSuffix(before, ",") || long && (next == '`' || unicode.IsDigit(next)))
}

// unescape drops the backslash before a Markdown mark, and expands the commonest entities.
// The parser's own decoder would also take backslashes from paths, and can spell control characters.
func unescape(text []byte) string {
	if !bytes.ContainsAny(text, `\&~`) {
		return string(text)
	}
	return strings.NewReplacer(`\_`, "_", `\*`, "*", `\#`, "#", `\[`, "[", `\]`, "]", `\|`, "|", "\\`", "`", `\<`, "<", `\>`, ">",
		"~~", "", "&amp;", "&", "&lt;", "<", "&gt;", ">", "&nbsp;", " ").Replace(string(text))
}

// textOfTag drops HTML that only formats, and keeps the likes of "List<User>" and "<name>".
func textOfTag(tag string) string {
	name := strings.TrimLeft(tag, "</")
	name = name[:span(name, isAlnum)]
	if oneOf(name, "", "a", "b", "br", "code", "details", "div", "em", "hr", "i", "img", "kbd", "li", "ol", "p", "span", "strong", "sub",
		"summary", "sup", "table", "td", "th", "tr", "u", "ul") {
		return " "
	}
	return tag
}
