# Chainage, curves, parallels and the notations of a surveyor's tables.

# Keys
'What its start reads on distance posts and plots. Default 0.': '始点のキロ程。距離標とグラフに表示されます。省略すると 0 です。'
'The way that the trains it binds travel. Default both.': '制限を受ける列車の進行方向。省略すると both です。'
'The whole length, both transitions included, in place of the angle.': '両側の緩和曲線を含む曲線の全長。angle の代わりに書きます。'

# Curves
'a curve needs either an angle or a length': 'curve には angle と length のどちらか一方を書きます'
'give one of them, for the whole curve with its transitions; the other follows from it': '緩和曲線を含む曲線全体の値を、片方だけ書いてください。もう片方はそこから決まります'
'transitions of %.6g m and %.6g m are longer than the curve''s whole %.6g m, which includes them': '%.6g m と %.6g m の緩和曲線は、それらを含む曲線の全長 %.6g m に収まりません'
'transitions of %.6g m and %.6g m turn %.4g°, more than the curve''s whole %.4g°': '%.6g m と %.6g m の緩和曲線だけで %.4g° 曲がるので、曲線全体の %.4g° を超えます'
'a cubic parabola cannot turn both ways': '三次放物線の途中で曲がる向きは変えられません'
'a cubic parabola of %.6g m would pass its tightest place; to a radius of %.6g m it can be %.6g m at most': '%.6g m の三次放物線は曲率が最大になる点を過ぎてしまいます。半径 %.6g m につなぐなら %.6g m までです'

# Notations
'cannot be %s': 'に %s は使えません'
'minutes and seconds are under 60, as in 12°34''56"': '分と秒は 60 未満にして、12°34''56" のように書いてください'
'write kilometres and three digits of metres, as in 12k345m or 12+345; or miles and under 80 chains, as in 7mi 54ch': '12k345m や 12+345 のようにキロと 3 桁のメートルで書くか、7mi 54ch のようにマイルと 80 未満のチェーンで書いてください'
'write 0 for level track': '水平なら 0 と書いてください'

# Parallels
'a parallel needs a stretch of track to follow': 'parallel には、沿わせる線路の範囲が必要です'
'it cannot keep %.6g m inside the curve at %.0f m along track %q, whose radius is less than that': '線路 %[3]q の %.0[2]f m 地点の曲線は半径が小さく、その内側に %.6[1]g m の間隔を取れません'

# Chainage
'chainage %s is %.10g m before the start of track %s': 'キロ程 %s は、線路 %[3]s の始点より %.10[2]g m 手前です'
'check the track''s chainage, or write a plain distance from its start': '線路の chainage を確かめるか、始点からの距離をそのまま書いてください'
'a plain distance counts from the track''s start; as a chainage, write %s': '数値だけの距離は線路の始点から測ります。キロ程なら %s と書いてください'
