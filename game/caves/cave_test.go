package caves

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"arcade/game"
)

func TestDugCavesAreSoundAndPinned(t *testing.T) {
	t.Parallel()
	hash := sha256.New()
	chance := game.Chance(1, 1)
	for i := range 1100 {
		cave := Dig(chance, minChests+i%11)
		for chest := range cave.Count {
			cave.Values[chest] = 10 + chest
		}
		text, _ := json.Marshal(cave)
		var back Cave
		if err := json.Unmarshal(text, &back); err != nil || back != cave || cave.Count != minChests+i%11 {
			t.Fatalf("%s came back as %v: %v", text, back, err)
		}
		hash.Write(text)
	}
	if got := fmt.Sprintf("%x", hash.Sum(nil)[:8]); got != "314eec0ea5618b90" {
		t.Errorf("what a seed digs has changed: %s", got)
	}
}

func TestABadCaveIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	const good = `{"chests":[10,-20,30],"neighbours":[[1],[0,2],[1]],"cells":[[0,0],[0,1],[1,1]]}`
	for _, c := range []struct{ old, new, cause string }{
		{"10,-20,30", "10", "2 to 12 chests, not 1"},
		{"10,-20,30", "10,20", "2 chests lie in 3 chambers"},
		{"-20", "0", "not 0"},
		{"-20", "-100", "not -100"},
		{"[1,1]", "[1]", "a row and a column"},
		{"[1,1]", "[3,1]", "side by side"},
		{"[0,0]", "[-1,1]", "outside"},
		{"[[0,0],[0,1],[1,1]]", "[[0,0],[0,1],[0,0]]", "same cell"},
		{"[0,2]", "[0,2,70]", "chamber 70, and there is none"},
		{"[0,2]", "[0]", "does not lead back"},
		{"[0,2],[1]", "[0],[]", "do not join all"},
	} {
		var cave Cave
		err := json.Unmarshal([]byte(strings.Replace(good, c.old, c.new, 1)), &cave)
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s for %s: got %v, want %q", c.new, c.old, err, c.cause)
		}
	}
}
