# Lengths of time, and running times. See compiler.ja.yaml.

'%d s': '%d 秒'
'%d min': '%d 分'
'%d min %d s': '%d 分 %d 秒'
'%d h': '%d 時間'
'%d h %d min': '%d 時間 %d 分'

'train %q is booked to run from %s to %q in %s, but needs at least %s': '列車 %q は %s から %q まで %s の設定ですが、最短でも %s かかります'
'that includes %s of dwell; give it more time, or a shorter dwell': 'このうち %s は停車時間です。時間を延ばすか、dwell を短くしてください'
'give it more time; railsim timetable --running-times lists the least for each leg': '時間を延ばしてください。各駅間の最短運転時分は railsim timetable --running-times で調べられます'
'%s; it is booked like this %d times in the map': '%s。同じ設定がマップに %d か所あります'
