package patterns

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/coroot/logparser"
)

// loggedError is one error of a log, which may have many lines.
type loggedError struct {
	// gist is the part that tells it from others, and shown the part that a person needs.
	gist, shown string
	isGrave     bool
}

var (
	// levelField is a level that is stated as one, wherever in the line.
	levelField = regexp.MustCompile(`\b(?:level|lvl|severity)="?(\w+)`)
	// levelMark matches a word for an error where logs put their level. logparser takes it anywhere among the first words.
	levelMark = regexp.MustCompile(`^[EF]\d{4} |\b(ERR|ERRO|ERROR|FTL|FATA|FATAL|CRIT|CRITICAL|ALERT|EMERG|EMERGENCY)\b|` +
		`(?i:(^|[\[<(:|]\s*|\d\d:\d\d\S*\s+)(err|error|fatal|crit|critical|alert|emerg)([\]>)|:\s]|$)|\s(error|fatal):)`)
	// otherLevel matches the levels that logparser lacks: those of java.util.logging, PostgreSQL, .NET and Go.
	otherLevel = regexp.MustCompile(`^(.{0,50}\s)?(SEVERE|PANIC)\b|^(fail|panic): `)
	// frame matches a line of a stack trace: Java's, Node's and .NET's, Python's, Go's, Ruby's and PHP's.
	frame = regexp.MustCompile(`(?m)^\s+at \S|^\s+File ".*", line \d|^\s+\S+\.go:\d+|^\s+from \S+:\d+|^#\d+ \S+\(\d+\): `)
	// exception matches the line of a stack trace that names what was thrown.
	exception = regexp.MustCompile(`(?m)^(Caused by: )?[\w.$]*(Error|Exception)\b.*`)
	// quotedField matches logfmt's message and error, which logparser would drop for their quotes.
	quotedField = regexp.MustCompile(`\b(?:msg|message|err|error)="((?:[^"\\]|\\.)*)"|^[EF]\d{4} .*?\] "([^"]*)"`)
	colour      = regexp.MustCompile(`\x1b\[[\d;]*m`)
)

func errorsIn(lines []string) (found []loggedError) {
	for _, message := range messagesOf(lines) {
		if e, isError := errorOf(message); isError {
			found = append(found, e)
			continue
		}
		// A line with a time takes in all that follow with none, such as what a runtime prints beside the program's logger.
		for _, inner := range messagesOf(strings.Split(message, "\n")[1:]) {
			if e, isError := errorOf(inner); isError {
				found = append(found, e)
			}
		}
	}
	return found
}

// messagesOf joins the lines of each message, such as those of a stack trace.
func messagesOf(lines []string) (messages []string) {
	const longestMessage = 64 << 10
	if len(lines) == 0 {
		return nil
	}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	collector := logparser.NewMultilineCollector(ctx, time.Hour, longestMessage)
	// A line of JSON always begins a message, so this one ends the last.
	for _, line := range append(slices.Clip(lines), `{"":0}`) {
		collector.Add(logparser.LogEntry{Content: colour.ReplaceAllString(strings.TrimSuffix(line, "\r"), "")})
		if len(collector.Messages) > 0 {
			messages = append(messages, (<-collector.Messages).Content)
		}
	}
	return messages
}

func errorOf(message string) (_ loggedError, isError bool) {
	first, rest, _ := strings.Cut(message, "\n")
	if structured := logparser.ParseJsonLog(first); structured != nil {
		return errorOfJSON(structured)
	}
	level, isTrace := levelOf(first), frame.MatchString(rest)
	beginsTrace := isTrace && level == logparser.LevelUnknown && strings.IndexAny(rest, " \t#") == 0
	if !beginsTrace && !isAnError(level) {
		return loggedError{}, false
	}
	shown := first
	if thrown := exception.FindAllString(rest, -1); isTrace && len(thrown) > 0 {
		shown += " … " + thrown[len(thrown)-1]
	}
	gist := shown
	for _, field := range quotedField.FindAllStringSubmatch(first, -1) {
		gist = field[1] + field[2] + " " + gist
	}
	return loggedError{gist: gist, shown: shown, isGrave: isTrace || level == logparser.LevelCritical}, true
}

func errorOfJSON(entry *logparser.JsonLog) (_ loggedError, isError bool) {
	text, _, _ := strings.Cut(entry.Message, "\n")
	for _, name := range []string{"error", "err", "error.message", "err.message", "exception", "exception.message"} {
		if cause, _, _ := strings.Cut(entry.Attributes[name], "\n"); cause != "" && cause != text {
			text = strings.TrimPrefix(text+": "+cause, ": ")
		}
	}
	isGrave := entry.Level == logparser.LevelCritical || frame.MatchString(entry.Message)
	for value := range maps.Values(entry.Attributes) {
		isGrave = isGrave || frame.MatchString(value)
	}
	return loggedError{gist: text, shown: text, isGrave: isGrave}, isAnError(entry.Level) && text != ""
}

func levelOf(line string) logparser.Level {
	if stated := levelField.FindStringSubmatch(line); stated != nil {
		return logparser.GuessLevel(stated[1])
	}
	switch level := logparser.GuessLevel(line); {
	case isAnError(level) && !levelMark.MatchString(line):
		return logparser.LevelUnknown
	case level == logparser.LevelUnknown && otherLevel.MatchString(line):
		return logparser.LevelError
	default:
		return level
	}
}

func isAnError(level logparser.Level) bool {
	return level == logparser.LevelError || level == logparser.LevelCritical
}
