package syntax

// Quote cites a piece of a file, cut short if it is long.
func Quote(text string) string { return "`" + Shorten(text, 40) + "`" }

// Shorten ends a text with … after so many characters, if it has more.
func Shorten(text string, most int) string {
	count := 0
	for i := range text {
		if count == most {
			return text[:i] + "…"
		}
		count++
	}
	return text
}
