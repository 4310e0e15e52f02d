duty:
  offer: Play for a score
  drive: Drive a train
  shift: Dispatch a station
  another: Choose another
  board: Where do you start?
  train: Which train?
  alight: How far?
  station: Which station?
  hour: Which hour?
  from-station: "From {{.Station}}"
  run: "{{.Train}}, from {{.Station}}"
  bound-for: "for {{.Station}}"
  next-stop: "next stop {{.Station}}"
  others: Other places
  page: Page
  time: Time
  departures: "Trains: {{.Count}}"
  signals: "Signals: {{.Count}}"
  calls: "Calls: {{.Count}}"
  stops: "Stops: {{.Count}}"
  no-drives: No train on this map runs from one station to another.
  no-shifts: No station on this map has both trains and signals that guard a switch.
  surveying: Running the day with no player, to set your times
  never-runs: That train does not get there even when it is driven automatically. Choose another.
  no-traffic: No train comes by that station in that hour. Choose another.
  drive-title: "{{.Train}}: {{.From}} to {{.To}}"
  drive-briefing: "Take {{.Train}} from {{.From}} to {{.To}}, where you are due at {{.Time}}. Stop on each mark, keep time, and give a smooth ride. The rest of the railway runs around you."
  drive-goal: "Stop at {{.To}}"
  shift-title: "{{.Station}}, from {{.From}}"
  shift-briefing: "Work the signals at {{.Station}} from {{.From}} to {{.To}}. Things will go wrong. With the same troubles, the automatic signalling runs up {{.Par}} of lateness, added up over {{.Count}} arrivals. Match that for three stars."
  shift-goal: "Keep {{.Station}} running until {{.To}}"
  delay: "{{.Train}} is held up for {{.Time}}."
  failure: "{{.Train}} has broken down. The repair will take {{.Time}}."
  closure: "Platform {{.Platform}} is closed for {{.Time}}."
  lost: Total lateness
  par: Automatic signalling
grade:
  label: Grade
  trainee: Trainee
  qualified: Qualified
  master: Master
  trainee-means: "Advice and the braking curve. A good stop is within {{.Distance}}."
  qualified-means: "No advice. A good stop is within {{.Distance}}."
  master-means: "No advice and no braking curve. A good stop is within {{.Distance}}."
  next: Try the next grade
ghost:
  best: Your best
  ahead: "{{.Time}} ahead of your best"
  behind: "{{.Time}} behind your best"
