//go:build linux

package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"ttsq/internal/lab"
	"ttsq/internal/lateinit"
)

func (b *bench) command(name string, h *lab.Home, input string, args ...string) trial {
	return trial{name, func() time.Duration { return b.timed(h, []byte(input), append([]string{b.binary}, args...)...) }}
}

func (b *bench) sizes() {
	b.texts()
	b.logs()
	b.transcripts()
	b.sessions()
	b.installs()
}

func (b *bench) texts() {
	h := b.home()
	h.Run("mute")
	long := strings.Repeat(reply+"\n\n```go\nfunc main() {}\n```\n\n", 200<<10/len(reply))[:200<<10]
	compare(21, b.command("say, one sentence", h, "The build is done.", "say"),
		b.command("say, 20,000 characters", h, strings.Repeat("Some words. ", 1666), "say"))
	compare(21, b.command("summarize, short reply", h, reply, "summarize"), b.command("summarize, 200 KB", h, long, "summarize"))
	compare(21, b.command("hook, short reply", h, string(event(h, lab.Stop("s", reply))), "hook"),
		b.command("hook, 200 KB reply", h, string(event(h, lab.Stop("s", long))), "hook"))

	lateinit.MCP()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "bench"}, nil).Connect(context.Background(),
		&mcp.CommandTransport{Command: h.Command("mcp")}, nil)
	lab.Must(b, err)
	defer func() { _ = session.Close() }()
	call := func(text string) func() time.Duration {
		return func() time.Duration {
			start := time.Now()
			result, err := session.CallTool(context.Background(),
				&mcp.CallToolParams{Name: "say", Arguments: map[string]string{"text": text}})
			lab.Must(b, err)
			if result.IsError {
				b.Fatalf("the say tool failed")
			}
			return time.Since(start)
		}
	}
	compare(21, trial{"MCP say, one sentence", call("The build is done.")},
		trial{"MCP say, 20,000 characters", call(strings.Repeat("Some words. ", 1666))})
}

func (b *bench) writeLines(path string, n int, line func(w io.Writer, i int)) {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	lab.Must(b, err)
	w := bufio.NewWriter(f)
	for i := range n {
		line(w, i)
	}
	lab.Must(b, w.Flush())
	lab.Must(b, f.Close())
}

// fillLog adds n events to a log that has been begun. One in ten was spoken.
func (b *bench) fillLog(h *lab.Home, n int) {
	const (
		head = `{"v":1,"time":%q,"id":"%016x","agent":"claude","session":"%036d","project":"billing",`
		tool = `"event":"PostToolUse","outcome":"silent","reason":"tools are logged, not announced","tool":"Bash"}` + "\n"
		stop = `"event":"Stop","outcome":"pending","reason":""}` + "\n" + `{"v":1,"of":"%016x","outcome":"spoken",` +
			`"reason":"the turn ended","text":"billing: Added retries.","provider":"espeak","latency_ms":9}` + "\n"
	)
	files, _ := filepath.Glob(filepath.Join(h.State(), "log", "*"))
	now := time.Now().Format(time.RFC3339Nano)
	b.writeLines(files[0], n, func(w io.Writer, i int) {
		if i%10 > 0 {
			_, _ = fmt.Fprintf(w, head+tool, now, i, i%50)
		} else {
			_, _ = fmt.Fprintf(w, head+stop, now, i, i%50, i)
		}
	})
}

func (b *bench) logs() {
	var homes []*lab.Home
	counts := []int{100, 100_000, 1_000_000}
	for _, n := range counts {
		h := b.home()
		h.Hook(lab.ToolEnd("s"))
		b.fillLog(h, n)
		homes = append(homes, h)
	}
	for _, args := range [][]string{{"hook"}, {"status"}, {"log", "-n", "20"}, {"log", "--json"}, {"log"}} {
		var trials []trial
		for i, h := range homes {
			trials = append(trials, b.command(fmt.Sprintf("%s, %d logged events", strings.Join(args, " "), counts[i]), h,
				string(event(h, lab.ToolEnd("s"))), args...))
		}
		if args[0] == "log" && len(args) < 3 {
			compare(3, trials[1:]...)
		} else {
			compare(21, trials...)
		}
	}
}

// transcripts times an old client's Stop, whose reply is only in the transcript.
func (b *bench) transcripts() {
	var sounds, chats []trial
	for _, size := range []int{1, 200} {
		h := b.home()
		path := filepath.Join(h.Dir, "transcript.jsonl")
		line := `{"type":"user","message":{"content":"` + strings.Repeat("some output ", 80) + `"}}` + "\n"
		b.writeLines(path, size<<20/len(line), func(w io.Writer, _ int) { _, _ = io.WriteString(w, line) })
		n := 0
		sounds = append(sounds, trial{fmt.Sprintf("cold hook to first sound, reply in a %d MB transcript", size), func() time.Duration {
			defer b.reset(h)
			n++
			b.writeLines(path, 1, func(w io.Writer, _ int) {
				_, _ = fmt.Fprintf(w, `{"type":"assistant","message":{"content":"Fixed bug %d."}}`+"\n", n)
			})
			return b.toSound(h, event(h, lab.Payload{Event: "Stop", Session: "s", Prompt: strconv.Itoa(n)}), b.binary, "hook")
		}})
		chats = append(chats, b.command(fmt.Sprintf("log --chat, %d MB transcript", size), h, "", "log", "--chat", "s"))
	}
	compare(9, sounds...)
	compare(3, chats...)
}

func (b *bench) sessions() {
	var full, lines, sounds []trial
	for _, n := range []int{5, 200} {
		h := b.home()
		for i := range n {
			h.In("project-" + strconv.Itoa(i%20)).Hook(lab.Payload{Event: "UserPromptSubmit", Session: "s" + strconv.Itoa(i)})
		}
		full = append(full, b.command(fmt.Sprintf("status, %d live sessions", n), h, "", "status"))
		lines = append(lines, b.command(fmt.Sprintf("status --line, %d live sessions", n), h, "", "status", "--line"))
		turn := 0
		sounds = append(sounds, trial{fmt.Sprintf("cold hook to first sound, %d live sessions", n), func() time.Duration {
			defer b.reset(h)
			turn++
			return b.toSound(h, event(h, lab.Stop("s0", reply+strings.Repeat(" ", turn))), b.binary, "hook")
		}})
	}
	compare(21, full...)
	compare(21, lines...)
	compare(9, sounds...)
}

func (b *bench) installs() {
	var trials []trial
	for _, n := range []int{10, 20000} {
		h := b.home()
		rules := strings.Repeat("      \"Bash(npm run some-script:*)\",\n", n)
		h.Write(".claude/settings.json", "{\n  \"permissions\": {\n    \"allow\": [\n"+rules+"      \"Read\"\n    ]\n  }\n}\n")
		install := b.command("", h, "", "install", "claude")
		trials = append(trials, trial{fmt.Sprintf("install, %d lines of settings", n), func() time.Duration {
			defer h.Run("uninstall", "claude")
			return install.run()
		}})
	}
	compare(9, trials...)
}
