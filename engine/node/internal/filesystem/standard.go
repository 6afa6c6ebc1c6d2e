package filesystem

import "loopscope/engine/loop"

// standardStream stands behind descriptors 0, 1 and 2. Input is empty, and the caller prints what is written.
type standardStream struct{}

func (standardStream) ReadAt([]byte, int64) (int, error)         { return 0, nil }
func (standardStream) WriteAt(data []byte, _ int64) (int, error) { return len(data), nil }
func (standardStream) Truncate(int64) error                      { return loop.EINVAL }
func (standardStream) Stat() (loop.FileInfo, error)              { return loop.FileInfo{}, nil }
func (standardStream) Close() error                              { return nil }
