# No deadlock is reported in 12 h.
nodes:
  n1: {at: [620, 0], heading: 0}
  n2: {at: [0, 0], heading: 0}
  n5: {at: [0, 6], heading: 0}
  n9: {at: [2120, 0], heading: 0}
  n13: {at: [2940, 0], heading: 0}
  n21: {at: [4440, 0], heading: 0}
  n25: {at: [5260, 0], heading: 0}
  n33: {at: [6760, 0], heading: 0}
tracks:
  t3: {from: n2, to: n1, path: [{straight: 620}], speed: 50}
  t6: {from: n5, to: n1, path: [{straight: 440}, connect], speed: 50}
  t10: {from: n1, to: n9, path: [{straight: 1500}]}
  t14: {from: n9, to: n13, path: [{straight: 820}], speed: 80}
  t17: {from: n9, to: n13, path: [{shift: {left: 6, over: 170}}, {straight: 480}, connect], speed: 80}
  t22: {from: n13, to: n21, path: [{straight: 1500}]}
  t26: {from: n21, to: n25, path: [{straight: 820}], speed: 80}
  t29: {from: n21, to: n25, path: [{shift: {left: 6, over: 170}}, {straight: 480}, connect], speed: 80}
  t34: {from: n25, to: n33, path: [{straight: 1500}]}
  t35: {from: n33, to: n33, path: [{curve: {turn: right, radius: 300, angle: 20, transition: 0}}, {straight: 900}, {curve: {turn: left, radius: 346.8265425823557, angle: 220, transition: 0}}, {straight: 900}, {connect: {reverse: true}}], speed: 50}
signals:
  s4: {track: t3, at: 430}
  s7: {track: t6, at: 430}
  s11: {track: t10, at: 970}
  s12: {track: t10, at: 530, facing: backward}
  s15: {track: t14, at: 630}
  s16: {track: t14, at: 190, facing: backward}
  s18: {track: t17, at: 630}
  s19: {track: t17, at: 190, facing: backward}
  s23: {track: t22, at: 970}
  s24: {track: t22, at: 530, facing: backward}
  s27: {track: t26, at: 630}
  s28: {track: t26, at: 190, facing: backward}
  s30: {track: t29, at: 630}
  s31: {track: t29, at: 190, facing: backward}
  s37: {track: t35, at: 880}
  s38: {track: t35, at: 3000}
stations:
  T8: {platforms: {"1": {track: t3, from: 10, to: 420}, "2": {track: t6, from: 10, to: 420}}}
  L20: {platforms: {"1": {track: t14, from: 200, to: 620}, "2": {track: t17, from: 200, to: 620}}}
  L32: {platforms: {"1": {track: t26, from: 200, to: 620}, "2": {track: t29, from: 200, to: 620}}}
  B36: {platforms: {"1": {track: t35, from: 450, to: 870}}}
trains:
  sh0: {stops: [{station: T8}, {station: L32}], then: repeat}
  sh1: {stops: [{station: T8, platform: "2"}, {station: L20, platform: "2"}, {station: L32, platform: "2"}, {station: B36}, {station: L20, platform: "1"}], then: repeat}
  sh2: {stops: [{station: T8, dwell: 300}, {station: B36}], then: repeat}
  sh3: {stops: [{station: L20}, {station: T8, platform: "1"}], then: repeat}
