package proc

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Positions in /proc/PID/stat, counted after the command's name.
const stateField, parentField, startField = 0, 1, 19

func stat(pid int) []string {
	data, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	text := string(data)
	fields := strings.Fields(text[strings.LastIndexByte(text, ')')+1:])
	if len(fields) <= startField || fields[stateField] == "Z" {
		return nil
	}
	return fields
}

func started(pid int) (string, bool) {
	fields := stat(pid)
	if fields == nil {
		return "", false
	}
	return fields[startField], true
}

func space() string {
	link, _ := os.Readlink("/proc/self/ns/pid")
	return link
}

// Ancestor finds a near ancestor that runs the named program, directly or as
// an interpreter's script.
func Ancestor(program string) Process {
	pid := os.Getppid()
	for range 3 {
		line, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/cmdline")
		for arg := range strings.SplitSeq(string(line), "\x00") {
			if strings.HasPrefix(arg, "-") {
				continue
			}
			if name := strings.TrimSuffix(filepath.Base(arg), ".js"); name == program {
				return Find(pid)
			} else if name != "node" {
				break
			}
		}
		fields := stat(pid)
		if fields == nil {
			break
		}
		pid, _ = strconv.Atoi(fields[parentField])
	}
	return Process{}
}
