package terminal

import (
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/colorprofile"

	"arcade/screens/kit"
	"arcade/ui/internal/router"
)

// bellScreen is a blank screen that rings the bell when b is pressed.
type bellScreen struct{ kit.Page }

func (*bellScreen) Keys() []kit.Key {
	ring := kit.Bind("b", "b", "bell").Navigate(func() kit.Next { return kit.Next{Bell: true} })
	return []kit.Key{ring.FollowedBy(func() kit.Next { return kit.Next{} })}
}

// fakeClient is the far end of a Remote. It must be used inside synctest.Test.
type fakeClient struct {
	io.Reader
	keys   io.Writer
	inputs atomic.Int32

	mutex  sync.Mutex
	output strings.Builder
}

func connect(t *testing.T) *fakeClient {
	reader, keys := io.Pipe()
	client := &fakeClient{Reader: reader, keys: keys}
	device := NewRemote(client, 80, 24)
	device.OnInput = func() { client.inputs.Add(1) }
	options := router.Options{Theme: kit.NewTheme(colorprofile.ASCII, false), Notices: router.NewNotices(), Now: time.Now}
	screen := &bellScreen{kit.Page{Text: func(int) [][]kit.Span { return nil }}}
	ended := make(chan error)
	go func() { ended <- Run(device, router.New(options, screen), nil) }()
	t.Cleanup(func() {
		_ = keys.Close()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	return client
}

func (c *fakeClient) Write(bytes []byte) (int, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.output.Write(bytes)
}

// send returns once the program has handled the input and painted the result.
func (c *fakeClient) send(input string) {
	_, _ = io.WriteString(c.keys, input)
	synctest.Wait()
}

func (c *fakeClient) bells() int {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return strings.Count(c.output.String(), "\a")
}

func TestOnlyAPersonsInputIsReported(t *testing.T) {
	for sent, want := range map[string]int32{
		"x":                                  1,
		"\x1b[<0;5;3M":                       1, // a click
		"\x1b[200~text\x1b[201~":             1,
		"\x1b[?62c\x1b[?1007;1$y":            0,
		"\x1b]11;rgb:00/00/00\a\x1b[?997;1n": 0,
	} {
		synctest.Test(t, func(t *testing.T) {
			client := connect(t)
			client.send(sent)
			if got := client.inputs.Load(); got != want {
				t.Errorf("%q was reported %d times, want %d", sent, got, want)
			}
		})
	}
}

func TestTheBellRingsOnceForEachRequest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client := connect(t)
		for _, step := range []struct {
			key   string
			bells int
		}{{"x", 0}, {"b", 1}, {"\x0c", 1}, {"b", 2}} { // Ctrl+L repaints
			client.send(step.key)
			if got := client.bells(); got != step.bells {
				t.Fatalf("%d bells after %q, want %d", got, step.key, step.bells)
			}
		}
	})
}
