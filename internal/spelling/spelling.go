// Package spelling writes counts and times for people, and finds what a misspelt word was meant to be.
package spelling

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// Nearest returns the choice that is spelled most like a word, or "" if none is alike.
func Nearest(written string, choices []string) (nearest string) {
	for _, choice := range choices {
		if Alike(written, choice) && (nearest == "" || Distance(written, choice) < Distance(written, nearest)) {
			nearest = choice
		}
	}
	return nearest
}

// Alike allows one slip in a short word, and up to three in a long one.
func Alike(written, known string) bool {
	return Distance(written, known) <= min(3, 1+len(written)/6)
}

// Distance counts the letters to add, drop, change or swap with a neighbour to turn a into b. Case is free.
func Distance(a, b string) int {
	a, b = strings.ToLower(a), strings.ToLower(b)
	edits := make([][]int, len(a)+1)
	for i := range edits {
		edits[i] = make([]int, len(b)+1)
		for j := range edits[i] {
			switch {
			case i == 0 || j == 0:
				edits[i][j] = i + j
			case a[i-1] == b[j-1]:
				edits[i][j] = edits[i-1][j-1]
			default:
				edits[i][j] = 1 + min(edits[i-1][j], edits[i][j-1], edits[i-1][j-1])
				if swapped := i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]; swapped {
					edits[i][j] = min(edits[i][j], 1+edits[i-2][j-2])
				}
			}
		}
	}
	return edits[len(a)][len(b)]
}

// Seconds is a duration as the reports give it.
func Seconds(d time.Duration) float64 { return math.Round(d.Seconds()*10) / 10 }

// Count spells a number of things, such as "1 pod" or "3 pods".
func Count[N int | int32 | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// List joins the first names, and counts the rest.
func List(names []string, most int) string {
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
