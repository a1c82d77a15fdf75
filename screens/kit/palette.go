package kit

// shade is a role's colour at each colour depth. The 256- and 16-colour values are picked
// individually, because converting them would lose contrast. An empty value means the
// terminal's default.
type shade struct{ hex, ansi256, ansi16 string }

// The 256 colours include no dark brown or dark amber: the nearest are olive (58) and maroon
// (52). So dark wood is a lighter brown there, and torchlight on a dark background fades to grey.
var palette = [heat]struct{ dark, light shade }{
	Muted:  {shade{"#9ba1b5", "248", "7"}, shade{"#5b6072", "240", ""}},
	Accent: {shade{"#b79cff", "147", "14"}, shade{"#6535d6", "56", "4"}},
	Gold:   {shade{"#ffc94d", "221", "11"}, shade{"#855a00", "94", ""}},
	Good:   {shade{"#6fdc8c", "114", "10"}, shade{"#136c33", "22", "4"}},
	Bad:    {shade{"#ff7d7d", "210", "9"}, shade{"#b81f2d", "124", "1"}},
	Cold:   {shade{"#6cb8ff", "75", "12"}, shade{"#1259b8", "25", "4"}},
	Warm:   {shade{"#ff9d57", "215", "9"}, shade{"#a64200", "124", "1"}},
	Teal:   {shade{"#55d9d0", "80", "14"}, shade{"#056a6a", "23", "4"}},
	Pink:   {shade{"#ff8fc7", "212", "13"}, shade{"#ad1d6d", "125", "5"}},

	Line:   {shade{"#4a4f66", "239", "8"}, shade{"#b9bdcc", "250", "8"}},
	Panel:  {shade{"#20222e", "235", ""}, shade{"#f1f1f8", "255", ""}},
	Meadow: {shade{"#1a2820", "235", ""}, shade{"#f0f7e6", "231", ""}},
	Forest: {shade{"#131f19", "234", ""}, shade{"#e0eed6", "194", ""}},
	Leaf:   {shade{"#31523c", "22", "8"}, shade{"#aecba2", "151", "7"}},

	Paper:     {shade{"#f6f1e4", "255", ""}, shade{"#faf5e6", "230", ""}},
	PaperEdge: {shade{"#aaa393", "247", "8"}, shade{"#aaa393", "247", "8"}},
	Ink:       {shade{"#1d1d28", "234", ""}, shade{"#1d1d28", "234", ""}},
	RedInk:    {shade{"#c2182b", "124", "9"}, shade{"#c2182b", "124", "1"}},
	CardBack:  {shade{"#4b34a8", "61", "12"}, shade{"#4b34a8", "61", "4"}},
	Wood:      {shade{"#a0602c", "130", "3"}, shade{"#a8652d", "130", "3"}},
	DarkWood:  {shade{"#5f3518", "94", "3"}, shade{"#6b3c1b", "94", "3"}},
	Brass:     {shade{"#f2b93b", "220", "11"}, shade{"#e3a622", "214", "3"}},
	Cream:     {shade{"#fff3d6", "230", ""}, shade{"#f7e9c8", "230", ""}},
	Fur:       {shade{"#dd9f4f", "179", "3"}, shade{"#cf8f3c", "179", "3"}},
	GreyFur:   {shade{"#c9a3bd", "182", "13"}, shade{"#b98aab", "139", "5"}},

	Sky:       {shade{"#1b1d3a", "17", ""}, shade{"#d9ecff", "195", ""}},
	Haze:      {shade{"#2f3160", "60", "8"}, shade{"#b5cdee", "153", "7"}},
	Grass:     {shade{"#24482f", "22", "2"}, shade{"#bfe0a0", "150", "2"}},
	Tuft:      {shade{"#2a5236", "22", "2"}, shade{"#b4d993", "150", "2"}},
	Bush:      {shade{"#3f9450", "28", "2"}, shade{"#4f9d52", "71", "2"}},
	Stone:     {shade{"#7b8097", "103", "7"}, shade{"#a3a6b8", "146", "8"}},
	DarkStone: {shade{"#4d5168", "240", "8"}, shade{"#777b92", "103", "8"}},
	Tile:      {shade{"#38313c", "236", "8"}, shade{"#ede3d2", "254", "7"}},
	Flagstone: {shade{"#403845", "237", "8"}, shade{"#e4d8c3", "253", "7"}},
	Sand:      {shade{"#a58a5a", "137", "3"}, shade{"#f3e3b4", "223", "3"}},
	Water:     {shade{"#1f4f94", "25", "4"}, shade{"#7db8f0", "111", "4"}},
	Ripple:    {shade{"#3a74c4", "32", "12"}, shade{"#b2d8fb", "153", "4"}},

	Crack:      {shade{"#1b1b27", "234", "8"}, shade{"#c2bdc8", "250", "8"}},
	Rock:       {shade{"#252635", "235", "8"}, shade{"#d3cfd8", "252", "8"}},
	PaleRock:   {shade{"#2d2f41", "236", "8"}, shade{"#dedbe2", "253", "8"}},
	LitRock:    {shade{"#413a49", "237", "8"}, shade{"#9c8d82", "137", "8"}},
	Gloom:      {shade{"#0b0b12", "232", ""}, shade{"#b3aebf", "249", ""}},
	Dusk:       {shade{"#3f2e1b", "238", ""}, shade{"#f3d08c", "222", ""}},
	Glow:       {shade{"#59431f", "240", ""}, shade{"#fbe3ae", "223", ""}},
	Blaze:      {shade{"#786024", "95", ""}, shade{"#fff5d6", "230", ""}},
	AccentGlow: {shade{"#473a85", "60", ""}, shade{"#ddd0ff", "189", ""}},
	PinkGlow:   {shade{"#6e2c4f", "53", ""}, shade{"#ffcfe5", "225", ""}},
	CurseGlow:  {shade{"#1f4a35", "22", ""}, shade{"#c4e8b5", "151", ""}},
	Curse:      {shade{"#5b3a86", "54", "5"}, shade{"#5b3a86", "54", "5"}},
	DarkCurse:  {shade{"#1c1029", "233", "5"}, shade{"#241535", "233", "5"}},
	Venom:      {shade{"#9dff57", "155", "10"}, shade{"#8fe84a", "155", "2"}},
}
