package terminal

import (
	"sync/atomic"

	"github.com/charmbracelet/x/ansi"

	"arcade/screens/kit"
	"arcade/ui/internal/input"
)

var reportingModes = map[kit.MouseNeeds]ansi.Mode{
	kit.Clicks: ansi.ModeMouseNormal, kit.Drags: ansi.ModeMouseButtonEvent, kit.Hovers: ansi.ModeMouseAnyEvent,
}

// mouseModes has the terminal report no more of the mouse than the screen needs.
type mouseModes struct {
	wanted    bool
	reporting kit.MouseNeeds
	// wheelSentArrows is what the terminal did with the wheel before the arcade began.
	wheelSentArrows atomic.Bool
}

// enter stops a terminal that reports nothing from turning the wheel into arrow
// keys, which would walk the hero to his death.
func (m *mouseModes) enter(canAsk bool) string {
	m.reporting = kit.NoMouse // the next frame sets it again
	if m.wanted {
		return ""
	}
	if !canAsk { // this is Windows, whose terminals do send arrows
		m.wheelSentArrows.Store(true)
		return ansi.ResetMode(input.AlternateScroll)
	}
	return ansi.RequestMode(input.AlternateScroll) + ansi.ResetMode(input.AlternateScroll)
}

func (m *mouseModes) restoreWheel() string {
	if m.wheelSentArrows.Load() {
		return ansi.SetMode(input.AlternateScroll)
	}
	return ""
}

// report gives the codes that change what is reported.
func (m *mouseModes) report(needs kit.MouseNeeds) string {
	if !m.wanted || needs == m.reporting && needs != kit.NoMouse {
		return ""
	}
	old := m.reporting
	m.reporting = needs
	if needs == kit.NoMouse {
		return ansi.ResetModeMouseAnyEvent + ansi.ResetModeMouseButtonEvent + ansi.ResetModeMouseNormal + ansi.ResetModeMouseExtSgr
	}
	codes := ansi.SetModeMouseExtSgr
	if old != kit.NoMouse {
		codes = ansi.ResetMode(reportingModes[old])
	}
	// A terminal that lacks the fuller modes still reports clicks.
	codes += ansi.SetModeMouseNormal
	if needs != kit.Clicks {
		codes += ansi.SetMode(reportingModes[needs])
	}
	return codes
}
