package lateinit

// Postponed counts each library's packages that were postponed.
func Postponed() map[string]int {
	return map[string]int{
		"mp3": len(mp3.postponed), "nats": len(nats.postponed), "mcp": len(mcp.postponed),
		"openai": len(openAI.postponed), "shell": len(shell.postponed), "env": len(dotEnv.postponed), "yaml": len(yaml.postponed),
		"markdown": len(markdown.postponed),
	}
}
