title:
  tagline: Drive it, signal it, build it.
  continue: Continue
  explore: "No goal. Track: {{.Length}}. Trains: {{.Trains}}."
  drop: Drop a map, a save or a replay on the window to open it.
role:
  drive: Drive
  dispatch: Dispatch
  build: Build
  explore: Explore
  watch: Watch
menu:
  ok: OK
  cancel: Cancel
  back: Back
  save: Save
  start: Start
  paused: Paused
  go-on: "Paused: {{.Pause}} to go on"
  resume: Resume
  retry: Try again
  briefing: Briefing
  result: Result
  next: Next scenario
  stay: Look around
  watch: Watch the replay
  save-replay: Save a replay
  games: Saves and replays
  load: Load
  settings: Settings
  keys: Controls
  gamepad: Blue marks a gamepad's buttons.
  title: Main menu
  quit: Quit
settings:
  language: Language
  system: As the system
  volume: Volume
  muted: Mute
  fullscreen: Full screen
  protection: Train protection
  protection-means: Protection warns a driver who is too fast for a limit or a red signal, and then brakes. A scenario may fix it on or off.
games:
  none: Nothing here yet. Save a game from the menu while you play. The replay of each best result is kept here too.
  save: Save
  replay: Replay
  saved: Saved. You will find it under Load.
  folder: "These are files in {{.Path}}"
  autosave-failed: "The autosave failed: {{.Cause}}"
replay:
  ended: The replay has ended
  verified: It ended exactly as it was recorded.
  unverified: "It could not be verified: {{.Cause}}"
  again: Watch again
trouble:
  title: That did not work
  check: The command railsim check lists every problem in a map.
  damaged-title: A file could not be read
  damaged: "{{.Name}} has been set aside, untouched, as {{.MovedTo}}\n\nThe reason: {{.Cause}}"
draft:
  name: Name the file. It goes in the folder where railsim was started, unless you give a whole path.
  saved: "Saved the map as {{.Path}}"
  reloaded: "Reloaded {{.Name}}"
  broken: The file has errors, so the last good map is still running
  more: "…and {{.Count}} more. railsim check lists them all."
  unwatched: "The map will not reload when it is saved: {{.Cause}}"
  changed-title: The file has changed
  changed: "Another program has saved {{.Name}}. Reloading it will discard what you have built here and not saved."
  keep: Keep my work
  reload: Reload
  overwrite-title: Replace the file?
  overwrite: "{{.Name}} holds text that the game has not read. Replacing it will lose that text."
  replace: Replace it
  unsaved-title: Save your railway?
  unsaved: You have built things that are not saved.
  discard: Don't save
