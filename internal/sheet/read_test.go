package sheet

import (
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const twoTrains = "101: west -08:05, mid 08:08-08:09, east 08:15-\n102: east -09:00, west 09:07-"

const tidyRows = `train,station,arrive,depart
101,west,,08:05:00
101,mid,08:08:00,08:09:00
101,east,08:15:00,
102,east,,09:00:00
102,west,09:07:00,
`

func TestEveryWayOfSavingASheetGivesTheSameTrains(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(tidyRows, ",", "\t"))
	l := parse(t, railway).Layout
	for name, sheet := range map[string]string{
		"tidy":                tidyRows,
		"semicolons":          "sep=;\r\n" + strings.NewReplacer(",", ";", "\n", "\r\n").Replace(tidyRows),
		"UTF-16 with tabs":    utf16,
		"a mark and old ends": "\ufeff" + strings.ReplaceAll(tidyRows, "\n", "\r"),
		"a title, gaps, merged cells and notes": `"Weekdays, from May",,,,
,,,,
Station, Dep. ,Arr.,Train No.,Remarks
West End,8:05,,101,busy

MIDTOWN station,809,808,,
Eastleigh,-,0815,,
Station, Dep. ,Arr.,Train No.,Remarks
east,9:00 AM,,102
mid,レ,レ,102
west,,9.07,102

No trains on holidays
`,
		"Japanese": "列車番号,駅名,着,発\n101,西ケ原駅,,８：０５\n101,中央,8時8分,8時9分\n101,東,815,\n102,東,,900\n102,西ヶ原,907,\n",
		"a grid with two rows for a station, and a train that reads upwards": `Timetable,2024
,101,102
west,805,907
mid,808,|
,809,|
bay,レ,↑
east,815,900
`,
		"a grid with kinds in its labels": "Train;101;102\nTo;East;West\nWest End dep.;8:05;9:07\nmid (arr);8:08\n中央発;8:09\nEastleigh arr.;8:15;9:00\n",
		"a grid with distances, in two blocks": `Down trains
km	Station		101
0.0	west	d	8:05
2.10	mid	a	8:08
		d	8:09
6.00	east	a	8:15

Up trains
km	Station		102
0	east	d	9:00
6	west	a	9:07
`,
		"a grid far from the corner":        ",,,,\n,,,Station,101,102\n,,,west,805,907\n,,,mid,808\n,,,,809\n,,,east,815,900\n",
		"a Japanese grid, with ditto marks": "列車番号,,101,102\n種別,,普通,快速\n西ヶ原,発,805,907\n中央,着,808,レ\n〃,発,809,レ\n東,着,815,900\n",
		"a grid with a title in its corner": "West End,,2024\nMain line,101,102\nwest,8:05,…\nmid,8:08,…\nmid,8:09,…\neast,8:15,9:00\nwest,,9:07\n",
	} {
		if merged, _ := mustImport(t, l, sheet); describe(merged) != twoTrains {
			t.Errorf("%s gives\n%s", name, describe(merged))
		}
	}
}

func TestATimeMayBeWrittenInManyWays(t *testing.T) {
	for text, want := range map[string]string{
		"8:05": "08:05:00", "805": "08:05:00", "0805": "08:05:00", "805.0": "08:05:00", "8.05": "08:05:00", "8h05": "08:05:00",
		"80530": "08:05:30", "230530": "23:05:30", "08:05:30.000": "08:05:30", "2410": "24:10:00", "5": "00:05:00",
		"8:05½": "08:05:30", "8:05 PM": "20:05:00", "12:05 am": "00:05:00", "12:05:30 p.m.": "12:05:30", "午後1:05": "13:05:00", "1900-01-01 00:10:00": "00:10:00",
		"8:5": "", "865": "", "8.1": "", "0.3368": "", "13:05 pm": "", "8 pm": "", "soon": "",
	} {
		if at, ok := parseTime(text); ok != (want != "") || ok && at.String() != want {
			t.Errorf("%q is read as %v, %v", text, at, ok)
		}
	}
}

func TestTimesCountOnPastMidnight(t *testing.T) {
	merged, summary := mustImport(t, parse(t, railway).Layout, "station,first,late,last\nwest,4:30,2357,10\nmid,4:33,1,13\neast,4:40,24:08,0:20\n")
	want := `first: west -04:30, mid -04:33, east 04:40-
late: west -23:57, mid -24:01, east 24:08-
last: west -24:10, mid -24:13, east 24:20-`
	if describe(merged) != want || summary.Start.String() != "04:29:00" {
		t.Errorf("it starts at %v, with\n%s", summary.Start, describe(merged))
	}
}

