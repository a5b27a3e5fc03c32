//go:build typecheck

// Typecheck checks the program's types for each GOOS in its arguments. It reads the dependencies from source, which takes
// seconds, where `go vet` and `go build` compile them for minutes.
package main

import (
	"log"
	"os"

	"golang.org/x/tools/go/packages"
)

func main() {
	for _, system := range os.Args[1:] {
		loaded, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax, Env: append(os.Environ(), "GOOS="+system)}, "./...")
		if err != nil {
			log.Fatal(err)
		}
		if packages.PrintErrors(loaded) > 0 {
			log.Fatalf("the program does not compile for %s", system)
		}
	}
}
