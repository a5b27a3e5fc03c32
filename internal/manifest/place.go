package manifest

// place mirrors a decoded value with the line of each part.
type place struct {
	line int
	// fields is set for a map, and items for a list. Both are nil where the lines are not known.
	fields map[string]place
	items  []place
}

func (p place) item(i int) place {
	if i >= len(p.items) {
		return place{}
	}
	return p.items[i]
}
