package main

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"ttsq/internal/hint"
	"ttsq/internal/lateinit"
	"ttsq/internal/submit"
	"ttsq/queue"
)

type sayInput struct {
	Text     string `json:"text" jsonschema:"what to say: a sentence or two of plain words, with no code, URLs or Markdown"`
	Priority string `json:"priority,omitempty" jsonschema:"urgent, normal (the default) or low"`
	Wait     bool   `json:"wait,omitempty" jsonschema:"return only when it has been heard"`
}

func mcpCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "mcp",
		Short: "Serve a say tool over MCP on stdio",
		Example: `  claude mcp add ttsq -- ttsq mcp
  codex mcp add ttsq -- ttsq mcp`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			lateinit.MCP()
			server := mcp.NewServer(&mcp.Implementation{Name: "ttsq", Version: buildVersion()}, nil)
			mcp.AddTool(server, &mcp.Tool{
				Name:        "say",
				Description: "Speak a short message aloud to the user, in its turn behind other announcements.",
			}, func(ctx context.Context, _ *mcp.CallToolRequest, in sayInput) (*mcp.CallToolResult, any, error) {
				answer, err := sayTool(ctx, in)
				if err != nil {
					return nil, nil, errors.New(hint.Sentence(err))
				}
				return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: answer}}}, nil, nil
			})
			if err := server.Run(cmd.Context(), &mcp.StdioTransport{}); !errors.Is(err, io.EOF) {
				return err
			}
			return nil
		},
	}
}

// sayTool reads the settings for each call, since the server may run for days.
func sayTool(ctx context.Context, in sayInput) (string, error) {
	priority, err := queue.ParsePriority(cmp.Or(in.Priority, "normal"))
	if err != nil {
		return "", err
	}
	c, err := load()
	if err != nil {
		return "", err
	}
	e, err := submit.Words(c, "say", in.Text, priority)
	if err != nil {
		return "", err
	}
	e.Agent = "mcp"
	if in.Wait {
		return "Spoken.", submit.SayAndWait(ctx, c, e)
	}
	warning, err := submit.Say(c, e)
	if warning != nil {
		return "Queued, but " + warning.Error() + ".", err
	}
	return "Queued.", err
}
