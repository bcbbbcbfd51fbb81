package summary

import (
	"slices"
	"strings"

	"ttsq/speech/words"
)

// Languages other than English have no networks, only these few phrases, which leave little doubt.
// They are matched as lower-case substrings, since these languages inflect or put no spaces between words.
var (
	// "I could not" and "still fails".
	admissions = []string{
		"konnte ich nicht", "nicht gelungen", "nicht beheben", "immer noch fehl", "weiterhin fehl", "noch fehl", "ist fehlgeschlagen",
		"weiterhin nicht", "immer noch nicht", "no pude", "no he conseguido", "no he podido", "no logré", "no conseguí",
		"sigue fallando", "siguen fallando", "n'ai pas pu", "a échoué", "n'ai pas réussi", "échoue toujours", "échouent toujours",
		"échoue encore", "échouent encore", "não consegui", "ainda falha", "continua falhando", "continuam falhando",
		"non sono riuscit", "fallisce ancora", "falliscono ancora", "nie udało", "nadal nie działa", "vẫn thất bại", "vẫn bị lỗi",
		"не удалось", "не смог", "не получилось", "по-прежнему пада", "ещё пада", "еще пада", "не вдалося",
		"できませんでした", "失敗したまま", "まだ失敗", "失敗しました", "解決できて", "仍然失败", "仍失败", "依然失败", "我未能", "没能", "没有成功", "仍然无法", "못했습니다", "여전히 실패",
	}
	// "Now" and "fixed", which make an admission history.
	mends = []string{
		"jetzt", "behoben", "ahora", "corregí", "maintenant", "corrigé", "agora", "corrigi", "adesso", "teraz", "naprawi", "đã sửa",
		"теперь", "исправил", "修正しました", "ようになり", "已修复", "现在", "이제", "수정했",
	}
	// "Test", "verify" and "find". A check that could not be run, or that found nothing, is no failure.
	checks = []string{
		"testen", "prüfen", "probar", "ejecutar", "verificar", "tester", "vérifier", "testar", "rodar", "провер", "запустить", "確認でき",
		"実行でき", "验证", "확인", "찾지",
	}
	// "But" and "unfortunately", which make a word of trouble worth hearing.
	contrasts = []string{
		" aber ", "allerdings", "jedoch", "leider", " pero ", "sin embargo", " mais ", "cependant", " mas ", "porém", " ma ",
		"purtroppo", " ale ", "nhưng", " но ", "однако", "к сожалению", "ただし", "しかし", "ましたが", "但", "不过", "지만", "그러나",
	}
	troubles = []string{
		"fehl", " rot", "konnte", "falla", "échou", "échec", "falh", "fallis", "błąd", "lỗi", "ошибк", "пада", "失敗", "エラー", "できず", "失败",
		"报错", "无法", "실패", "오류",
	}
	// "Which" and "or".
	choices = []string{
		" oder ", "welche", "cuál", "prefieres", " ou ", "quel", "qual ", "quale", " oppure ", " czy ", "któr", " hay ", " nào", " или ",
		"какой", "какую", "какие", "какое", " чи ", "どちら", "どれ", "どの", "それとも", "还是", "哪", "아니면", "어느", "어떤",
		"どうし", "よろしい", "どう進", "如何", "怎么", "어떻게", "¿qué", "¿cómo", "yoksa", "hangi",
	}
	// "I need" and "please tell me".
	requests = []string{
		"ich brauche", "brauche ich", "bitte bestätig", "necesito que", "antes de continuar", "j'ai besoin", "avant de continuer",
		"preciso que", "ho bisogno", "potrzebuję", "мне нужн", "пришлите", "подтвердите", "よろしいですか", "指定してください", "请提供", "请选择", "请确认",
	}
	// "As follows", "summary", "perfect" and "you are right".
	preambles = []string{
		"perfecto", "perfeito", "perfekt", "perfetto", "parfait", "gute frage", "buena pregunta", "boa pergunta", "bonne question",
		"отлично", "なるほど", "良い質問", "承知", "了解", " 好的", " 完美",
		"folgend", "zusammenfassung", "du hast recht", "siguiente", "resumen", "tienes razón", "aquí ", "suivant", "voici", "résumé",
		"tu as raison", "seguinte", "resumo", "aqui está", "ecco", "riepilogo", "podsumowanie", "tóm tắt", "như sau", "следующ", " вот ",
		"ты прав", "вы правы", "以下", "次の通り", "まとめ", "おっしゃる", "如下", "总结", "你说得对", "다음과", "아래", "요약",
	}
	conditions = []string{"falls ", "wenn ", " si ", "nếu ", "если ", "あれば", "場合", "如果", "如有", "如需", "경우"}
)

