// Package names has the names of the players and the charms.
package names

// Word is the word of the classic quest.
const Word = "WANDERLUST"

// Hero is the player's name in a tracker file.
const Hero = "Wanderer"

// Rivals lists the rivals, from the choosiest to the one who takes anything.
var Rivals = [...]string{"Magpie", "Fennec", "Grub"}

// Charms returns the three names that a charm with this letter and effect can have.
func Charms(letter byte, effect int) []string {
	if effect < 0 {
		return byLetter[letter][3:]
	}
	return byLetter[letter][:3]
}

// byLetter has three helpful names and then three cursed ones for each letter.
var byLetter = ['Z' + 1][6]string{
	'A': {"Amber acorn", "Apple turnover", "Aurora in a jar", "Angry anvil", "Adder's handshake", "Aching tooth"},
	'B': {"Bluebell chime", "Buttered bun", "Brave button", "Bent bugle", "Bossy beetle", "Burnt broth"},
	'C': {"Clover crown", "Cosy cardigan", "Comet's crumb", "Cracked cup", "Cold custard", "Creaking clog"},
	'D': {"Dewdrop flask", "Dancing boots", "Dragon's lullaby", "Doleful doorknob", "Damp biscuit", "Dizzy dice"},
	'E': {"Ember of home", "Elderflower fizz", "Endless teapot", "Eel in a hat", "Evil eyebrow", "Echoing sneeze"},
	'F': {"Firefly lamp", "Feather bed", "Friendly fiddle", "Fog in a flask", "Fussy ferret", "Flat fizz"},
	'G': {"Golden gosling", "Ginger snap", "Glow-worm globe", "Grumpy gargoyle", "Gritty gruel", "Groaning gong"},
	'H': {"Honey drop", "Hero's hat", "Humming harp", "Hiccup horn", "Heavy helmet", "Haunted hanky"},
	'I': {"Ivy garland", "Iced bun", "Inkwell of ideas", "Itchy insole", "Icy draught", "Imp's invoice"},
	'J': {"Jolly jam jar", "Jade pebble", "Juniper tonic", "Jinxed jug", "Jeering jackdaw", "Jammed jigsaw"},
	'K': {"Kindly kettle", "Kingfisher pin", "Knitted scarf", "Knotted lace", "Kicking kipper", "Knave's key"},
	'L': {"Lynx whisker", "Lucky lantern", "Lavender cloak", "Leaden slipper", "Leaky chalice", "Lying map"},
	'M': {"Moonlit marble", "Maple muffin", "Merry mandolin", "Mouldy mitten", "Moaning mirror", "Muddy muffler"},
	'N': {"Nightingale quill", "Nutmeg bun", "North star pin", "Nettle scarf", "Nagging compass", "Nightmare pillow"},
	'O': {"Otter's pebble", "Oat cake", "Opal of dawn", "Ogre's onion", "Oozing oilcan", "Ominous omelette"},
	'P': {"Plum pudding", "Pocket sunrise", "Patchwork quilt", "Prickly pillow", "Pinching boot", "Peevish parrot"},
	'Q': {"Quince jelly", "Quick quill", "Queen's ribbon", "Queasy quiche", "Quarrelling quail", "Quicksand jar"},
	'R': {"Rainbow ribbon", "Robin's blessing", "Raspberry tart", "Rusty halo", "Rude raven", "Rotten egg timer"},
	'S': {"Sunbeam spoon", "Second breakfast", "Singing shell", "Sulking skull", "Soggy scroll", "Spiteful spindle"},
	'T': {"Tortoise totem", "Toasted teacake", "Tailwind kite", "Tattling toad", "Thorn necklace", "Troll's toenail"},
	'U': {"Unicorn eyelash", "Uplifting umbrella", "Untiring ukulele", "Unlucky urn", "Upset urchin", "Uphill sandals"},
	'V': {"Velvet cape", "Violet posy", "Vanilla wafer", "Vexing vase", "Vinegar bun", "Viper's vest"},
	'W': {"Wishing stone", "Warm mittens", "Wren's whistle", "Wailing walnut", "Wet socks", "Wasp in a locket"},
	'X': {"Xylophone of joy", "X on a map", "Xebec in a bottle", "Xylophone of woe", "X-ray of a sneeze", "X of thorns"},
	'Y': {"Yellow yo-yo", "Yarn of gold", "Yule log", "Yawning yak", "Yapping yoke", "Yesterday's stew"},
	'Z': {"Zesty lemon", "Zephyr in a jar", "Zebra's zither", "Zigzag ruler", "Zapping zip", "Zombie's sock"},
}
