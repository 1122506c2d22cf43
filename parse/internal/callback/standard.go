package callback

import (
	"bytes"
	"slices"

	"playwhy/parse/internal/run"
	"playwhy/parse/internal/txt"
)

// standard reads the default callback, whose lines many others share.
type standard struct {
	*Reader
	process int // that wrote the last play's banner to a log_path file
}

const (
	playBanner    = "PLAY ["
	taskBanner    = "TASK ["
	handlerBanner = "RUNNING HANDLER ["
	okResult      = "ok: ["
	changedResult = "changed: ["
	skippedResult = "skipping: ["
	fatalResult   = "fatal: ["
	failedResult  = "failed: ["
	ignoring      = "...ignoring"
	checkModeMark = "] [CHECK MODE"
)

func standardFormat(r *Reader) []record {
	s := &standard{Reader: r}
	return []record{
		{class: classPlay, prefix: playBanner, anchored: true, read: s.readPlayBanner},
		{class: classTask, prefix: taskBanner, anchored: true, read: s.readTaskBanner},
		{class: classTask, prefix: handlerBanner, anchored: true, read: s.readTaskBanner},
		{class: classTask, prefix: "TASK: [", read: s.readAnsible1Banner},
		{prefix: "task path: ", read: s.readTaskPath},
		{prefix: moduleFile, read: r.readModuleFile},
		{class: classSuccess, prefix: okResult, anchored: true, read: r.readSuccess},
		{class: classSuccess, prefix: changedResult, anchored: true, read: r.readSuccess},
		{class: classSuccess, prefix: skippedResult, read: r.readSuccess},
		{class: classSuccess, prefix: "included: ", read: s.readInclude},
		{class: classSuccess, prefix: "FAILED - RETRYING: ", read: s.readRetry},
		{class: classSuccess, prefix: "ASYNC ", read: s.readProgress},
		{class: classFailure, prefix: fatalResult, anchored: true, read: s.readFailure},
		{class: classFailure, prefix: failedResult, anchored: true, is: isFailedResult, read: s.readFailure},
		{class: classFailure, prefix: "FAILED! =>", anchored: true, read: s.readFailure},
		{class: classFailure, prefix: "UNREACHABLE! =>", anchored: true, read: s.readFailure},
		{prefix: ignoring, read: func([]byte) { r.log.Ignore() }},
		{prefix: "skipping: no hosts matched", read: r.readNoHosts},
		{prefix: "NO MORE HOSTS LEFT", read: func([]byte) { r.log.Abort() }},
	}
}

// bannerTitle returns what stands in a banner's brackets.
func bannerTitle(line []byte) (title []byte, checkMode bool) {
	title = line[slices.Index(line, '[')+1:]
	for txt.HasSuffix(title, "********") { // half of a banner, and slow to pass one by one
		title = title[:len(title)-8]
	}
	if end := bytes.LastIndexByte(title, ']'); end >= 0 {
		title = title[:end]
	}
	if txt.HasSuffix(title, checkModeMark) {
		return title[:len(title)-len(checkModeMark)], true
	}
	return title, false
}

func (s *standard) readPlayBanner(line []byte) {
	if s.readGlued(line) {
		return
	}
	if process := s.line.Process(); process != s.process && process != 0 {
		if s.process != 0 {
			s.startRun()
		}
		s.process = process
	}
	name, checkMode := bannerTitle(line)
	if s.startPlay(string(name)); checkMode {
		s.log.DryRun()
	}
}

func isPlainTaskBanner(line []byte) bool {
	return txt.HasPrefix(line, taskBanner) && line[len(line)-1] == '*'
}

func (s *standard) readTaskBanner(line []byte) {
	if !s.readGlued(line) {
		s.readTask(line)
	}
}

func (r *Reader) readTask(banner []byte) {
	title, _ := bannerTitle(banner)
	r.startTask(title, banner[0] == handlerBanner[0])
}

func (s *standard) readAnsible1Banner(line []byte) {
	s.readTaskBanner(bytes.Replace(line, []byte(" | "), []byte(" : "), 1))
}

func (s *standard) readTaskPath(line []byte) {
	s.log.TaskPath(txt.TrimRight(line[len("task path: "):]))
}

func (r *Reader) readModuleFile(line []byte) {
	name, _, _ := bytes.Cut(line[bytes.LastIndexByte(line, '/')+1:], []byte("."))
	r.log.TaskModule(bytes.TrimPrefix(name, []byte("_")))
}

