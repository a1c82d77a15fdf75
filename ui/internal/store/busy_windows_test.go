package store

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestASaveWaitsForAnOpenFile(t *testing.T) {
	folder := t.TempDir()
	warn := func(message string) { t.Error(message) }
	s := Open(t.Context(), folder, nil, warn)
	s.SaveHint("toy", 1)
	s.Flush()
	reader, err := os.Open(filepath.Join(folder, settingsPath))
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(100*time.Millisecond, func() { _ = reader.Close() })
	s.SaveHint("toy", 2)
	s.Flush()
	if level, _ := Open(t.Context(), folder, nil, warn).Hint("toy"); level != 2 {
		t.Errorf("the level is %d", level)
	}
}
