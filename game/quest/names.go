package quest

import (
	"fmt"

	"arcade/tracker"
)

// Word has the letters to collect.
const Word = "WANDERLUST"

const heroName = "Wanderer"

// rivalNames runs from the choosiest rival to the one who takes anything.
var rivalNames = [...]string{"Magpie", "Fennec", "Grub"}

// charmNames has a row for each letter of Word, the helpful charms first.
var charmNames = [len(Word)][helpfulEach + cursedEach]string{
	{"Wishing stone", "Warm mittens", "Wren's whistle", "Wailing walnut", "Wet socks", "Wasp in a locket"},
	{"Amber acorn", "Apple turnover", "Aurora in a jar", "Angry anvil", "Adder's handshake", "Aching tooth"},
	{"Nightingale quill", "Nutmeg bun", "North star pin", "Nettle scarf", "Nagging compass", "Nightmare pillow"},
	{"Dewdrop flask", "Dancing boots", "Dragon's lullaby", "Doleful doorknob", "Damp biscuit", "Dizzy dice"},
	{"Ember of home", "Elderflower fizz", "Endless teapot", "Eel in a hat", "Evil eyebrow", "Echoing sneeze"},
	{"Rainbow ribbon", "Robin's blessing", "Raspberry tart", "Rusty halo", "Rude raven", "Rotten egg timer"},
	{"Lynx whisker", "Lucky lantern", "Lavender cloak", "Leaden slipper", "Leaky chalice", "Lying map"},
	{"Unicorn eyelash", "Uplifting umbrella", "Untiring ukulele", "Unlucky urn", "Upset urchin", "Uphill sandals"},
	{"Sunbeam spoon", "Second breakfast", "Singing shell", "Sulking skull", "Soggy scroll", "Spiteful spindle"},
	{"Tortoise totem", "Toasted teacake", "Tailwind kite", "Tattling toad", "Thorn necklace", "Troll's toenail"},
}

// Label is a charm's letter and effect, as in "W+8".
func Label(charm *tracker.Charm) string { return fmt.Sprintf("%c%+d", charm.Letter, charm.Effect) }
