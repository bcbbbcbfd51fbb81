package openai

import (
	"context"
	"errors"

	sdk "github.com/sashabaranov/go-openai"

	"ttsq/internal/lateinit"
	"ttsq/providers"
)

// chat summarises through chat completions.
type chat struct{ providers.Setup }

// Complete asks with reasoning off, which would take longer than the listener waits, unless the model cannot be told so.
func (c chat) Complete(ctx context.Context, instructions, input string) (string, error) {
	request := sdk.ChatCompletionRequest{
		Model:               c.Values[chatModel],
		MaxCompletionTokens: providers.AnswerTokens,
		ReasoningEffort:     sdk.ReasoningEffortNone,
		Messages: []sdk.ChatCompletionMessage{
			{Role: sdk.ChatMessageRoleSystem, Content: instructions},
			{Role: sdk.ChatMessageRoleUser, Content: input},
		},
	}
	resp, err := client(c.Setup).CreateChatCompletion(ctx, request)
	if objectsToEffort(err) {
		request.ReasoningEffort = ""
		resp, err = client(c.Setup).CreateChatCompletion(ctx, request)
	}
	switch {
	case err != nil:
		return "", err
	case len(resp.Choices) == 0:
		return "", providers.Fail(providers.BadAnswer, "it was empty")
	case resp.Choices[0].FinishReason == sdk.FinishReasonLength:
		return "", providers.Fail(providers.Unusable, "it was cut off")
	}
	return resp.Choices[0].Message.Content, nil
}

func objectsToEffort(err error) bool {
	lateinit.OpenAI()
	return providers.ObjectsTo(err, "reasoning", "think") || errors.Is(err, sdk.ErrReasoningEffortUnsupported)
}
