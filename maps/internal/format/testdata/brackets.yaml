{
  "name": {"en": "All in brackets"},  # much as JSON is
  "nodes": {"a": {"at":[0,0],"heading":0}},
  "tracks": {
    "up": {
      "path": [
        {"straight": 500},   # one
        {"straight": 500},   # two
        "connect",           # three
      ],
      "limits": [ ],
      "speed": 50 # slow
    },
    "down": {"from": "a", "path": [{"connect": }]}
  },
  "signals": ,
  "stock": {"s": {"effort": [[0, 90], [40, 90],
                             [110, 33]]}}
}
