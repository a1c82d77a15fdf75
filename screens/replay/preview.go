package replay

import (
	"arcade/screens/kit"
	"arcade/screens/worldmap"
	"arcade/tracker"
)

// Preview draws a moment of an example for the menu.
func Preview(c kit.Canvas) {
	file, _ := exampleFiles.Open("examples/" + examples[0].name)
	timeline, _ := tracker.Load(file, tracker.Options{At: 19}) // the tests load every example
	var camera worldmap.Camera
	camera.Resize(c.W, c.H)
	camera.Jump(timeline.World.Players[0].At)
	camera.Draw(c, worldmap.Scene{Timeline: timeline, Linger: 1, Border: kit.Line})
}
