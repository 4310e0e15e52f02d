import:
  working: Importing…
  failed-title: It could not be imported
  failed: "{{.Name}}: {{.Cause}}"
  map-first: A timetable needs a railway. Open a map or drop an OpenStreetMap file first, and then drop the timetable on it.
  heights-alone: Heights need a railway. Drop them together with an OpenStreetMap file.
  one-at-a-time: Drop one OpenStreetMap file and one timetable at most, with any number of tiles of heights.
  done: Imported
  track: Track
  stations: Stations
  buildings: Buildings
  day: Timetable
  start-at: Start at
  next: Drop a GTFS feed here to run its real trains.
  keep: To keep it as a file, save the map from the menu.
