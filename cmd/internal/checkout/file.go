package checkout

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"syscall"

	"go.yaml.in/yaml/v3"
)

const (
	maxFileSize   = 1 << 20
	byteOrderMark = "\uFEFF"
)

// Why a file's content is unknown.
var (
	ErrEncrypted  = errors.New("it is encrypted")
	errNotRegular = errors.New("it is not a regular file")
	errTooLarge   = fmt.Errorf("it is larger than %d MiB", maxFileSize>>20)
)

// File is one file as it was when it was read.
type File struct {
	Name       string
	Text       string // byte for byte, so that an offset in it is one in the file
	Err        error  // why Text is unknown
	Executable bool

	lineStarts func() []int
	yaml       func() (*yaml.Node, error)
}

// NewFile returns a file that is only in memory, such as a patched one.
func NewFile(name, text string) *File {
	f := &File{Name: name, Text: text}
	f.lineStarts, f.yaml = sync.OnceValue(f.findLines), sync.OnceValues(f.parse)
	return f
}

func (c *Checkout) read(name string) *File {
	unknown := func(err error) *File {
		f := NewFile(name, "")
		f.Err = err
		return f
	}
	if !fs.ValidPath(name) {
		return nil
	}
	opened, err := c.root.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0) // or a FIFO would block
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil
	} else if err != nil {
		return unknown(err)
	}
	defer opened.Close()
	info, err := opened.Stat()
	switch {
	case err != nil:
		return unknown(err)
	case !info.Mode().IsRegular():
		return unknown(errNotRegular)
	case info.Size() > maxFileSize:
		return unknown(errTooLarge)
	}
	content := make([]byte, info.Size())
	if _, err := io.ReadFull(opened, content); err != nil {
		return unknown(err)
	}
	f := NewFile(name, string(content))
	if strings.HasPrefix(f.Text, "$ANSIBLE_VAULT;") {
		return unknown(ErrEncrypted)
	}
	f.Executable = info.Mode()&0o111 != 0
	return f
}

func (f *File) findLines() []int {
	starts := []int{len(f.Text) - len(strings.TrimPrefix(f.Text, byteOrderMark))}
	for i := range len(f.Text) - 1 {
		if f.Text[i] == '\n' {
			starts = append(starts, i+1)
		}
	}
	return starts
}

// LineCount is the number of the last line.
func (f *File) LineCount() int { return len(f.lineStarts()) }

// Line returns the line with this number, from 1, without its ending. Past the last it is empty.
func (f *File) Line(number int) Span {
	starts := f.lineStarts()
	if number < 1 || number > len(starts) {
		return Span{f, len(f.Text), len(f.Text)}
	}
	text, _, _ := strings.Cut(f.Text[starts[number-1]:], "\n")
	return Span{f, starts[number-1], starts[number-1] + len(strings.TrimSuffix(text, "\r"))}
}

// Newline is the line ending that the file uses.
func (f *File) Newline() string {
	if strings.Contains(f.Text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// Whole stands for the file as a whole, such as one that has the wrong name.
func (f *File) Whole() Span { return Span{File: f} }

// All is the span of the file's text.
func (f *File) All() Span { return Span{File: f, End: len(f.Text)} }

// Span is a range of a file's bytes. The zero Span is nowhere.
type Span struct {
	File       *File
	Start, End int
}

// IsZero reports whether the span is nowhere.
func (s Span) IsZero() bool { return s.File == nil }

// Text is what the span holds.
func (s Span) Text() string { return s.File.Text[s.Start:s.End] }

// Line is the number of the line on which the span starts.
func (s Span) Line() int {
	at, isStart := slices.BinarySearch(s.File.lineStarts(), s.Start)
	if isStart {
		return at + 1
	}
	return max(at, 1)
}

// Column is the number of bytes before the span on its line.
func (s Span) Column() int { return max(s.Start-s.File.Line(s.Line()).Start, 0) }

// Contains reports whether the other span lies within this one.
func (s Span) Contains(other Span) bool {
	return s.File == other.File && s.Start <= other.Start && other.End <= s.End
}

// String is the span's file:line.
func (s Span) String() string { return fmt.Sprintf("%s:%d", s.File.Name, s.Line()) }

// Slice is the part of the span between two offsets into its text.
func (s Span) Slice(start, end int) Span { return Span{s.File, s.Start + start, s.Start + end} }

// Trimmed is the span without the whitespace around it.
func (s Span) Trimmed() Span {
	rest := strings.TrimLeft(s.Text(), whitespace)
	return Span{s.File, s.End - len(rest), s.End - len(rest) + len(strings.TrimRight(rest, whitespace))}
}

// Lines widens the span to whole lines, with the last one's ending if it has one.
func (s Span) Lines() Span {
	last := Span{s.File, max(s.Start, s.End-1), s.End}.Line()
	return Span{s.File, s.File.Line(s.Line()).Start, s.File.Line(last + 1).Start}
}

// IsEncrypted reports whether the file is a vault.
func (f *File) IsEncrypted() bool { return errors.Is(f.Err, ErrEncrypted) }