const moduleFile = "Using module file "

// isSuccess is asked of nearly every line. Comparing with constants in place takes no call.
func isSuccess(line []byte) bool {
	return len(line) > len(okResult) && string(line[:len(okResult)]) == okResult ||
		len(line) > len(changedResult) && string(line[:len(changedResult)]) == changedResult ||
		len(line) > len(skippedResult) && string(line[:len(skippedResult)]) == skippedResult
}

// successAt returns a success's state, and where its host starts.
func successAt(line []byte) (run.State, int) {
	switch line[0] {
	case changedResult[0]:
		return run.StateChanged, len(changedResult)
	case skippedResult[0]:
		return run.StateSkipped, len(skippedResult)
	}
	return run.StateOK, len(okResult)
}

func (r *Reader) readSuccess(line []byte) {
	r.succeed(successIn(line))
	r.inSuccess = opensBody(line)
}

func successIn(line []byte) (host []byte, state run.State, looped bool) {
	state, start := successAt(line)
	// A host's name has no space, and is followed by a bracket or by an arrow to its delegate.
	host, rest := line[start:], []byte(nil)
	if space := bytes.IndexByte(host, ' '); space >= 0 {
		host, rest = host[:space], host[space:]
	}
	if txt.HasPrefix(rest, " -> ") {
		rest = rest[min(hostEnd(rest)+1, len(rest)):]
	} else if txt.HasSuffix(host, "]") {
		host = host[:len(host)-1]
	}
	return host, state, txt.HasPrefix(rest, " => (")
}

// opensBody reports whether a result's line is followed by its body, in JSON or YAML.
func opensBody(line []byte) bool {
	line = txt.TrimRight(line)
	last := line[len(line)-1]
	return last == '{' || last == '>' || last == 'e' && (txt.HasSuffix(line, "changed=true") || txt.HasSuffix(line, "changed=false"))
}

// readProgress is for a line that shows only that a task is under way.
func (s *standard) readProgress(line []byte) {
	s.forgetAside()
	s.log.Busy()
	s.inSuccess = opensBody(line)
}

// readInclude reads "included: FILE for web1, web2 => (item=a)".
func (s *standard) readInclude(line []byte) {
	s.readProgress(line)
	line, _, looped := bytes.Cut(line[len("included: "):], []byte("=> ("))
	line = txt.TrimRight(line)
	file, hosts, found := bytes.Cut(line, []byte(" for "))
	if !found {
		return
	}
	if bytes.Count(hosts, []byte(" ")) > bytes.Count(hosts, []byte(",")) { // the path has "for" in it; this search is slow
		at := bytes.LastIndex(line, []byte(" for "))
		file, hosts = line[:at], line[at+len(" for "):]
	}
	s.log.Include(file)
	for host := range bytes.SplitSeq(hosts, []byte(",")) {
		s.log.Succeed(bytes.TrimPrefix(host, []byte(" ")), run.StateOK, looped)
	}
}

// isFailedResult tells "failed: [host] ..." from an error's own "failed: [Errno 2] ...".
func isFailedResult(line []byte) bool {
	end := bytes.IndexByte(line, ']')
	if end < 0 {
		return false
	}
	rest := bytes.TrimLeft(line[end+1:], ": ")
	return txt.HasAnyPrefix(rest, "(", "=>", "FAILED!") && !txt.HasAnyPrefix(line[len(failedResult):], "Errno", "SSL")
}

func (s *standard) readFailure(line []byte) {
	if txt.HasAnyPrefix(line, fatalResult, failedResult) {
		s.openFailureAtHost(line[bytes.IndexByte(line, '[')+1:])
		return
	}
	s.openFailure(s.newReport("", run.StatusFailed), line)
}

// hostEnd finds the bracket that closes a host, whose delegate may have brackets of its own.
func hostEnd(line []byte) int {
	depth := 0
	for i, c := range line {
		switch c {
		case '[':
			depth++
		case ']':
			if depth--; depth < 0 {
				return i
			}
		}
	}
	return len(line)
}

func (r *Reader) readNoHosts(line []byte) {
	f := r.here(run.StatusIgnored)
	f.Message, f.Detail = txt.Plain(string(line)), txt.JoinLines(r.warnings...)
	r.warnings = nil
	r.log.NoHosts(f)
}
