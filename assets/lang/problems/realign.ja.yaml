# Realigning a line, and protected land. See compiler.ja.yaml.

# Names
'protected': '保護区域'

# Keys
'The builder may only realign the track, pays for all that is moved, and is judged on opening the line.': '線形の改良だけができます。動かした線路のすべてに費用がかかり、開通させた時点で判定されます。'
'Land on which no track may lie.': '線路を敷いてはいけない土地です。'
'What the player is told that it is.': 'プレイヤーに示す名前です。'
'Its corners, three or more. They are not rounded off.': '3つ以上の角です。輪郭は丸めません。'
"On the line as it stands, the train's test run takes at most this long.": '現在の線路で試運転したときの所要時間が、これ以下です。'
'On that run, the sideways acceleration that the cant leaves is at most this many m/s².': 'その試運転で、カントで打ち消しきれない左右方向の加速度がこれ以下です（m/s²）。'
'On that run, sway changes by at most this many m/s³.': 'その試運転で、左右方向の加速度の変化率がこれ以下です（m/s³）。'

# Checks
'only a builder can realign track': '線形を改良できるのは建設担当だけです'
'in realigning, all goals are judged when the line opens': '線形改良では、すべての目標を開通時に判定します'
'remove it, and give the scenario a time_limit': 'これを削除して、シナリオに time_limit を指定してください'
"only a builder can change a line's journey, sway or jerk": 'journey、sway、jerk を変えられるのは建設担当だけです'
'train %q has no journey to measure': '列車 %q には、時間を計る区間がありません'
'give it two or more stops': '停車駅を2つ以上指定してください'
'protected land has %d corners in all, and the most is %d': '保護区域の角が合計 %d 個ありますが、上限は %d 個です'
'draw it with fewer': '角を減らしてください'
'protected land needs three or more corners': '保護区域には角が3つ以上必要です'
'write each as [x, y]': 'それぞれを [x, y] の形で書いてください'
'track %q runs on to protected land at %v': '線路 %q が %v で保護区域にかかっています'
'keep the middle of the track %g m clear of its outline': '線路の中心を輪郭から %g m 以上離してください'
