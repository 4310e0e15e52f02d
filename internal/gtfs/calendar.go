package gtfs

import (
	"io/fs"
	"strings"
	"time"
)

// A calendar says when the services that have trains run.
type calendar struct {
	services    map[string]*service
	first, last time.Time // no train runs outside these
	newest      time.Time // the latest date on which a service starts or is added
	from, to    time.Time // for which the publisher vouches, or zero
}

type service struct {
	trips      int
	weekdays   [7]bool // by time.Weekday
	start, end time.Time
	exceptions map[int64]bool // whether it runs, by the date's Unix time
}

func (s *service) runs(date time.Time) bool {
	if runs, ok := s.exceptions[date.Unix()]; ok {
		return runs
	}
	return s.weekdays[date.Weekday()] && !date.Before(s.start) && !date.After(s.end)
}

// readCalendar takes how many trips each service has.
func readCalendar(files fs.FS, trips map[string]int) (*calendar, error) {
	c := &calendar{services: map[string]*service{}}
	for id, n := range trips {
		c.services[id] = &service{trips: n, exceptions: map[int64]bool{}}
	}
	err := eachRowIfAny(files, "calendar.txt", []string{"service_id", "start_date", "end_date"}, func(row *row) {
		s := c.services[row.text("service_id")]
		if s == nil {
			return
		}
		s.start, s.end = row.date("start_date"), row.date("end_date")
		for day := range s.weekdays {
			s.weekdays[day] = row.text(strings.ToLower(time.Weekday(day).String())) == "1"
		}
		c.cover(s.start, s.end)
	})
	if err != nil {
		return nil, err
	}
	kept := 0
	err = eachRowIfAny(files, "calendar_dates.txt", []string{"service_id", "date", "exception_type"}, func(row *row) {
		s := c.services[row.text("service_id")]
		if s == nil {
			return
		}
		date, added := row.date("date"), row.number("exception_type") == 1
		s.exceptions[date.Unix()] = added
		if added {
			c.cover(date, date)
		}
		kept++
		row.checkRoom(kept)
	})
	if err != nil {
		return nil, err
	}
	return c, eachRowIfAny(files, "feed_info.txt", nil, func(row *row) {
		c.from, _ = ParseDate(row.text("feed_start_date")) // Both are optional.
		c.to, _ = ParseDate(row.text("feed_end_date"))
	})
}

func (c *calendar) cover(start, end time.Time) {
	if c.first.IsZero() {
		c.first = start
	}
	c.first, c.last, c.newest = earlier(c.first, start), later(c.last, end), later(c.newest, start)
}

// trips returns how many trips run on a date.
func (c *calendar) trips(date time.Time) (n int) {
	for _, s := range c.services {
		if s.runs(date) {
			n += s.trips
		}
	}
	return n
}

// ordinaryDay returns a day that is like most others: midweek if trains run
// then, and within the dates for which the publisher vouches.
func (c *calendar) ordinaryDay() (time.Time, bool) {
	// Calendars may start in 1970, or end in 9999.
	spans := [][2]time.Time{{later(c.first, c.newest.AddDate(-2, 0, 0)), earlier(c.last, c.newest.AddDate(1, 0, 0))}}
	if !c.from.IsZero() && !c.to.IsZero() {
		spans = append([][2]time.Time{{c.from, earlier(c.to, c.from.AddDate(2, 0, 0))}}, spans...)
	}
	for _, days := range [][2]time.Weekday{{time.Tuesday, time.Thursday}, {time.Monday, time.Friday}, {time.Sunday, time.Saturday}} {
		for _, span := range spans {
			var dates []time.Time
			for date := span[0]; !date.After(span[1]); date = date.AddDate(0, 0, 1) {
				if days[0] <= date.Weekday() && date.Weekday() <= days[1] {
					dates = append(dates, date)
				}
			}
			if date, ok := c.commonest(dates); ok {
				return date, true
			}
		}
	}
	return time.Time{}, false
}

// commonest returns the middle one of the dates that have the commonest number of
// trips. It passes over those with under half of the most, when some lines'
// timetables have run out.
func (c *calendar) commonest(dates []time.Time) (date time.Time, ok bool) {
	trips, days, most := make([]int, len(dates)), map[int]int{}, 0
	for i, date := range dates {
		trips[i] = c.trips(date)
		days[trips[i]]++
		most = max(most, trips[i])
	}
	usual := most
	for _, n := range trips {
		if 2*n > most && days[n] > days[usual] {
			usual = n
		}
	}
	var alike []time.Time
	for i, n := range trips {
		if n == usual && n > 0 {
			alike = append(alike, dates[i])
		}
	}
	if len(alike) == 0 {
		return date, false
	}
	return alike[len(alike)/2], true
}

func earlier(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
