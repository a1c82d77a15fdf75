package hall

import (
	"fmt"

	"arcade/game"
	"arcade/game/live"
)

// A visit has at most one notice. It is worked out from the state of the hall after each change,
// and replaces the one before, so it never describes a duel or an invitation that is gone.

// Listen registers a function that shows the visit's notices, and calls it with the current one. It
// is called with the hall locked, so it must not block. Only a visit with screens can be invited.
func (v *Visitor) Listen(notify func(live.Notice), hasScreens bool) {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	v.notify, v.hasScreens = notify, hasScreens
	v.updateNotice()
	v.hall.notifyAll()
}

// TakeNews returns news that no listener has received, such as a result that the player missed, or "".
func (v *Visitor) TakeNews() string {
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	if !v.unreadNews {
		return ""
	}
	v.unreadNews = false
	return v.news
}

// ExitNotice returns what to print when the visit's command has finished, or "".
func (v *Visitor) ExitNotice() string {
	if news := v.TakeNews(); news != "" {
		return news
	}
	v.hall.mutex.Lock()
	defer v.hall.mutex.Unlock()
	own := v.hall.seatOf(v.person)
	if own == nil || v.person.guest() && own.duel.room == "" { // such a guest has no way back
		return ""
	}
	return own.status() + " " + own.howToReconnect()
}

func (p *person) updateNotices() {
	for _, v := range p.visits {
		v.updateNotice()
	}
}

func (v *Visitor) updateNotice() {
	if v.notify == nil || v.left {
		return
	}
	notice := v.currentNotice()
	switch {
	case notice.Text == "" && v.unreadNews:
		v.unreadNews, v.lastNotice = false, live.Notice{}
		v.notify(live.Notice{Text: v.news, Redundant: v.hall.subscribers[v]})
	case notice != v.lastNotice:
		v.lastNotice = notice
		v.notify(notice)
		signal(v.wake) // ahead of notifyAll's round, in case the hall is on the screen
	}
}

func (v *Visitor) currentNotice() live.Notice {
	inHall := v.hall.subscribers[v]
	if own := v.hall.seatOf(v.person); own != nil {
		notice := live.Notice{Text: own.status(), Bell: !own.duel.started && own.empty()}
		switch {
		case inHall || v.isPlaying(own.duel):
			notice.Redundant = true
		case v.hasScreens:
			notice.Text += " Go to the Hall now."
		default:
			notice.Text += " " + own.howToReconnect()
		}
		return notice
	}
	for _, requester := range v.hall.waiting {
		if requester.request.With == v.person.id && !requester.quietInvitation && v.hasScreens {
			return live.Notice{Text: requester.person.Name + " invites you to a duel, in the Hall.", Redundant: inHall}
		}
	}
	for _, table := range v.tables {
		if !table.isSpectator() && table.seat.opponent().wantsRematch {
			return live.Notice{Text: table.seat.opponent().person.Name + " wants a rematch.", Redundant: true}
		}
	}
	return live.Notice{}
}

// status describes a game in progress to the player in this seat.
func (s *seat) status() string {
	d, opponent := s.duel, s.opponent()
	name := opponent.person.Name
	switch {
	case !d.started && s.empty():
		return name + " is ready to duel."
	case !d.started:
		return name + " has a minute to sit down."
	case s.clockRunning():
		return "Your duel with " + name + " is still on, and your clock is running."
	case opponent.empty():
		return "Your duel with " + name + " is still on, and " + name + " is away."
	}
	return "Your duel with " + name + " is still on, and " + name + " is to move."
}

func (s *seat) howToReconnect() string {
	if s.duel.room != "" {
		return fmt.Sprintf("To join it, connect with: duel --room %q", s.duel.room)
	}
	return "To join it, connect with ssh -t and no command."
}

// setNews sets the sentence on the hall's screen, and shows it once as a notice.
func (v *Visitor) setNews(news string) {
	v.news, v.unreadNews = news, true
	signal(v.wake)
	v.updateNotice()
}

// announceEnd tells both players how a game ended, wherever they are. A player who is not
// connected is told at their next visit. A result must have been saved first.
func (d *liveDuel) announceEnd() {
	for _, s := range d.seats {
		news := s.endNews()
		if len(s.person.visits) == 0 {
			s.person.missedNews = news
		}
		for _, v := range s.person.visits {
			if !v.isPlaying(d) {
				v.setNews(news)
			} else if v.notify != nil {
				v.lastNotice = live.Notice{}
				v.notify(live.Notice{Text: news, Redundant: true})
			}
		}
	}
}

var endings = map[game.Outcome]string{game.Won: "You won your duel with %s.", game.Tied: "You tied with %s.", game.Lost: "You lost your duel with %s."}

func (s *seat) endNews() string {
	d, format := s.duel, "Your duel with %s was called off."
	if !d.void() {
		format = endings[d.outcome(s.side)]
	}
	news := fmt.Sprintf(format, s.opponent().person.Name)
	if d.ending != nil {
		news += " " + d.endReason(s)
	}
	return news
}
