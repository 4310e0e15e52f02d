status:
  not-entered: "Due to enter at {{.Until}}"
  waiting-to-enter: "Waiting to enter: {{.Other}} is in the way"
  waiting-for-room: Waiting to enter
  held-off-map: Held by you before entering
  about-to-start: About to start
  off-map: Has left the map
  running: "Running to {{.Toward}}"
  at-line-speed: "Running to {{.Toward}} at the line's {{.Speed}} km/h"
  at-restriction: "Running to {{.Toward}}, limited to {{.Speed}} km/h"
  at-curve: "Running to {{.Toward}}, held to {{.Speed}} km/h by a curve"
  at-transition: "Running to {{.Toward}}, held to {{.Speed}} km/h by a short transition"
  braking-for-limit: "Braking for a limit of {{.Speed}} km/h"
  braking-for-stop: "Braking for {{.Toward}}"
  braking-for-red: "Braking for a red signal {{.Where}}"
  constant-speed: "Running at a constant {{.Speed}} km/h"
  driven: "Driven by you to {{.Toward}}"
  dwelling: "Stopped {{.Where}} until {{.Until}}"
  finished: "Finished {{.Where}}"
  waiting-for-line: "Waiting {{.Where}}: {{.Other}} holds the line ahead"
  waiting-for-single-line: "Waiting {{.Where}}: {{.Other}} holds the single line to {{.Toward}}"
  waiting-for-platform: "Waiting {{.Where}}: {{.Other}} holds the platform at {{.Toward}}"
  waiting-to-be-safe: "Waiting {{.Where}}: going on could leave no way past {{.Other}}"
  giving-way: "Waiting {{.Where}}: {{.Other}} goes first"
  waiting-for-route: "Waiting {{.Where}}: another route is set across the line"
  waiting-for-player: "Waiting {{.Where}} for you to set a route"
  waiting-for-closure: "Waiting {{.Where}}: the way to {{.Toward}} is closed"
  no-route: "Waiting {{.Where}}: there is no route to {{.Toward}}"
  held: "Held {{.Where}}"
  blocked: "Blocked {{.Where}}: {{.Other}} has stopped in the way"
  deadlocked: "Deadlocked {{.Where}}, waiting for {{.Other}}"
  collided: "Collided with {{.Other}} {{.Where}}"
  crashed: "Hit the buffer stop {{.Where}}"
  overturned: "Overturned {{.Where}}"
  failed: "Failed {{.Where}}"
  failed-until: "Failed {{.Where}}; repaired by {{.Until}}"
  stalled: "Stalled {{.Where}}: too weak for the grade"
place:
  at: "at {{.Station}}"
  near: "near {{.Station}}"
  between: "between {{.First}} and {{.Second}}"
  from: "{{.Distance}} from {{.Station}}"
  line: on the line
refusal:
  refused: That cannot be done.
  unknown: That is not on the map.
  unavailable: "{{.Train}} cannot take orders now."
  not-driven: Take the train over first.
  still-moving: Stop the train before you move the reverser.
  no-path: No track leads there from that signal.
  already-set: A route is already set from that signal.
  nothing-set: No route is set from that signal.
  occupied: "The route cannot be set: {{.Other}} holds the track."
  occupied-by-route: "The route cannot be set: the route from signal {{.Signal}} is in the way."
  closed: "Platform {{.Platform}} at {{.Station}} is closed."
  approach-locked: "The route is locked: {{.Other}} is too near to stop."
  switch-locked: "The switch is locked by {{.Other}}."
  switch-locked-by-route: "The switch is locked by the route from signal {{.Signal}}."
  track-in-use: "That track is in use by {{.Other}}."
  bad-edit: "That cannot be built: it would leave an error in the map."
  bad-edit-because: "That cannot be built: {{.Detail}}"
  not-allowed: This scenario does not allow that.
  stays-manual: You are scored against the automatic signalling, so this signal stays on manual.
  too-dear: There is not enough money.
event:
  protection-braked: "{{.Train}} has been braked by train protection."
  passed-at-danger: "{{.Train}} has passed a signal at danger {{.Where}}."
trouble:
  blocked: Blocked
  failed: Failed
  stalled: Stalled
  deadlocked: Deadlocked
  wrecked: Wrecked
  stalled-title: A train has stalled
  deadlocked-title: Deadlock
  wrecked-title: Accident
  what: "{{.Train}} — {{.Status}}."
  fold: Fold away
  show: Show
  set-back: Set back
  set-back-tip: "Take over {{.Train}}, and reverse it clear"
  set-back-how: Reverse, drive back until the line is clear, and then hand the train back.
  clear: Clear the line
  clear-tip: These trains start again from their first places
  cleared: The line is clear. The trains start again when there is room.
train:
  yours: your train
  yours-subject: Your train
  another: another train
  speed: Speed
  passes: Passes
  next: Next stop
  forms: Then works
  delay: Running
  load: Passengers
  hold: Hold
  release: Release
  drive: Drive
dispatch:
  switch-straight: Switch set straight on
  switch-left: Switch set to the left
  switch-right: Switch set to the right
  locked: locked
  automatic: automatic
  manual: manual
  cancel: Cancel route
  cancel-short: Cancel route
  to-manual: Make manual
  to-manual-short: Manual
  to-automatic: Make automatic
  to-automatic-short: Automatic
  no-trains: There are no trains yet.
  next: Next route needed
  next-short: Next route
  incident: Deal with the incident
  incident-short: Incident
  set: Set route
  is-set: Its route is set.
  board: Departure board
  diagram: Time–distance diagram
  more: More destinations
  whole: Whole line
  stations: Stations
  platforms: "platforms: {{.Count}}"
  take-area: Work these signals yourself
  take-area-short: Take over
  leave-area: Leave these signals on automatic
  handed-back: The signals outside this area are on automatic again.
  prompt: Click a signal, then where its train should go. Or use the arrow keys.
  prompt-mouse: Click a signal, then where its train should go.
  prompt-pad: "{{.Stick}} goes from signal to signal."
  prompt-signal: "{{.Choose}} sets a route, {{.Cancel}} cancels it"
  prompt-switch: "{{.Choose}} throws it"
  prompt-station: "{{.Choose}} goes to {{.Station}}"
board:
  arrive: Arrives
  depart: Departs
  train: Train
  where: Where
  for: For
  delay: Delay
  at: "At {{.Station}}"
  at-platform: "At {{.Station}} {{.Platform}}"
  to: "To {{.Station}}"
  to-platform: "To {{.Station}} {{.Platform}}"
  due: "Due at {{.Station}}"
  held: Held
  wants: Needs route
  ready: "Ready in {{.Time}}"
  repair: "Failed: fixed in {{.Time}}"
  away: "{{.Distance}} to go"
  arriving: Arriving
