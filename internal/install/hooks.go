package install

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/tailscale/hujson"
)

// Hook is one command that an agent runs on an event.
type Hook struct{ Event, Command string }

type hookJSON struct {
	Type    string `json:"type"`
	Command string `json:"command"`
	Timeout int    `json:"timeout"`
}

type groupJSON struct {
	Hooks []hookJSON `json:"hooks"`
}

// commandOf also covers the form that gives the arguments as a list.
func commandOf(hook *hujson.Value) string {
	command, _ := member(hook, "command")
	args, _ := member(hook, "args")
	if args == nil {
		return text(command)
	}
	words := []string{text(command)}
	all, _ := slots(args)
	for _, arg := range all {
		words = append(words, text(arg.last))
	}
	return quote(words...)
}

// walk visits every hook, each list from its end, so that visit may remove it.
func (d *document) walk(visit func(event string, list *hujson.Value, i int), afterGroup func(groups *hujson.Value, i int)) {
	table, _ := member(&d.root, "hooks")
	if table == nil || table.Value.Kind() != '{' {
		return
	}
	events, _ := slots(table)
	for _, event := range events {
		groups, _ := slots(event.last)
		for g, group := range slices.Backward(groups) {
			if list, _ := member(group.last, "hooks"); list != nil && !isEmpty(list) {
				hooks, _ := slots(list)
				for i := range slices.Backward(hooks) {
					visit(text(event.first), list, i)
				}
				afterGroup(event.last, g)
			}
		}
	}
}

func hookAt(list *hujson.Value, i int) *hujson.Value {
	hooks, _ := slots(list)
	return hooks[i].last
}

func (d *document) hooks() (all []Hook) {
	d.walk(func(event string, list *hujson.Value, i int) {
		all = append(all, Hook{event, commandOf(hookAt(list, i))})
	}, func(*hujson.Value, int) {})
	return all
}

// register gives each event one ttsq hook. One that is already there keeps its
// flags, and gets the program's present path. It notes in r what was empty.
func (d *document) register(events []string, program, agent string, timeout int, r *receipt) error {
	r.note("", &d.root)
	table, _ := member(&d.root, "hooks")
	if table == nil {
		table = d.add(&d.root, 0, "hooks", struct{}{})
	} else if r.note("hooks", table); table.Value.Kind() != '{' {
		return d.wrong(table, `"hooks" is not an object`)
	}
	has := map[string]bool{}
	d.walk(func(event string, list *hujson.Value, i int) {
		hook := hookAt(list, i)
		if call, ours := ParseCall(commandOf(hook)); ours {
			has[event] = true
			call.repoint(hook, program, agent)
		}
	}, func(*hujson.Value, int) {})

	group := groupJSON{[]hookJSON{{"command", commandLine(program, agent), timeout}}}
	for _, event := range events {
		switch groups, _ := member(table, event); {
		case has[event]:
		case groups == nil:
			d.add(table, 1, event, []groupJSON{group})
		case groups.Value.Kind() != '[':
			return d.wrong(groups, fmt.Sprintf("the hooks for %s are not a list", event))
		default:
			r.note("hooks/"+event, groups)
			d.add(groups, 2, "", group)
		}
	}
	return nil
}

// unregister removes ttsq's hooks from each event that match chooses, and
// whatever that leaves empty unless r says that the user had it so.
func (d *document) unregister(match func(event string) bool, r *receipt) {
	var touched []string
	d.walk(func(event string, list *hujson.Value, i int) {
		if _, ours := ParseCall(commandOf(hookAt(list, i))); ours && match(event) {
			remove(list, i)
			touched = append(touched, event)
		}
	}, func(groups *hujson.Value, g int) {
		if list, _ := member(hookAt(groups, g), "hooks"); isEmpty(list) {
			remove(groups, g)
		}
	})
	tidy := func(parent *hujson.Value, name, key string) {
		if v, i := member(parent, name); v != nil && isEmpty(v) && !r.restore(key, v) {
			if _, closing := slots(v); len(bytes.TrimSpace(*closing)) == 0 {
				remove(parent, i)
			}
		}
	}
	table, _ := member(&d.root, "hooks")
	for _, event := range touched {
		tidy(table, event, "hooks/"+event)
	}
	if len(touched) > 0 {
		if tidy(&d.root, "hooks", "hooks"); isEmpty(&d.root) {
			r.restore("", &d.root)
		}
	}
}
