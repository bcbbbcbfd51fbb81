package player

import (
	"bufio"
	"errors"
	"net"
	"time"

	"ttsq/internal/relay"
	"ttsq/internal/store"
	"ttsq/queue"
)

// accept serves the player's socket until it is closed.
func (p *player) accept() {
	for {
		conn, err := p.seat.Listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil { // out of descriptors, for now
			time.Sleep(50 * time.Millisecond)
			continue
		}
		go p.serve(conn)
	}
}

func (p *player) serve(conn net.Conn) {
	_ = conn.SetReadDeadline(time.Now().Add(2 * time.Second))
	in := bufio.NewReader(conn)
	var m queue.Message
	if line, err := in.ReadBytes('\n'); err == nil {
		_ = store.Decode(line, &m)
	}
	if m.Relay {
		link := relay.NewLink(conn, in, p.queue.Origin())
		p.call(func() { p.attach(link) })
		<-link.Done
		p.call(func() { p.detach(link) })
		return
	}
	_ = conn.Close()
	p.studio.keyring.add(m.Keys)
	p.call(func() {
		if m.Skip {
			p.machine.Skip("you skipped it")
		}
	})
}
