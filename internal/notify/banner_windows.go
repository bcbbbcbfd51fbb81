package notify

import (
	"context"
	"os/exec"
	"strings"
)

// toast reads a title and a text from stdin, and shows them as text nodes.
const toast = `[Console]::InputEncoding = [Text.Encoding]::UTF8
$manager = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]
$xml = $manager::GetTemplateContent('ToastText02')
foreach ($i in 0, 1) { [void]$xml.GetElementsByTagName('text').Item($i).AppendChild($xml.CreateTextNode([Console]::In.ReadLine())) }
$app = '{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\WindowsPowerShell\v1.0\powershell.exe'
$manager::CreateToastNotifier($app).Show([Windows.UI.Notifications.ToastNotification]::new($xml))`

// Banner shows a desktop notification.
func Banner(ctx context.Context, m Message) error {
	cmd := exec.CommandContext(ctx, "powershell", "-NoProfile", "-NonInteractive", "-Command", toast)
	cmd.Stdin = strings.NewReader(m.Title + "\n" + m.body() + "\n")
	return cmd.Run()
}
