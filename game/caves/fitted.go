package caves

var fitted = map[int][]habit{}
