package quest

// BeginClassic lets the tests start a classic quest on a map of their own.
var BeginClassic = beginClassic
