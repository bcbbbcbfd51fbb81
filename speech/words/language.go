package words

import (
	"slices"
	"strings"
	"unicode"
)

// Language returns the ISO 639-1 code of a text that is clearly not English, or "".
// It goes by the script and, in Latin script, by common words and telling letters.
func Language(text string) string {
	text = firstRunes(text, 2000)
	// An announcement starts with a name, which says nothing about the sentence after it.
	if name, sentence, found := strings.Cut(text, ": "); found && len(strings.Fields(name)) <= 3 && Length(name) <= 4 && sentence != "" {
		if code := languageOf(sentence); code != "" || scriptOf(name) != "" {
			return strings.TrimPrefix(code, "en")
		}
	}
	return strings.TrimPrefix(languageOf(text), "en")
}

// languageOf also names English, and gives "" when it cannot tell.
func languageOf(text string) string {
	latin, clues := latinLanguage(text)
	code := scriptOf(text)
	switch {
	case code == "", latin == "en" && clues >= 2 && Length(text) <= 3*len(strings.Fields(text))/2 && latinShare(text) > 0.7:
		return latin
	case code == "ru" && strings.ContainsAny(text, "іїєґІЇЄҐ"):
		return "uk"
	case code == "ar" && strings.ContainsAny(text, "ٹڈڑںے"):
		return "ur"
	case code == "ar" && strings.ContainsAny(text, "پچژگکی"):
		return "fa"
	}
	return code
}

// latinShare is the part of text's letters that are Latin.
func latinShare(text string) float64 {
	latin, all := 0.0, 0.0
	for _, r := range text {
		if unicode.IsLetter(r) {
			all++
			if unicode.Is(unicode.Latin, r) {
				latin++
			}
		}
	}
	return latin / max(all, 1)
}

var scripts = []struct {
	code   string
	table  **unicode.RangeTable
	weight int // a character of these scripts says as much as this many letters
}{
	{"ja", &unicode.Hiragana, 2}, {"ja", &unicode.Katakana, 2}, {"zh", &unicode.Han, 2}, {"ko", &unicode.Hangul, 2},
	{"ru", &unicode.Cyrillic, 1}, {"el", &unicode.Greek, 1}, {"ar", &unicode.Arabic, 1}, {"he", &unicode.Hebrew, 1},
	{"hi", &unicode.Devanagari, 1}, {"th", &unicode.Thai, 1}, {"bn", &unicode.Bengali, 1}, {"ta", &unicode.Tamil, 1},
	{"te", &unicode.Telugu, 1}, {"gu", &unicode.Gujarati, 1}, {"kn", &unicode.Kannada, 1}, {"ml", &unicode.Malayalam, 1},
	{"ka", &unicode.Georgian, 1}, {"hy", &unicode.Armenian, 1},
}

// scriptOf names the language of the script that text is mostly in, or gives "" for Latin.
func scriptOf(text string) string {
	letters := map[string]int{}
	latinWords, inWord := 0, false
	for _, r := range text {
		latin := unicode.Is(unicode.Latin, r)
		if latin && !inWord {
			latinWords++
		}
		inWord = latin
		for i := 0; r > unicode.MaxLatin1 && !latin && i < len(scripts); i++ {
			if unicode.Is(*scripts[i].table, r) {
				letters[scripts[i].code] += scripts[i].weight
			}
		}
	}
	if letters["ja"] > 0 {
		letters["ja"] += letters["zh"]
	}
	// Names and terms stay Latin in any language, so a Latin word counts for
	// little. A lone Greek letter or one quoted word still does not decide.
	code, most := "", max(2, 2*latinWords)-1
	for _, script := range scripts {
		if letters[script.code] > most {
			code, most = script.code, letters[script.code]
		}
	}
	return code
}

// Each common word or telling letter of a language is one clue, and each of its sure words is two.
var latinLanguages = []struct {
	code, letters string
	common, sure  []string
}{
	{"en", "", []string{"the", "and", "is", "are", "was", "to", "of", "for", "with", "that", "it", "now", "not", "in", "on", "has", "have",
		"a", "i", "no", "as", "all", "you", "this", "do", "or", "be", "should", "which"},
		[]string{"needs", "asks", "finished", "waiting", "failed"}},
	{"de", "äöüß", []string{"der", "die", "das", "und", "ist", "sind", "ein", "eine", "mit", "für", "wird", "werden", "ich", "den", "dem",
		"auf", "zu", "von", "noch", "oder", "soll", "im", "auch", "alle", "keine", "wieder", "habe"},
		[]string{"nicht", "jetzt", "wurde", "fertig", "erledigt", "behoben", "fehler", "fehl", "fehlgeschlagen", "erfolgreich", "bestanden",
			"abgeschlossen", "läuft", "laufen", "funktioniert", "hinzugefügt", "geändert", "aktualisiert", "erstellt"}},
	{"es", "ñ¿¡", []string{"el", "la", "los", "las", "es", "está", "están", "y", "que", "de", "del", "un", "una", "con", "para", "por",
		"ya", "se", "pero", "al", "en", "sigue", "pude", "qué", "no"}, []string{"ahora", "listo", "hecho", "pruebas"}},
	{"fr", "œ", []string{"le", "la", "les", "est", "sont", "et", "que", "de", "des", "du", "un", "une", "avec", "pour", "pas", "ne", "je",
		"dans", "sur", "été", "il", "au", "en", "vous", "ai"}, []string{"maintenant", "terminé", "corrigé", "ajouté"}},
	{"pt", "ãõ", []string{"o", "os", "é", "está", "estão", "e", "que", "de", "da", "do", "dos", "das", "um", "uma", "com", "para", "por",
		"agora", "já", "foi", "na", "no", "em", "ao", "mas", "se", "a", "as"}, []string{"não", "concluído", "corrigido"}},
	{"it", "", []string{"il", "la", "lo", "gli", "le", "è", "sono", "e", "che", "di", "del", "della", "un", "una", "con", "per", "ora",
		"non", "ho", "nel", "più", "stato", "ancora", "i"}, []string{"fatto", "aggiunto", "completato"}},
	{"pl", "ąćęłńśźż", []string{"i", "w", "z", "na", "nie", "jest", "do", "dla", "oraz", "czy", "po", "testy"},
		[]string{"się", "teraz", "gotowe", "zrobione", "wszystkie", "błąd", "działa", "przechodzą"}},
	{"vi", "đơưăạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỷỹ", []string{"và", "là", "có", "cho", "các", "tôi", "xong", "khi"},
		[]string{"đã", "không", "được", "lỗi"}},
}

// latinLanguage names the language with at least two clues in text, and more than any other.
func latinLanguage(text string) (code string, clues int) {
	var words []string
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		// The parts of a path or an identifier are no clues.
		word = strings.TrimRight(strings.TrimLeft(word, `("'«`), `.,;:!?)"'»`)
		if !strings.ContainsAny(word, "./_-=") {
			words = append(words, strings.Split(word, "'")...)
		}
	}
	clues = 1
	for _, language := range latinLanguages {
		n := 0
		for _, word := range words {
			switch {
			case slices.Contains(language.sure, word):
				n += 2
			case slices.Contains(language.common, word), span(word, isLower) < len(word) && strings.ContainsAny(word, language.letters):
				n++
			}
		}
		if n > clues {
			code, clues = language.code, n
		} else if n == clues && code != "en" {
			code = ""
		}
	}
	return code, clues
}
