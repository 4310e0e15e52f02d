# All four finish, entering later if they must.
nodes:
  n1: {at: [620, 0], heading: 0}
  n2: {at: [0, 0], heading: 0}
  n5: {at: [0, 6], heading: 0}
  n9: {at: [3120, 0], heading: 0}
  n11: {at: [3940, 0], heading: 0}
  n22: {at: [6440, 0], heading: 0}
  n26: {at: [7060, 0], heading: 0}
tracks:
  t3: {from: n2, to: n1, path: [{straight: 620}], speed: 50}
  t6: {from: n5, to: n1, path: [{straight: 440}, connect], speed: 50}
  t10: {from: n1, to: n9, path: [{straight: 2500}]}
  t12: {from: n9, to: n11, path: [{straight: 820}], speed: 80}
  t15: {from: n9, to: n11, path: [{shift: {left: 6, over: 170}}, {straight: 480}, connect], speed: 80}
  t18: {from: n9, to: n11, path: [{shift: {right: 6, over: 170}}, {straight: 480}, connect], speed: 80}
  t23: {from: n11, to: n22, path: [{straight: 2500}]}
  t27: {from: n22, to: n26, path: [{straight: 620}], speed: 50}
signals:
  s4: {track: t3, at: 430}
  s7: {track: t6, at: 430}
  s13: {track: t12, at: 630}
  s14: {track: t12, at: 190, facing: backward}
  s16: {track: t15, at: 630}
  s17: {track: t15, at: 190, facing: backward}
  s19: {track: t18, at: 630}
  s20: {track: t18, at: 190, facing: backward}
  s24: {track: t23, at: 1470}
  s25: {track: t23, at: 1030, facing: backward}
  s28: {track: t27, at: 190, facing: backward}
stations:
  T8: {platforms: {"1": {track: t3, from: 10, to: 420}, "2": {track: t6, from: 10, to: 420}}}
  L21: {platforms: {"1": {track: t12, from: 200, to: 620}, "2": {track: t15, from: 200, to: 620}, "3": {track: t18, from: 200, to: 620}}}
  T29: {platforms: {"1": {track: t27, from: 200, to: 610}}}
trains:
  d0: {stops: [{station: T29, dwell: 120}, {station: T8}, {station: T29}, {station: L21, platform: "1"}, {station: T8, platform: "2"}], then: leave}
  d1: {stops: [{station: T29}, {station: L21}, {station: T8, platform: "1"}, {station: L21, platform: "2"}, {station: T29}], then: leave}
  d2: {stops: [{station: T8}, {station: T29}, {station: L21, platform: "1"}, {station: T8, platform: "2"}, {station: L21, platform: "2"}], then: leave}
  d3: {stops: [{station: T8}, {station: L21, platform: "2"}, {station: T29}, {station: L21, platform: "1"}], then: leave}
