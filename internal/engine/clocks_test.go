package engine

import (
	"context"
	"flag"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/kubeawait/kube-await/await/result"
)

// TestMain seeds the property test. A flag on the command line still wins.
func TestMain(m *testing.M) {
	_, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "300")
	// Go 1.26's race detector can crash when two threads fire a synctest bubble's timers at the same instant.
	runtime.GOMAXPROCS(1)
	m.Run()
}

const noTag = "shop:1: not found"

func TestClocks(t *testing.T) {
	startingDatabase := func(f *fake, readyAt float64) {
		f.put(0, widget("db", "False"))
		f.put(readyAt, widget("db", "True"))
	}
	play(t, map[string]func(*testing.T, *fake){
		"a fatal fault ends it at once, and leaves the rest pending": func(t *testing.T, f *fake) {
			startingDatabase(f, 99)
			f.put(5, waiting("web", "InvalidImageName", ""))
			if got := f.want(t, result.Failure, 5, "", "Pod/web", "Widget/db"); len(got.In(result.Pending)) != 1 {
				t.Errorf("got %+v", got.Resources)
			}
		},
		"without fail-fast, each resource gets a verdict": func(t *testing.T, f *fake) {
			startingDatabase(f, 99)
			f.put(0, waiting("web", "InvalidImageName", ""))
			f.want(t, result.Failure, 99, "--fail-fast=false", "Pod/web", "Widget/db")
		},
		"a wrong tag gets its grace, is remembered in back-off, and is not held": func(t *testing.T, f *fake) {
			startingDatabase(f, 99)
			f.put(2, waiting("web", "ErrImagePull", noTag))
			f.put(3, waiting("web", "ImagePullBackOff", `Back-off pulling image "shop:1"`))
			f.want(t, result.Failure, 32, "", "Pod/web", "Widget/db")
			if want := []string{"web pending ImageNotFound 30s of grace left", "heartbeat 30s 2", "web failed ImageNotFound"}; !slices.Equal(f.log[len(f.log)-3:], want) {
				t.Errorf("the log is %q", f.log)
			}
		},
		"a transient fault does not use up the grace": func(t *testing.T, f *fake) {
			f.put(0, waiting("web", "ErrImagePull", "dial tcp: i/o timeout"))
			f.put(50, waiting("web", "ErrImagePull", noTag))
			f.want(t, result.Failure, 80, "", "Pod/web")
		},
		"a crash loop must crash again after the grace": func(t *testing.T, f *fake) {
			history{f}.crash(1, 2, 15, 42)
			if logs := f.want(t, result.Failure, 42, "", "Pod/web").Resources[0].Evidence.Logs; !slices.Equal(logs, []string{": :error::previous=false"}) {
				t.Errorf("the log lines are %q", logs)
			}
		},
		"log-lines 0 reads no log": func(t *testing.T, f *fake) {
			f.put(0, waiting("web", "ContainerCreating", ""))
			history{f}.crash(1)
			if logs := f.want(t, result.Failure, 1, "--grace 0 --log-lines 0", "Pod/web").Resources[0].Evidence.Logs; len(logs) > 0 {
				t.Errorf("the log lines are %q", logs)
			}
		},
		"a container that gets over its crashes must stay up": func(t *testing.T, f *fake) {
			history{f}.crash(1, 2, 15)
			history{f}.serve("web", 42, 3)
			f.want(t, result.Success, 52, "", "Pod/web")
		},
		"being ready between crashes does not clear the clock": func(t *testing.T, f *fake) {
			history{f}.crash(1, 20, 38)
			history{f}.serve("web", 12, 1)
			history{f}.serve("web", 30, 2)
			f.want(t, result.Failure, 38, "", "Pod/web")
		},
		"ten seconds of readiness do": func(t *testing.T, f *fake) {
			f.put(0, widget("db", ""))
			history{f}.crash(1, 18.5, 40, 70)
			history{f}.serve("web", 2, 1)
			f.want(t, result.Failure, 70, "", "Pod/web", "Widget/db")
		},
		"a hold ends after four graces": func(t *testing.T, f *fake) {
			startingDatabase(f, 999)
			history{f}.crash(1, 15, 42, 90)
			f.want(t, result.Failure, 121, "", "Pod/web", "Widget/db")
		},
		"a held crash loop gets one more try, however late": func(t *testing.T, f *fake) {
			startingDatabase(f, 100)
			history{f}.crash(1, 15, 42, 90, 180)
			f.want(t, result.Failure, 180, "", "Pod/web", "Widget/db")
		},
		"a crash that began before the other was ready is not that try": func(t *testing.T, f *fake) {
			startingDatabase(f, 41.5)
			history{f}.crash(1, 15, 42)
			history{f}.serve("web", 90, 3)
			f.want(t, result.Success, 100, "", "Pod/web", "Widget/db")
		},
		"what is missing gets a moment after the other is ready": func(t *testing.T, f *fake) {
			startingDatabase(f, 50)
			f.want(t, result.Failure, 65, "", "Pod/web", "Widget/db")
		},
		"faulty resources do not hold each other": func(t *testing.T, f *fake) {
			f.want(t, result.Failure, 30, "", "Pod/web", "Widget/db")
		},
		"a first status is awaited from when the workloads are ready": func(t *testing.T, f *fake) {
			f.put(0, widget("db", ""))
			f.put(0, waiting("operator", "ContainerCreating", ""))
			history{f}.serve("operator", 40, 0)
			if db := f.want(t, result.Success, 50, "", "Pod/operator", "Widget/db").Resources[1]; len(db.Warnings) != 1 {
				t.Errorf("got %+v", db)
			}
		},
		"an object that comes late gets its full time for a first status": func(t *testing.T, f *fake) {
			f.put(15, widget("db", ""))
			f.want(t, result.Success, 25, "", "Widget/db")
		},
		"stable-for does not cost a held fault its try": func(t *testing.T, f *fake) {
			startingDatabase(f, 50)
			history{f}.crash(1, 15, 42)
			history{f}.serve("web", 90, 3)
			f.want(t, result.Success, 110, "--stable-for 20s", "Pod/web", "Widget/db")
		},
		"everything must be ready at once": func(t *testing.T, f *fake) {
			startingDatabase(f, 10)
			f.put(0, widget("cache", "True"))
			f.put(5, widget("cache", "False"))
			f.put(20, widget("cache", "True"))
			f.want(t, result.Success, 20, "", "Widget/db", "Widget/cache")
		},
		"stable-for starts again after a lapse": func(t *testing.T, f *fake) {
			f.put(0, widget("db", "True"))
			f.put(15, widget("db", "False"))
			f.put(16, widget("db", "True"))
			f.want(t, result.Success, 36, "--stable-for 20s", "Widget/db")
		},
		"the deadline gives the last known cause": func(t *testing.T, f *fake) {
			f.put(0, waiting("web", "ErrImagePull", "429 Too Many Requests"))
			if web := f.want(t, result.Timeout, 300, "", "Pod/web").Resources[0]; web.State != result.Failed || web.Reason != "ImagePullError" {
				t.Errorf("got %+v", web)
			}
		},
		"an object's own timeout may be longer than the run's": func(t *testing.T, f *fake) {
			startingDatabase(f, 50)
			f.want(t, result.Success, 50, "--timeout 10", "Widget/db kube-await/timeout: 1m")
		},
		"fail-on ends a transient fault at its time": func(t *testing.T, f *fake) {
			f.put(2, waiting("web", "ErrImagePull", "429 Too Many Requests"))
			f.want(t, result.Failure, 17, "--fail-on ImagePullError=15s", "Pod/web")
		},
		"with no time, at the end of the grace period, and unheld": func(t *testing.T, f *fake) {
			startingDatabase(f, 99)
			f.want(t, result.Failure, 30, "--fail-on NotFound", "Pod/web", "Widget/db")
		},
		"fail-on makes a failure of a warning": func(t *testing.T, f *fake) {
			f.put(0, widget("db", ""))
			wantReason(t, f.want(t, result.Failure, 20, "--fail-on NoStatus=20s", "Widget/db"), result.NoStatus)
		},
		"a tolerated fault lasts until the deadline": func(t *testing.T, f *fake) {
			f.put(0, waiting("web", "InvalidImageName", ""))
			wantReason(t, f.want(t, result.Timeout, 300, "--tolerate InvalidImageName", "Pod/web"), result.InvalidImageName)
		},
		"and may clear before it": func(t *testing.T, f *fake) {
			f.put(0, waiting("web", "InvalidImageName", ""))
			f.put(100, serving("web"))
			f.want(t, result.Success, 100, "--tolerate InvalidImageName", "Pod/web")
		},
		"zero is no deadline": func(t *testing.T, f *fake) {
			startingDatabase(f, 900)
			f.want(t, result.Success, 900, "--timeout 0", "Widget/db")
		},
		"a silent watch fails nothing that has recovered": func(t *testing.T, f *fake) {
			f.silent = true
			f.put(0, waiting("web", "ErrImagePull", noTag))
			history{f}.serve("web", 5, 0)
			f.want(t, result.Success, 30, "", "Pod/web")
		},
		"a silent watch passes nothing that has broken": func(t *testing.T, f *fake) {
			f.silent = true
			f.put(0, widget("db", "True"))
			f.put(5, widget("db", "False"))
			f.want(t, result.Timeout, 60, "--stable-for 20s --timeout 60", "Widget/db")
		},
		"lost contact is not the release's fault": func(t *testing.T, f *fake) {
			f.put(0, waiting("web", "ErrImagePull", noTag))
			f.at(5, func() { f.down = true })
			if got := f.want(t, result.NoAccess, 62, "--timeout 60", "Pod/web"); !strings.Contains(got.Error, "no route") || len(got.In(result.Failed)) > 0 {
				t.Errorf("got %+v", got)
			}
		},
		"a cancel leaves what is unfinished pending": func(t *testing.T, f *fake) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			if got, err := f.await(ctx, "", "Pod/web"); err != nil || got.ExitCode != result.Cancelled || len(got.In(result.Pending)) != 1 {
				t.Errorf("got %+v, %v", got, err)
			}
		},
	})
}

