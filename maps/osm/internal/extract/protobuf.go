package extract

import (
	"io"
	"iter"

	"google.golang.org/protobuf/encoding/protowire"
)

// message is an encoded protocol buffer.
type message []byte

// decoder reads the fields of messages. After its first error it reads nothing.
type decoder struct{ err error }

func (d *decoder) stop(err error) {
	if d.err == nil {
		d.err = err
	}
}

func (d *decoder) read(r io.Reader, n uint64) message {
	if n > largestBlob {
		d.stop(errPBF)
	}
	if d.err != nil {
		return nil
	}
	m := make(message, n)
	if _, err := io.ReadFull(r, m); err != nil {
		d.stop(errShort)
	}
	return m
}

// messages yields the contents of each occurrence of a field.
func (d *decoder) messages(m message, field protowire.Number) iter.Seq[message] {
	return func(yield func(message) bool) {
		for len(m) > 0 && d.err == nil {
			number, kind, size := protowire.ConsumeField(m)
			if size < 0 {
				d.stop(errPBF)
				return
			}
			_, _, tag := protowire.ConsumeTag(m)
			value := m[tag:size]
			if kind == protowire.BytesType {
				value, _ = protowire.ConsumeBytes(value)
			}
			m = m[size:]
			if number == field && !yield(value) {
				return
			}
		}
	}
}

func (d *decoder) bytes(m message, field protowire.Number) message {
	for value := range d.messages(m, field) {
		return value
	}
	return nil
}

// numbers returns a repeated field of integers, packed or not.
func (d *decoder) numbers(m message, field protowire.Number) (list []uint64) {
	for packed := range d.messages(m, field) {
		for len(packed) > 0 {
			n, size := protowire.ConsumeVarint(packed)
			if size < 0 {
				d.stop(errPBF)
				return nil
			}
			list, packed = append(list, n), packed[size:]
		}
	}
	return list
}

func (d *decoder) number(m message, field protowire.Number, otherwise uint64) uint64 {
	return append(d.numbers(m, field), otherwise)[0]
}

// sums returns a repeated field that is written as signed differences.
func (d *decoder) sums(m message, field protowire.Number) (list []int64) {
	sum := int64(0)
	for _, n := range d.numbers(m, field) {
		sum += protowire.DecodeZigZag(n)
		list = append(list, sum)
	}
	return list
}
