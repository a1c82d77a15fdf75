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

// mouseModes enables only the mouse reports that the current screen needs.
type mouseModes struct {
	enabled   bool
	reporting kit.MouseNeeds
	// wheelSentArrows records that alternate scroll mode was on at the start, and must be restored.
	wheelSentArrows atomic.Bool
}

// enter returns the codes to write on entering the screen. With the mouse disabled, they turn
// off alternate scroll mode, in which the wheel sends arrow keys and so would play moves.
func (m *mouseModes) enter(canQuery bool) string {
	m.reporting = kit.NoMouse // the next frame sets it again
	if m.enabled {
		return ""
	}
	if !canQuery { // Windows, where the mode is on by default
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

// setReporting returns the codes that switch to the given level of reporting.
func (m *mouseModes) setReporting(needs kit.MouseNeeds) string {
	if !m.enabled || needs == m.reporting && needs != kit.NoMouse {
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
	// Normal mode is always set, so that a terminal without the others still reports clicks.
	codes += ansi.SetModeMouseNormal
	if needs != kit.Clicks {
		codes += ansi.SetMode(reportingModes[needs])
	}
	return codes
}