// TestNeverPassesUnreadOrUnready plays random histories, in which feeds start late and in any order.
func TestNeverPassesUnreadOrUnready(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			f := newFake()
			var targets []string
			// upFrom holds, for each resource and each second, whether it is ready from then on.
			var upFrom [][]bool
			for i := range rapid.IntRange(1, 6).Draw(t, "resources") {
				name, isPod := fmt.Sprint("r", i), rapid.Bool().Draw(t, "pod")
				targets = append(targets, map[bool]string{true: "Pod/", false: "Widget/"}[isPod]+name)
				f.lag[name] = time.Duration(rapid.IntRange(0, 8000).Draw(t, "lag")) * time.Millisecond
				f.lag[""] = f.lag[name]
				upFrom = append(upFrom, rapid.SliceOfN(rapid.Bool(), 1, 10).Draw(t, "history"))
				for second, up := range upFrom[i] {
					switch at := float64(second); {
					case !isPod:
						f.put(at, widget(name, map[bool]string{true: "True", false: "False"}[up]))
					case up:
						history{f}.serve(name, at, 0)
					default:
						f.put(at, waiting(name, "ContainerCreating", ""))
					}
				}
			}
			got, err := f.await(context.Background(), "--timeout 15", targets...)
			if err != nil {
				t.Fatal(err)
			}
			second, onTheSecond := int(got.Elapsed/time.Second), got.Elapsed%time.Second == 0
			unready := slices.ContainsFunc(upFrom, func(history []bool) bool {
				// Changes at the very instant of the end come in no fixed order.
				justBefore := onTheSecond && second > 0 && history[min(second-1, len(history)-1)]
				return !history[min(second, len(history)-1)] && !justBefore
			})
			f.at(0, func() {
				read := func(target string) bool {
					kind, name, _ := strings.Cut(target, "/")
					for q := range f.watchers {
						if q.Resource.Type.Kind == kind && (q.Name == "" || q.Name == name) {
							return true
						}
					}
					return false
				}
				unready = unready || slices.ContainsFunc(targets, func(target string) bool { return !read(target) })
			})
			if passed := got.ExitCode == result.Success; passed == unready {
				t.Fatalf("ended %d at %s\n%s", got.ExitCode, got.Elapsed, strings.Join(f.log, "\n"))
			}
		})
	})
}
