package words

import (
	"slices"
	"strings"
)

// linkWord says what a URL leads to, never the URL itself.
func linkWord(url string, english bool) Word {
	word := Word{Source: url, Kind: Reference, Text: inEnglish(english, "a link")}
	for _, kind := range [...]struct{ path, words string }{
		{"/pull/", "pull request "}, {"/merge_requests/", "merge request "}, {"/issues/", "issue "},
	} {
		_, rest, _ := strings.Cut(url, kind.path)
		if digits := span(rest, isDigit); digits > 0 && digits <= 6 && english {
			word.Text = kind.words + rest[:digits]
		}
	}
	return word
}

func hashWord(hash string, english bool) Word {
	text := "an ID"
	if n := len(hash); 7 <= n && n <= 10 || n == 40 {
		text = "a commit"
	}
	if hash[0] == '#' {
		text = "a colour"
	}
	return Word{Source: hash, Kind: Reference, Text: inEnglish(english, text)}
}

// isHash reports commit hashes, UUIDs, colours and other generated strings.
func isHash(token string, inCode bool) bool {
	hex := strings.TrimPrefix(strings.TrimPrefix(token, "#"), "0x")
	if (len(hex) >= 7 || len(hex) == 6 && hex != token) && strings.Trim(hex, "0123456789abcdefABCDEF-.") == "" && hasDigit(hex) {
		return strings.ContainsAny(hex, "abcdefABCDEF") || isNumber(hex) && inCode && !strings.HasSuffix(hex, "00")
	}
	return span(token, isAlnum) == len(token) && isGenerated(token)
}

// isGenerated tells "8f21a" and "x9Kq2mZ7" from "sha256", "i18n" and "base64url".
func isGenerated(word string) bool {
	changes := 0
	for i := 1; i < len(word); i++ {
		if isDigit(word[i]) != isDigit(word[i-1]) {
			changes++
		}
	}
	isHex := strings.Trim(word, "0123456789abcdef") == ""
	return changes >= 4 || isHex && (changes >= 3 && len(word) >= 5 || changes > 0 && len(word) >= 7) ||
		len(word) >= 48 && hasDigit(word) || len(word) > 12 && isNumber(word)
}

// isFigure reports numbers, versions, times, ratios and amounts.
func isFigure(token string) bool {
	return hasDigit(token) && strings.Trim(token, "0123456789.,:/%$+-~#<>=v") == "" && token[0] != '/'
}

func figureWords(figure string, english bool) string {
	part, whole, _ := strings.Cut(figure, "/")
	switch {
	case !english:
		return strings.TrimLeft(figure, "~#")
	case isNumber(part) && isNumber(whole) && (len(part) < len(whole) || len(part) == len(whole) && part <= whole):
		return part + " of " + whole
	}
	return strings.TrimSpace(strings.NewReplacer(
		"~", "about ", "<=", "at most ", ">=", "at least ", "<", "under ", ">", "over ", "#", "number ", "=", " equals ", "/", ", ",
	).Replace(figure))
}

// isAddress reports an email address, or a host name with or without a path.
func isAddress(token string) bool {
	host, _, _ := strings.Cut(token, "/")
	host, _, _ = strings.Cut(host, ":")
	dot := strings.LastIndexByte(host, '.')
	return dot > 0 && host[0] != '.' && oneOf(host[dot+1:], "com", "org", "net", "io", "dev", "ai", "co", "edu", "gov", "cloud", "internal")
}

func addressWord(address string, english bool) Word {
	host, path, _ := strings.Cut(address, "/")
	host, _, _ = strings.Cut(host, ":")
	switch {
	case strings.Contains(host, "@"):
		return Word{Source: address, Kind: Reference, Text: inEnglish(english, "an address")}
	case path != "":
		return linkWord(address, english)
	}
	return Word{Source: address, Kind: Code, Text: strings.ReplaceAll(host, ".", " "+inEnglish(english, "dot "))}
}

var extensions = []string{
	"go", "mod", "sum", "js", "jsx", "mjs", "cjs", "ts", "tsx", "py", "rb", "rs", "java", "kt", "swift", "c", "h", "cc", "cpp", "hpp", "cs",
	"php", "ex", "exs", "sh", "ps1", "sql", "json", "jsonl", "yaml", "yml", "toml", "ini", "conf", "cfg", "xml", "html", "css", "scss",
	"vue", "svelte", "md", "mdx", "txt", "rst", "csv", "xlsx", "pdf", "png", "jpg", "svg", "lock", "log", "tf", "proto", "gradle",
	"dart", "lua", "scala", "ipynb", "zip", "gz", "pem", "env", "prisma", "graphql", "nix", "zig", "astro", "tex",
}

