package kit

import "github.com/charmbracelet/bubbles/help"

// This file keeps names that were released, and that the arcade itself no longer uses.

// Do is the released name of OnPress.
func (k Key) Do(act func()) Key { return k.OnPress(act) }

// With is the released name of OnKey.
func (k Key) With(act func(pressed string)) Key { return k.OnKey(act) }

// Step is the released name of OnDirection.
func (k Key) Step(act func(by int)) Key { return k.OnDirection(act) }

// Go is the released name of Navigate.
func (k Key) Go(act func() Next) Key { return k.Navigate(act) }

// GoWith is the released name of NavigateByKey.
func (k Key) GoWith(act func(pressed string) Next) Key { return k.NavigateByKey(act) }

// Then is the released name of FollowedBy.
func (k Key) Then(act func() Next) Key { return k.FollowedBy(act) }

// Unless is the released name of SkippedWhen.
func (k Key) Unless(act func() bool) Key { return k.SkippedWhen(act) }

// Help is the bubble that draws a line of keys in the terminal's own escape codes.
func (t *Theme) Help() help.Model {
	return help.Model{ShortSeparator: " · ", Styles: help.Styles{
		ShortKey: t.lipgloss(Accent.Bold()), ShortDesc: t.lipgloss(Muted), ShortSeparator: t.lipgloss(Line),
	}}
}
