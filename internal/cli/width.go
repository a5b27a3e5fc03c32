package cli

import (
	"os"
	"strconv"

	"golang.org/x/term"
)

// widthOf returns the columns to wrap the help to: those of COLUMNS or of the terminal, within what is easy to read.
func widthOf(p Process) int {
	const narrowest, usual, widest = 40, 80, 120
	width, _ := strconv.Atoi(p.getenv("COLUMNS"))
	if file, isFile := p.Out.(*os.File); isFile && width <= 0 {
		// What is no terminal has no width.
		width, _, _ = term.GetSize(int(file.Fd()))
	}
	if width <= 0 {
		return usual
	}
	return min(max(width, narrowest), widest)
}