// splitFile takes apart a file's name such as "orders.ts:42" or "orders.ts:load".
func splitFile(name string) (stem, extension, place string) {
	if cut := strings.IndexAny(name, ":#"); cut > 0 {
		name, place = name[:cut], name[cut+1:]
	}
	if dot := strings.LastIndexByte(name, '.'); dot > 0 && slices.Contains(extensions, name[dot+1:]) {
		return name[:dot], name[dot+1:], place
	}
	return name, "", place
}

func isPath(token string) bool {
	_, extension, _ := splitFile(token)
	return extension != "" || strings.ContainsAny(token, `/\`)
}

// pathWords words a file, folder or branch by its last telling part.
func pathWords(path string, english bool) string {
	// Placeholders such as ":id" and "<name>" tell nothing.
	parts := slices.DeleteFunc(strings.FieldsFunc(path, func(r rune) bool { return r == '/' || r == '\\' }), func(part string) bool {
		return strings.ContainsAny(part[:1], ":<{[") || nameWords(part) == ""
	})
	if len(parts) == 0 {
		return ""
	}
	stem, extension, place := splitFile(parts[len(parts)-1])
	if extension != "" && len(place) > 2 && !hasDigit(place) {
		return nameWords(place) // a function in that file
	}
	said := nameWords(stem)
	if strings.HasSuffix(path, stem+"#"+place) && isNumber(place) {
		return said + " " + figureWords("#"+place, english) // an issue or a pull request in that repository
	}
	vague := oneOf(said, "index", "main", "master", "mod", "init", "lib", "page", "route", "types", "utils", "bin", "null") ||
		len(said) <= 2 || isFigure(said)
	if len(parts) > 1 && vague && !oneOf(parts[len(parts)-2], "src", "app", stem) {
		said = nameWords(parts[len(parts)-2]) + " " + said
	}
	switch {
	case said == "" || extension == "" || !english || said == "readme" || said == "changelog":
		return said
	case stem[0] == '*':
		return ""
	}
	return said + " dot " + extension
}

// nameWords splits an identifier into words, in lower case but for short acronyms, and
// without the parts that a machine generated. Words that were joined by hyphens stay so.
func nameWords(name string) string {
	if isWord(name) && name == strings.ToLower(name) && !hasDigit(name) {
		return strings.Trim(name, "-")
	}
	var said []string
	for part := range strings.FieldsFuncSeq(name, func(r rune) bool { return !isAlphanumeric(r) && r != '.' && r != '\'' }) {
		if isFigure(part) && strings.Contains(part, ".") { // a version
			said = append(said, strings.Trim(part, "."))
			continue
		}
		for piece := range strings.SplitSeq(part, ".") {
			isTimestamp := len(piece) >= 6 && isNumber(piece)
			if !isGenerated(piece) && !isTimestamp {
				said = append(said, splitCamelCase(piece, len(name) > len(piece) && name == strings.ToUpper(name))...)
			}
		}
	}
	return strings.Join(slices.Compact(said), " ") // "user.User" is said once
}

// splitCamelCase splits "parseHTTPHeader". In a constant, capitals do not mark an acronym.
func splitCamelCase(name string, isConstant bool) []string {
	var found []string
	start := 0
	for i := 1; i <= len(name); i++ {
		if i < len(name) && !startsWord(name, i) {
			continue
		}
		word := name[start:i]
		isAcronym := len(word) <= 3 && !isConstant || !strings.ContainsAny(word, "AEIOUY") || oneOf(word, "API", "URL", "ID", "JSON")
		if !isAcronym || len(word) > 1 && isLower(word[1]) {
			word = strings.ToLower(word)
		}
		found = append(found, word)
		start = i
	}
	return found
}

func startsWord(name string, i int) bool {
	afterSmall := !isUpper(name[i-1]) && !isDigit(name[i-1])
	beforeSmall := i > 1 && i+2 < len(name) && isLower(name[i+1]) && isLower(name[i+2])
	return isUpper(name[i]) && (afterSmall || beforeSmall)
}
