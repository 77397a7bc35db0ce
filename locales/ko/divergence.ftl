divergence-heading = 내 코드가 규칙과 어긋나기 시작하는 순간:
divergence-value =
    { $point ->
        [pass] { $line }번째 줄의 반복이 { $pass }바퀴 끝났을 때
        [before] { $line }번째 줄에 { $pass }번째로 왔을 때
       *[after] { $line }번째 줄을 { $pass }번째로 실행한 뒤
    } `{ $name }` 값은 { $got }인데, 규칙대로라면 { $truth }입니다{ $numbering ->
        [own] (내 코드의 번호 기준)
       *[same] {""}
    }.{ $source ->
        [line] {" "}이 값은 { $setter }번째 줄에서 정해졌습니다.
        [none] {" "}그사이 이 값을 바꾼 줄이 없습니다.
       *[unknown] {""}
    }
divergence-ends-early = { $line }번째 줄 때문에 반복이 { $pass }바퀴째에 끝나지만, 규칙대로라면 아직 끝나지 않습니다. { $time }: { $event }
divergence-goes-on = { $line }번째 줄의 반복이 { $pass }바퀴 뒤에도 이어지지만, 규칙대로라면 여기서 끝납니다. { $time }: { $event }

state =
    { $id ->
        [head] 머리의 위치는
        [heading] 진행 방향은
        [body] 뱀의 몸은
        [length] 뱀의 길이로 보아 이 값은
        [tail] 꼬리의 위치는
        [snake-board] 뱀과 사과의 위치로 보아 이 칸은
        [body-cells] 뱀의 위치로 보아 이 칸은
        [apple-cells] 남은 사과로 보아 이 칸은
        [clock] 흐른 시간으로 보아 이 값은
        [dolls] 격자의 이 칸은
        [basket] 바구니는
        [picks] 지금까지 집은 인형은
        [vanished-dolls] 사라진 인형의 수는
        [pairs] 사라진 쌍의 수는
        [robot] 로봇의 위치는
        [shark] 상어의 위치는
        [shark-size] 상어의 크기는
        [meals] 지금 크기에서 먹은 물고기의 수는
        [fish] 이 칸의 물고기는
        [dust-spread] 확산이 끝난 뒤 이 칸의 먼지는
        [dust-blown] 바람이 분 뒤 이 칸의 먼지는
        [belt-walked] 로봇이 이동한 뒤 이 칸의 내구도는
        [robots-walked] 로봇이 이동한 뒤 이 칸은
        [belt] 이 칸의 내구도는
        [robots] 로봇의 위치로 보아 이 칸은
        [vanished-blocks] 사라진 블록의 수는
        [blocks] 블록이 떨어진 뒤 이 칸은
        [people] 이 나라의 인구는
        [days] 지난 날수로 보아 이 값은
        [bridge] 다리의 이 칸에 실린 무게는
        [trucks-on] 다리 위의 트럭은
        [trucks-waiting] 기다리는 트럭은
        [load] 다리에 실린 무게는
        [hands] 누른 손은
        [left-thumb] 왼손 엄지의 위치는
        [right-thumb] 오른손 엄지의 위치는
        [matrix] 행렬의 이 칸은
        [minima] 최솟값은
        [minute] 이 기록의 시각을 분으로 바꾼 값은
        [parked] 이 차의 누적 주차 시간은
       *[fees] 요금은
    } { $value }
