title:
  tagline: Drive it, signal it, build it.
  continue: Continue
  next: Next
  as: "{{.Role}} · {{.Summary}}"
  explore: "Free play. Track: {{.Length}}. Trains: {{.Trains}}."
  drop: Drop a map, a save, a replay or an OpenStreetMap file on the window to open it.
chapter:
  "1": {name: First steps, about: "Stop a train, lay a line and set a route."}
  "2": {name: By the sea, about: "The Camellia Coast Line: one track, five loops and fifteen stations."}
  "3": {name: City streets, about: "The Minamo tramway, from the station square to the spa and the pier."}
  "4": {name: Into the mountains, about: "Grades of 33 ‰, and the switchbacks of the Tengu Mountain Railway."}
  "5": {name: The suburbs, about: "The Mirror Lake Line, where expresses and locals share two tracks."}
  "6": {name: High speed, about: "From 160 km/h to the Akatsuki line's 300."}
role:
  campaign: Campaign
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
  games: Saved games and replays
  load: Load
  settings: Settings
  keys: Controls
  gamepad: Blue marks a gamepad's buttons.
  title: Main menu
  quit: Quit
settings:
  picture: Picture quality
  automatic: Automatic
  low: Low
  medium: Medium
  high: High
  sway: Cars sway
  language: Language
  system: As the system
  text-size: Text size
  volume: Volume
  muted: Mute
  fullscreen: Full screen
  protection: Train protection
  protection-means: Protection warns a driver who is too fast for a limit or a red signal, and then brakes. A scenario may fix it on or off.
games:
  none: Nothing here yet. Your saves, your other games in progress and the replay of each best result will be listed here.
  open-file: Open a file
  in-progress: In progress
  save: Save
  replay: Replay
  unnamed: Your last game
  railway: "Track {{.Length}}  ·  Trains {{.Trains}}"
  score: "Score {{.Score}}"
  score-so-far: "Score so far {{.Score}}"
  name: Give this save a name.
  saved: Saved. You will find it under Load.
  download: Download the save
  folder: "These are files in {{.Path}}"
  rename: Rename
  delete: Delete
  delete-title: Delete this?
  delete-text: It cannot be brought back.
  continue-title: You have a game on this map
  start: Start again
  start-replaces: Starting again replaces it.
  start-keeps: If you start again, what you have built stays under Load.
  again-title: Keep what you have built?
  again: Trying again starts the map afresh. You can keep this railway as a save first.
  keep: Keep it as a save
  discard: Discard it
  not-saving: Your game is not being saved
  no-history: The undo history of this game is damaged, so earlier edits cannot be undone.
replay:
  ended: The replay has ended
  verified: The replay ended exactly as it was recorded.
  other-rules: This replay is from another version, so it may have ended differently.
  differs: The replay did not end as it was recorded.
  again: Watch again
trouble:
  title: That did not work
  damaged: "{{.Name}} cannot be read, because it is damaged."
  cut-short: "{{.Name}} cannot be read, because its end is missing. If it was copied or downloaded, fetch it again."
  too-new: "{{.Name}} comes from a newer railsim. Update railsim to open it."
  set-aside: "\n\nIt has been set aside, untouched."
  moved: "\n\nIt has been set aside, untouched, as {{.Path}}"
  no-such-link: "The link asks for “{{.Name}}”, but no scenario or map here has that name. Choose one from the list."
  gone: That game is no longer here. Another window has gone on with it, or deleted it.
  browser-full: The browser has no more room for this game. Delete some saves under Load, or free some space on this device.
  browser-blocked: The browser does not let this page store anything, so games and settings will be lost when it closes. Allow site data for this page in the browser's settings.
  disk-full: The disk is full. Free some space, or delete some saves under Load.
  folder-blocked: "Games and settings cannot be kept in {{.Path}}. Check that it is a folder, and that you may write to it."
  too-large: "{{.Path}} is over 1 GB, which is too large for a map, a save or a replay."
  not-a-file: "{{.Path}} is not a file."
  missing: "{{.Path}} cannot be found. Check the name, and where it is."
  forbidden: "You do not have permission to use {{.Path}}."
  file: "{{.Path}} could not be read or written."
  unexpected: "Something unexpected went wrong. The details, for a bug report:\n\n{{.Cause}}"
map-errors:
  title: This map has errors
  place: "{{.File}}, line {{.Line}}, column {{.Column}}"
  page: "{{.From}} to {{.To}} of {{.Count}}"
  previous: Previous
  next: Next
draft:
  name: Name the file. It goes in the folder where railsim was started, unless you give a whole path.
  download-name: Name the file, and the browser will download it. Drop it on this page to open it again.
  downloaded: "Downloaded the map as {{.Name}}"
  saved: "Saved the map as {{.Path}}"
  reloaded: "Reloaded {{.Name}}"
  broken: The file has errors, so the last good map is still running
  more: "…and {{.Count}} more. railsim check lists them all."
  unwatched: This file cannot be watched, so the map will not reload when it is saved.
  changed-title: The file has changed
  changed: "Another program has saved {{.Name}}. Reloading it will discard what you have built here and not saved."
  keep: Keep my work
  reload: Reload
  overwrite-title: Replace the file?
  overwrite: "{{.Name}} holds text that the game has not read. Replacing it will lose that text."
  replace: Replace it
  unsaved-title: Save your railway?
  unsaved: "What you have built is kept under Continue, but is not in {{.Name}} yet."
  unstored: What you have built could not be kept, and will be lost unless you save the map.
  discard: Don't save
joining:
  working: "Running the day to {{.Time}}…"
