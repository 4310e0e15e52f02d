# A small railway to start from: one line, two stations and a train.
#
#   railsim play FILE     watch it; it reloads each time that you save
#   railsim check FILE    list its problems
#   railsim run FILE      run it with no window, and test what it expects
#   railsim plot FILE --kind plan -o plan.svg    see its ids and distances
#
# Lengths are in metres, speeds in km/h and angles in degrees.
version: 1
name: {en: Starter line, ja: はじめての路線}
start_time: "08:00"

# List only the nodes that no track places. x is east and y is north;
# heading 0 points east, and 90 north.
nodes:
  west: {at: [0, 0], heading: 0}

# A track is laid piece by piece. Its `to` node stands wherever it ends.
tracks:
  main:
    from: west
    to: east
    speed: 80
    path:
      - straight: 500
      - curve: {turn: left, radius: 400, angle: 40}    # transitions and cant are worked out
      - straight: 200
      - curve: {turn: right, radius: 500, angle: 40}
      - straight: 500

# A platform is a stretch of track. A train stops with its head at the far end.
stations:
  ashby:
    name: Ashby
    platforms:
      "1": {track: main, from: 20, to: 160}
  brook:
    name: Brook
    platforms:
      "1": {track: main, from: 1820, to: 1960}

# Built-in stock: emu, railcar, express, high-speed, freight and tram.
trains:
  shuttle:
    stock: railcar
    track: main
    at: 160                  # where its head stands
    stops:
      - {station: ashby, dwell: 10}
      - {station: brook, arrive: "08:02:30"}
    then: repeat             # or stay, or leave

# Towns are drawn, and their people travel.
towns:
  ashby: {name: Ashby, at: [60, 190], population: 3000}
  brook: {name: Brook, at: [1780, 230], population: 2000}

# `railsim run` fails if any of these does not hold. You can also
# expect an arrival: {train: shuttle, arrives: brook, by: "08:03"}
expect:
  - {max_delay: 1 min}
  - {collisions: 0}
