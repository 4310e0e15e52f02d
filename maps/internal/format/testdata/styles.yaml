---
# Every way of writing YAML that the writer must find its way round.
x-line: &line
    speed: 80
    direction: forward
name: 'It''s a
    long name'   # folded
credit: |  # kept
    First line # not a comment

    second: [line]
nodes:
    a: &origin {at: [0,0], heading: 0}
    b: *origin
    c:
        at:
        - 1 km
        - -5
        passes:
        - - up
          - down
        - [up, "si\"ding"]
tracks:
    up: &up
        <<: *line
        reverse: false
        path: &path
        - straight: &long 500

        # A comment between pieces.
        -
          curve:
              turn: left
              radius: *long
              angle: !!float 30
        - connect:
    down:
        <<: *up
        speed: 60
    "siding": {path: *path, grades: [], layer: [{from: 0, to: 5, layer: 1}]}
    yard: {<<: [*line], path: [straight: 5, connect, {connect}]}
signals:
stock: {}
trains:
    local:
        stops:
        -   station: a   # first
            dwell: 2 min
        - b
        - station: c
          depart: 8:05
scenario:
    role: Drive
    briefing:
        en: >-
            Drive with
            care.
        ja: plain text
          over two lines
...
