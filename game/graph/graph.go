// Package graph has the small graphs that the games are played on, and the caves that
// lay such a graph out on a grid.
package graph

// MaxNodes is the size of the largest graph: a cave that fills its grid.
const MaxNodes = Rows * Columns

// Graph is an undirected graph whose nodes are numbered from 0 to Count-1.
type Graph struct {
	Count int
	// Tunnels holds the neighbours of each node.
	Tunnels [MaxNodes]Set
}

// Nodes returns the set of all nodes.
func (g *Graph) Nodes() Set { return Only(g.Count) - 1 }

// Join makes two nodes neighbours.
func (g *Graph) Join(a, b int) {
	g.Tunnels[a] |= Only(b)
	g.Tunnels[b] |= Only(a)
}

// Around returns every neighbour of some nodes.
func (g *Graph) Around(nodes Set) (neighbours Set) {
	for node := range nodes.All() {
		neighbours |= g.Tunnels[node]
	}
	return neighbours
}

// Component returns the nodes that can be reached from one without leaving a set.
func (g *Graph) Component(within Set, node int) Set {
	reached := Only(node)
	for {
		further := reached | g.Around(reached)&within
		if further == reached {
			return reached
		}
		reached = further
	}
}

// DeadEnds returns the nodes of a set that have exactly one neighbour in it.
func (g *Graph) DeadEnds(within Set) (ends Set) {
	for node := range within.All() {
		if (g.Tunnels[node] & within).Size() == 1 {
			ends |= Only(node)
		}
	}
	return ends
}

// Distances returns the length of the shortest path from one node to each of the others.
// It is 0 for a node that cannot be reached.
func (g *Graph) Distances(from int) (distances [MaxNodes]int) {
	seen, frontier := Only(from), Only(from)
	for distance := 1; frontier != 0; distance++ {
		frontier = g.Around(frontier) &^ seen
		seen |= frontier
		for node := range frontier.All() {
			distances[node] = distance
		}
	}
	return distances
}

// Path returns a shortest path between two connected nodes, with both ends.
func (g *Graph) Path(from, to int) []int {
	distances, path := g.Distances(to), []int{from}
	for left := distances[from]; left > 0; left-- {
		for next := range g.Tunnels[path[len(path)-1]].All() {
			if distances[next] == left-1 {
				path = append(path, next)
				break
			}
		}
	}
	return path
}
