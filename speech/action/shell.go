package action

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"ttsq/internal/lateinit"
)

const (
	// maxDepth bounds scripts within scripts, as in ssh host "sh -c '...'".
	maxDepth = 8
	// maxBrackets bounds how deep the parser can be made to recurse, and maxWord what variables can make of one word.
	maxBrackets = 5000
	maxWord     = 64 << 10
)

// A reader collects the steps of a command.
type reader struct {
	steps []step
	// variables has the values that the command itself has assigned so far.
	variables map[string]string
	// expanded counts the bytes that variables have added, which is bounded too.
	expanded int
	depth    int
}

func stepsOf(command string) []step {
	var r reader
	r.read(command, step{})
	return r.steps
}

// read adds the steps of a script. They run where and as whom outer does.
func (r *reader) read(script string, outer step) {
	if r.depth >= maxDepth {
		return
	}
	r.depth++
	defer func() { r.depth-- }()

	file := parse(script)
	if file == nil {
		r.readLoosely(script, outer)
		return
	}
	sources := map[*syntax.Stmt]*step{} // what each statement reads through a pipe
	pipes := map[*syntax.Stmt]*syntax.Stmt{}
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.BinaryCmd:
			if node.Op == syntax.Pipe || node.Op == syntax.PipeAll {
				pipes[lastOfPipeline(node.X)] = node.Y
			}
		case *syntax.Assign:
			r.assign(node)
		case *syntax.WordIter:
			if len(node.Items) == 1 {
				r.set(node.Name.Value, r.text(node.Items[0].Parts))
			}
		case *syntax.Stmt:
			s := r.stepOf(node, outer)
			if source := sources[node]; source != nil {
				s.readFrom(source)
			}
			if next := pipes[node]; next != nil {
				sources[next] = &s
			}
			r.add(s)
		}
		return true
	})
}

// parse returns nil for a script that is PowerShell, is broken, or nests too deeply.
func parse(script string) *syntax.File {
	if strings.Count(script, "(")+strings.Count(script, "{")+strings.Count(script, "|")+strings.Count(script, "&&") > maxBrackets {
		return nil
	}
	lateinit.Shell()
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return nil
	}
	isPowerShell := false
	syntax.Walk(file, func(node syntax.Node) bool {
		if call, ok := node.(*syntax.CallExpr); ok && len(call.Args) > 0 && isCmdlet(call.Args[0].Lit()) {
			isPowerShell = true
		}
		return !isPowerShell
	})
	if isPowerShell {
		return nil
	}
	return file
}

func lastOfPipeline(statement *syntax.Stmt) *syntax.Stmt {
	if pipe, ok := statement.Cmd.(*syntax.BinaryCmd); ok {
		return pipe.Y
	}
	return statement
}

// stepOf returns the program that a statement calls, with its input and output. A loop or the like calls none itself.
func (r *reader) stepOf(statement *syntax.Stmt, outer step) step {
	s := step{host: outer.host, asRoot: outer.asRoot}
	call, isCall := statement.Cmd.(*syntax.CallExpr)
	if !isCall && statement.Cmd != nil {
		return s
	}
	if isCall {
		for _, word := range call.Args {
			s.argv = append(s.argv, r.fields(word)...)
		}
	}
	for _, redirect := range statement.Redirs {
		switch {
		case redirect.Hdoc != nil:
			s.input = r.text(redirect.Hdoc.Parts)
		case redirect.Op == syntax.WordHdoc:
			s.input = r.text(redirect.Word.Parts)
		case (redirect.Op == syntax.RdrOut || redirect.Op == syntax.RdrClob) && redirect.N == nil:
			s.output = r.text(redirect.Word.Parts)
		}
	}
	return s
}

// readFrom connects the step to the one before it in a pipeline.
func (s *step) readFrom(source *step) {
	s.source = source
	switch source.program() {
	case "echo", "printf":
		s.input = strings.Join(source.args().afterFlags(), " ")
	case "cat":
		s.input = source.input
	}
}
