package summary

import "testing"

func TestUnsaidLeavesOutOnlyWhatWasSaidInFull(t *testing.T) {
	cases := []struct{ name, prose, said, want string }{
		{"one sentence", "Added a page. It has a form.", "Added a page.", "It has a form."},
		{"two sentences", "Added a page. It has a form. Shall I push?", "Added a page. Shall I push?", "It has a form."},
		{"no subject", "I've added a page. I moved the form. It is short.", "Added a page. Moved the form.", "It is short."},
		{"other marks", "I’ve added a page! The tests pass: all 12.", "Added a page.", "The tests pass: all 12."},
		{"a part", "Added a page, but it is empty.", "Added a page.", "Added a page, but it is empty."},
		{"a heading among the words", "Tests. The tests pass.", "The tests pass.", "Tests."},
		{"a model's own words", "Added a page.", "The page is in.", "Added a page."},
		{"no spaces", "ページを追加しました。テストは通ります。", "ページを追加しました。", "テストは通ります。"},
		{"everything", "Added a page. It has a form.", "Added a page. It has a form.", ""},
	}
	for _, c := range cases {
		got := Unsaid(c.prose, c.said)
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
