status:
  someone: another train
  not-entered: "Due to enter at {{.Until}}"
  waiting-to-enter: "Waiting to enter: {{.Other}} is in the way"
  off-map: Has left the map
  running: "Running to {{.Toward}}"
  at-line-speed: "Running to {{.Toward}} at the line's {{.Speed}} km/h"
  at-restriction: "Running to {{.Toward}}, limited to {{.Speed}} km/h"
  at-curve: "Running to {{.Toward}}, held to {{.Speed}} km/h by a curve"
  at-transition: "Running to {{.Toward}}, held to {{.Speed}} km/h by a short transition"
  braking-for-limit: "Braking for a limit of {{.Speed}} km/h"
  braking-for-stop: "Braking for {{.Toward}}"
  braking-for-red: "Braking for a red at {{.Where}}"
  constant-speed: "Running at a constant {{.Speed}} km/h"
  driven: "Driven by you to {{.Toward}}"
  dwelling: "Stopped at {{.Where}} until {{.Until}}"
  finished: "Finished at {{.Where}}"
  waiting-for-line: "Waiting at {{.Where}}: {{.Other}} holds the line ahead"
  waiting-for-single-line: "Waiting at {{.Where}}: {{.Other}} holds the single line to {{.Toward}}"
  waiting-for-platform: "Waiting at {{.Where}}: {{.Other}} holds the platform at {{.Toward}}"
  waiting-to-be-safe: "Waiting at {{.Where}}: going on could leave no way past {{.Other}}"
  giving-way: "Waiting at {{.Where}}: {{.Other}} goes first"
  waiting-for-route: "Waiting at {{.Where}}: another route is set across the line"
  waiting-for-player: "Waiting at {{.Where}} for you to set a route"
  waiting-for-closure: "Waiting at {{.Where}}: the way to {{.Toward}} is closed"
  no-route: "Waiting at {{.Where}}: there is no route to {{.Toward}}"
  held: "Held at {{.Where}}"
  blocked: "Blocked at {{.Where}} by {{.Other}}, which is not going to move"
  deadlocked: "Deadlocked at {{.Where}}, waiting for {{.Other}}"
  collided: "Collided with {{.Other}} at {{.Where}}"
  crashed: "Hit the buffer stop at {{.Where}}"
  overturned: "Overturned at {{.Where}}"
  failed: "Failed at {{.Where}}"
  stalled: "Stalled at {{.Where}}: too weak for the grade"
refusal:
  route: another route or a closure
  unknown: That is not on the map.
  unavailable: "{{.Other}} cannot take orders now."
  not-driven: Take the train over first.
  still-moving: Stop the train before you move the reverser.
  no-path: No track leads there from that signal.
  already-set: A route is already set from that signal.
  nothing-set: No route is set from that signal.
  occupied: "The route cannot be set: {{.Other}} holds the track."
  approach-locked: "The route is locked: {{.Other}} is too near to stop."
  switch-locked: "The switch is locked by {{.Other}}."
  track-in-use: "That track is in use by {{.Other}}."
  bad-edit: "That cannot be built: {{.Detail}}"
  not-allowed: This scenario does not allow that.
  too-dear: There is not enough money.
event:
  protection-braked: "Train protection has braked {{.Train}}."
  collision: "{{.Train}} has collided with {{.Other}}, at {{.At}} on {{.Track}}."
  buffer-hit: "{{.Train}} has hit the buffer stop on {{.Track}}."
  overturned: "{{.Train}} has overturned, at {{.At}} on {{.Track}}."
  passed-at-danger: "{{.Train}} has passed signal {{.Where}} at danger."
  deadlock: "Deadlock: {{.Train}} is waiting for {{.Other}}."
  stalled: "{{.Train}} has stalled on the grade, at {{.At}} on {{.Track}}."
train:
  next: Next stop
  delay: Running
  load: Passengers
  hold: Hold
  release: Release
  drive: Drive
dispatch:
  set-for: "Switch set for {{.Track}}"
  locked: locked
  automatic: automatic
  manual: manual
  cancel: Cancel route
  to-manual: Make manual
  to-automatic: Make automatic
board:
  arrive: Arrives
  depart: Departs
  train: Train
  from: At
  for: For
  delay: Delay
  held: Held
  wants: Needs route
  ready: "Ready in {{.Time}}"
  away: "in {{.Distance}}"
