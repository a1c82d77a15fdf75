package replay

import (
	"sync"

	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// previewTimeline is shared by all visitors, since drawing only reads it.
var previewTimeline = sync.OnceValue(func() *tracker.Timeline {
	file, _ := exampleFiles.Open("examples/" + examples[0].name)
	timeline, _ := tracker.Load(file, tracker.Options{At: 19}) // the tests load every example
	return timeline
})

// Preview draws a moment of an example for the menu.
func Preview(c kit.Canvas) {
	timeline := previewTimeline()
	var camera worldmap.Camera
	camera.Resize(c.W, c.H)
	camera.Jump(timeline.World.Players[0].At)
	camera.Draw(c, worldmap.Scene{Timeline: timeline, Linger: 1, Border: kit.Line})
}