func TestAPassMayHaveATime(t *testing.T) {
	for _, sheet := range []string{
		"train,station,arrive,depart\n1,west,,805\n1,mid,レ,807\n1,bay,,\n1,east,812,\n",
		"train,station,arrive,depart,pass\n1,west,,805\n1,mid,,,807\n1,bay\n1,east,812\n",
		"station,1\nwest,805\nmid,レ807\nbay,○\neast,812\n",
	} {
		if merged, _ := mustImport(t, parse(t, railway).Layout, sheet); describe(merged) != "1: west -08:05, mid pass 08:07, bay, east 08:12-" {
			t.Errorf("%s gives %s", sheet, describe(merged))
		}
	}
}

func TestAFaultIsToldWithItsRow(t *testing.T) {
	const header = "\"A title\nof two lines\"\n\ntrain,station,platform,arrive,depart,stock\n1,west,,,8:05,emu\n"
	l := parse(t, railway).Layout
	for sheet, want := range map[string]string{
		header + "1,Eastlegh,,8:15":                     `row 5: there is no station "Eastlegh"; the nearest name is "Eastleigh"`,
		header + "1,east,,8:75":                         `row 5: train "1" has "8:75" for arrive; write a time of day`,
		header + "1,east,,8:01":                         `row 5: in train "1", this time is 4`,
		header + "1,east,9,8:15":                        `row 5: in train "1", station "east" has no platform "9"`,
		header + "1,east,,8:15,,tram":                   `row 5: train "1" has both "emu" and "tram" for stock`,
		header + "1,,,8:15":                             `row 5: this call of train "1" has no station`,
		header + "1,east,,8:15,,emu,x":                  "row 5: this row has more cells than the header",
		header + "1,a,,8:15\n1,b,,8:20":                 "it has 2 errors:\n  row 5: ",
		"station,1\nwets,805\nmid,808\neast,815":        `row 2: there is no station "wets"; the nearest name is "west"`,
		"station,1\nwets,805\nmdi,808":                  `row 2: there is no station "wets"`,
		"station,1,1\nwest,805,905\neast,815,915":       `row 1: two columns are headed "1"`,
		"station,1,\nwest,805,905\neast,815,915":        `row 2: the time "905" is in column 3, which has no train in row 1`,
		"station,1\nwest,805\nmid,8o8\neast,815":        `row 3: train "1" has "8o8"`,
		",1\nwets,805\nmdi,808":                         `row 2: there is no station "wets"`,
		"station,1\nwest,805\nmdi,レ\neast,815":          `row 3: there is no station "mdi"`,
		"station,1\nwest,8\nmid,8.04":                   `row 2: train "1" has "8" for depart, which could be hours or minutes`,
		"station,1\nwest,8:00\nmid,0.3368":              "row 3: train \"1\" has \"0.3368\" for depart; that is a fraction of a day",
		"Weekdays\nwest,805\nmid,808\neast,815":         "row 2: no row above this one names the trains",
		"station,arrive,depart\nwest,,805\neast,815,":   `row 1: the header has no column "train"`,
		"run;station;depart\n1;west;805\n1;east;815":    `row 1: the header has no column "train"`,
		"train,where,arr,dep\n1,west,,805\n1,east,815,": `row 1: the header has no column "station"`,
		"train,station,when\n1,west,805\n1,east,815":    `row 1: the header has no column "arrive" or "depart"`,
		"train,station,depart\n":                        "no trains",
		"train,station,depart\n1,\x90\xbc\x83\x96,8:05": "not text in UTF-8",
		"a,b\n1,2\n": "it has no header",
		"\n,,\n":     "it is empty",
	} {
		if _, _, err := Import(l, strings.NewReader(sheet)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", sheet, err)
		}
	}
}

func TestAScrambledSheetGivesAMapOrAnError(t *testing.T) {
	l, bare := parse(t, railway+day1).Layout, parse(t, railway).Layout
	values := []string{"", "x", "|", "レ", "8:05", "2359", "0", "west", "station", "train", "arrive", "stock", "down-2", "\"", "\n", "-1", "true"}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 600 {
		cells := strings.Split([]string{rowsOf(l), gridOf(l)}[i%2], ",")
		for range 1 + random.IntN(3) {
			cells[random.IntN(len(cells))] = values[random.IntN(len(values))]
		}
		onto := l
		if i%4 < 2 {
			onto = bare
		}
		if merged, _, err := Import(onto, strings.NewReader(strings.Join(cells, ","))); (merged == nil) == (err == nil) || err != nil && err.Error() == "" {
			t.Fatalf("%v, for\n%s", err, strings.Join(cells, ","))
		}
	}
}