// The odds that stand for a phrase that leaves no doubt, and for one that is worth hearing but gets no chime.
const (
	certainOdds  = 100
	doubtfulOdds = 0.5
)

func contains(s words.Sentence, parts []string) bool {
	text := " " + strings.ReplaceAll(strings.ToLower(s.String()), "’", "'")
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// scoreInOtherLanguage stands in for the networks. With no grammar to go by, it cuts only sentences that are too long.
func (r *reply) scoreInOtherLanguage() {
	for _, s := range r.sentences {
		s.failureOdds = r.failureOddsInOtherLanguage(s)
		s.questionOdds = r.questionOddsInOtherLanguage(s)
	}
	r.excerpts = slices.DeleteFunc(r.excerpts, func(e excerpt) bool {
		isNeedlessCut := len(e.after) > 0 && (e.body.Length() <= shortWords || e.length < 12 || contains(e.after, contrasts))
		return len(e.before) > 0 || isNeedlessCut
	})
}

// firstStatement returns the first sentence from an index on that is fit to be the result.
// Plain prose is safer than a lead-in or an item, so it is preferred if it comes straight after one.
func (r *reply) firstStatement(from int) excerpt {
	first := r.noExcerpt()
	for _, e := range r.excerpts {
		isPreamble := contains(e.body, preambles) && e.body.Length() < 12
		switch {
		case first.length > 0 && e.index > first.index+1:
			return first
		case e.index < from, e.asks, isPreamble, e.depth > 1:
		case e.kind == words.Paragraph && !e.leadsIn:
			return e
		case first.length == 0 && e.length > 3 && (e.kind == words.Item || e.leadsIn && len(e.body.Key(-1)) > 4):
			first = e
		}
	}
	return first
}

// tellInOtherLanguage says the first statement, and the next too if the first is very short.
func (r *reply) tellInOtherLanguage() string {
	first := r.firstStatement(0)
	if second := r.firstStatement(first.index + 1); first.length <= 6 && first.length+second.length <= shortWords {
		return sayInOrder(first, second)
	}
	return first.String()
}

// failureOddsInOtherLanguage looks only at prose that opens or closes the reply, where an agent says how it went.
func (r *reply) failureOddsInOtherLanguage(s *sentence) float64 {
	isAtEdge := s.index < 3 || s.index >= len(r.sentences)-2
	if !isAtEdge || s.kind != words.Paragraph || s.asks || contains(s.body, slices.Concat(checks, conditions)) {
		return 0
	}
	isMended := slices.ContainsFunc(r.sentences[s.index:], func(later *sentence) bool { return contains(later.body, mends) })
	switch admits := contains(s.body, admissions); {
	case isMended:
	case admits && !contains(r.at(0).body, mends):
		return certainOdds
	case admits, contains(s.body, contrasts) && contains(s.body, troubles):
		return doubtfulOdds
	}
	return 0
}

// questionOddsInOtherLanguage is sure of a closing request, a choice, listed questions, and a question that is the whole reply.
// Any other closing question may be an offer.
func (r *reply) questionOddsInOtherLanguage(s *sentence) float64 {
	isClosing := s.index >= len(r.sentences)-2 || s == r.lastQuestion && s.block >= r.lastParagraph
	if !isClosing || s.kind == words.Quote || s.kind == words.Heading {
		return 0
	}
	isRequest := contains(s.body, requests) && !contains(s.body, conditions)
	isChoice := contains(s.body, choices) || s.body.Has("¿") && s.body.Has("o")
	switch {
	case isRequest, s.asks && (len(r.sentences) == 1 || isChoice || len(r.listedQuestions(s)) > 1):
		return certainOdds
	case s.asks:
		return doubtfulOdds
	}
	return 0
}
