# Sh1 waits in the loop until sh0 is repaired.
nodes:
  n1: {at: [620, 0], heading: 0}
  n2: {at: [0, 0], heading: 0}
  n5: {at: [0, 6], heading: 0}
  n8: {at: [0, -6], heading: 0}
  n12: {at: [2120, 0], heading: 0}
  n15: {at: [2940, 0], heading: 0}
  n26: {at: [6940, 0], heading: 0}
  n31: {at: [7560, 0], heading: 0}
tracks:
  t3: {from: n2, to: n1, path: [{straight: 620}], speed: 50}
  t6: {from: n5, to: n1, path: [{straight: 440}, connect], speed: 50}
  t9: {from: n8, to: n1, path: [{straight: 440}, connect], speed: 50}
  t13: {from: n1, to: n12, path: [{straight: 1500}]}
  t16: {from: n12, to: n15, path: [{straight: 820}], speed: 80}
  t19: {from: n12, to: n15, path: [{shift: {left: 6, over: 170}}, {straight: 480}, connect], speed: 80}
  t22: {from: n12, to: n15, path: [{shift: {right: 6, over: 170}}, {straight: 480}, connect], speed: 80}
  t27: {from: n15, to: n26, path: [{straight: 4000}]}
  t32: {from: n26, to: n31, path: [{straight: 620}], speed: 50}
signals:
  s4: {track: t3, at: 430}
  s7: {track: t6, at: 430}
  s10: {track: t9, at: 430}
  s17: {track: t16, at: 630}
  s18: {track: t16, at: 190, facing: backward}
  s20: {track: t19, at: 630}
  s21: {track: t19, at: 190, facing: backward}
  s23: {track: t22, at: 630}
  s24: {track: t22, at: 190, facing: backward}
  s28: {track: t27, at: 2220}
  s29: {track: t27, at: 1780, facing: backward}
  s33: {track: t32, at: 190, facing: backward}
stations:
  T11: {platforms: {"1": {track: t3, from: 10, to: 420}, "2": {track: t6, from: 10, to: 420}, "3": {track: t9, from: 10, to: 420}}}
  L25: {platforms: {"1": {track: t16, from: 200, to: 620}, "2": {track: t19, from: 200, to: 620}, "3": {track: t22, from: 200, to: 620}}}
  T34: {platforms: {"1": {track: t32, from: 200, to: 610}}}
trains:
  sh0: {stops: [{station: T34}, {station: L25}], then: repeat}
  sh1: {stops: [{station: T11}, {station: T34}], then: repeat}
scenario: {role: dispatch, events: [{at: "08:46", fail: sh0, for: 15 min}]}
