package quest

import "strings"

// puzzleWords has the puzzles' words by their length. None repeats a letter.
var puzzleWords = [maxLetters + 1]string{
	3: "OWL FOX SUN JAM OAK SKY TEA ELM FIG HUG MAP JOY CUB DEW IVY PIE GEM HAT YAK NUT",
	4: "LYNX FERN WREN KITE MINT PLUM STAR WISH GLOW LAMB HARP DOVE CAKE SWAN PONY LEAF SONG BOAT HIVE PEAR",
	5: "MAPLE HONEY ACORN ROBIN CLOUD TULIP LEMON PEACH DAISY CHARM MAGIC WHALE FINCH AMBER SMILE QUILT HAZEL COMET",
	6: "MEADOW GARDEN BADGER CANDLE FOREST WALNUT CLOVER PLANET SILVER ORCHID FRIEND CASTLE VIOLET ISLAND WOMBAT SPRING",
	7: "RAINBOW DOLPHIN JOURNEY HARVEST BLANKET JUNIPER APRICOT CRUMPET KINGDOM SPARKLE HOLIDAY LOBSTER CRYSTAL JASMINE",
}

// namesByLetter is three helpful names and then three cursed ones.
type namesByLetter = [helpfulEach + cursedEach]string

// moreCharmNames is like charmNames, for the letters that Word lacks.
var moreCharmNames = ['Z' + 1]namesByLetter{
	'B': {"Bluebell chime", "Buttered bun", "Brave button", "Bent bugle", "Bossy beetle", "Burnt broth"},
	'C': {"Clover crown", "Cosy cardigan", "Comet's crumb", "Cracked cup", "Cold custard", "Creaking clog"},
	'F': {"Firefly lamp", "Feather bed", "Friendly fiddle", "Fog in a flask", "Fussy ferret", "Flat fizz"},
	'G': {"Golden gosling", "Ginger snap", "Glow-worm globe", "Grumpy gargoyle", "Gritty gruel", "Groaning gong"},
	'H': {"Honey drop", "Hero's hat", "Humming harp", "Hiccup horn", "Heavy helmet", "Haunted hanky"},
	'I': {"Ivy garland", "Iced bun", "Inkwell of ideas", "Itchy insole", "Icy draught", "Imp's invoice"},
	'J': {"Jolly jam jar", "Jade pebble", "Juniper tonic", "Jinxed jug", "Jeering jackdaw", "Jammed jigsaw"},
	'K': {"Kindly kettle", "Kingfisher pin", "Knitted scarf", "Knotted lace", "Kicking kipper", "Knave's key"},
	'M': {"Moonlit marble", "Maple muffin", "Merry mandolin", "Mouldy mitten", "Moaning mirror", "Muddy muffler"},
	'O': {"Otter's pebble", "Oat cake", "Opal of dawn", "Ogre's onion", "Oozing oilcan", "Ominous omelette"},
	'P': {"Plum pudding", "Pocket sunrise", "Patchwork quilt", "Prickly pillow", "Pinching boot", "Peevish parrot"},
	'Q': {"Quince jelly", "Quick quill", "Queen's ribbon", "Queasy quiche", "Quarrelling quail", "Quicksand jar"},
	'V': {"Velvet cape", "Violet posy", "Vanilla wafer", "Vexing vase", "Vinegar bun", "Viper's vest"},
	'X': {"Xylophone of joy", "X on a map", "Xebec in a bottle", "Xylophone of woe", "X-ray of a sneeze", "X of thorns"},
	'Y': {"Yellow yo-yo", "Yarn of gold", "Yule log", "Yawning yak", "Yapping yoke", "Yesterday's stew"},
	'Z': {"Zesty lemon", "Zephyr in a jar", "Zebra's zither", "Zigzag ruler", "Zapping zip", "Zombie's sock"},
}

// puzzleCharmNames lists the names for a charm of some letter and effect.
func puzzleCharmNames(letter byte, effect int) []string {
	names := moreCharmNames[letter]
	row := strings.IndexByte(Word, letter)
	if row >= 0 {
		names = charmNames[row]
	}
	if effect < 0 {
		return names[helpfulEach:]
	}
	return names[:helpfulEach]
}
