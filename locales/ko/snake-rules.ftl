snake-rules-title = 뱀 (백준 3190)
snake-rules =
    길이가 1인 뱀이 N×N 보드의 1행 1열에서 오른쪽을 보고 출발합니다. 1초마다 다음 순서로 진행합니다.
    - 머리가 다음 칸으로 나아갑니다. 그 칸이 보드 밖이거나 몸이면 게임이 끝납니다. 이때가 몇 초인지가 답입니다.
    - 그 칸에 사과가 있으면 사과가 없어지고 꼬리는 제자리에 남아 몸이 길어집니다. 사과가 없으면 꼬리가 한 칸 따라옵니다.
    - 방향을 바꿀 시각이면 90° 돕니다. L은 좌회전, D는 우회전입니다.
snake-rules-input = N(2~100), K(0~100), 사과 K줄 "행 열"(위치는 모두 다르고 1행 1열에는 없음), L(1~100), 방향 전환 L줄 "X C"(X는 점점 커지고 10,000 이하) 순서로 들어옵니다.
snake-rules-traps =
    - 머리가 꼬리보다 먼저 움직입니다. 그래서 꼬리가 있는 칸에 들어가도 게임이 끝납니다.
    - 시작 칸도 처음부터 몸입니다.
    - X는 게임을 시작한 뒤로 흐른 시간이고, X초의 이동을 마친 다음에 방향을 바꿉니다.
    - 마지막 방향 전환 뒤에도 계속 직진합니다. 반대로 방향 전환이 남았는데 끝날 수도 있습니다.
    - 부딪히는 마지막 1초도 답에 들어갑니다.
    - 사과 위치는 행, 열 순서이고 1부터 셉니다. 한 번 먹은 사과는 없어집니다.

snake-mistake-start-cell-not-body = 처음에 시작 칸 (1,1)을 몸으로 표시하지 않아서, 그 칸에 있는 꼬리를 그냥 지나갑니다.
snake-mistake-start-cell-not-body-advice = 첫 이동 전에 시작 칸을 뱀으로 표시했는지 확인하세요.
snake-mistake-tail-open-after-eating = 사과를 먹은 직후에는 꼬리에 부딪혀도 게임이 끝나지 않습니다.
snake-mistake-tail-open-after-eating-advice = 몸을 1초 늦게 늘리거나, 사과를 먹은 뒤 충돌 검사에서 꼬리를 빼는 곳을 찾아보세요.
snake-mistake-tail-moves-first = 꼬리를 머리보다 먼저 움직여서, 꼬리에 부딪혀야 할 때 게임이 끝나지 않습니다.
snake-mistake-tail-moves-first-advice = 꼬리까지 포함해 충돌 검사를 먼저 하고, 그다음에 꼬리를 지우세요.
snake-mistake-passes-through-body = 벽에 부딪힐 때만 게임이 끝나고, 자기 몸은 그냥 통과합니다.
snake-mistake-passes-through-body-advice = 몸을 표시하고 검사하는지, 사과를 먹으면 실제로 길어지는지 확인하세요.
snake-mistake-apple-off-by-one = 사과를 아래쪽으로 한 칸, 오른쪽으로 한 칸 밀린 자리에 놓습니다.
snake-mistake-apple-off-by-one-advice = 입력은 1부터 셉니다. 보드를 0부터 쓴다면 행과 열에서 1씩 빼세요.
snake-mistake-row-column-swapped = 사과의 행과 열을 바꿔서 읽습니다.
snake-mistake-row-column-swapped-advice = 첫 번째 수가 행입니다. 읽는 곳과 배열에 쓰는 곳의 x, y 순서를 확인하세요.
snake-mistake-apple-stays = 먹은 사과가 보드에 남아 있어서 또 먹습니다.
snake-mistake-apple-stays-advice = 사과를 먹으면 보드나 목록에서 지우세요.
snake-mistake-tail-never-moves = 꼬리가 움직이지 않아서, 지나간 칸이 모두 몸으로 남습니다.
snake-mistake-tail-never-moves-advice = 사과가 없으면 꼬리를 큐에서 빼고, 보드에서도 그 칸을 비우세요.
snake-mistake-turn-early = 방향을 1초 일찍 바꿉니다. X초에 이동한 다음 돌아야 하는데, 먼저 돌고 이동합니다.
snake-mistake-turn-early-advice = 먼저 이동한 다음, 시간이 X이면 방향을 바꾸세요. 시간의 초깃값과 시간을 늘리는 위치도 확인하세요.
snake-mistake-turn-late = 방향을 1초 늦게 바꿉니다. X+1초에 이동한 다음에야 돕니다.
snake-mistake-turn-late-advice = 시간을 먼저 1 늘린 다음에 X와 비교하는지 확인하세요.
snake-mistake-left-right-swapped = 좌우가 바뀌었습니다. L에서 우회전하고 D에서 좌회전합니다.
snake-mistake-left-right-swapped-advice = 오른쪽으로 가다가 D를 만나면 아래쪽(행이 커지는 쪽)으로 가야 합니다. 방향 배열을 확인하세요.
snake-mistake-turn-times-as-gaps = X를 직전 방향 전환부터 잰 시간으로 계산합니다. X는 게임 시작부터 잰 시간입니다.
snake-mistake-turn-times-as-gaps-advice = X를 전체 시간과 비교하거나, X에서 지금까지의 시간을 뺀 만큼만 이동하세요.
snake-mistake-stops-at-last-turn = 아무 데도 부딪히지 않았는데 마지막 방향 전환에서 게임을 끝냅니다.
snake-mistake-stops-at-last-turn-advice = 방향 전환을 다 쓴 뒤에도 부딪힐 때까지 직진하세요.
snake-mistake-wall-too-near = 보드를 한 칸 작게 잡아서, 마지막 행과 열을 벽으로 칩니다.
snake-mistake-wall-too-near-advice = 범위 검사를 확인하세요. 1부터 세면 N까지, 0부터 세면 N-1까지가 보드입니다.
snake-mistake-wall-too-far = 보드를 한 칸 크게 잡아서, 뱀이 벽이어야 할 칸까지 들어갑니다.
snake-mistake-wall-too-far-advice = 범위 검사를 확인하세요. 보드는 1~N 또는 0~N-1이고, 0~N이 아닙니다.
snake-mistake-last-second-not-counted = 부딪힌 마지막 1초를 세지 않아서 답이 1 작습니다.
snake-mistake-last-second-not-counted-advice = 충돌 검사 전에 시간을 늘리거나, 출력할 때 1을 더하세요.
snake-mistake-starts-too-long = 뱀의 길이가 1이 아니라 2에서 시작합니다.
snake-mistake-starts-too-long-advice = 몸이 한 칸으로 시작하는지, 시작 칸을 두 번 넣지 않았는지 확인하세요.
snake-mistake-turn-from-first-heading = 지금 방향이 아니라 처음 방향을 기준으로 돕니다. D에서는 항상 아래쪽, L에서는 항상 위쪽을 봅니다.
snake-mistake-turn-from-first-heading-advice = 새 방향은 현재 방향에서 계산하고, 그 값을 저장하세요.
snake-mistake-head-starts-ahead = 뱀이 처음부터 두 칸을 차지하고, 머리가 (1,2)에서 출발합니다.
snake-mistake-head-starts-ahead-advice = 0초에는 머리와 꼬리가 모두 (1,1)에 있습니다. 몸을 한 칸으로 시작하세요.
snake-mistake-time-capped = 아무 데도 부딪히지 않았는데 N×N초쯤 지나면 게임을 끝냅니다.
snake-mistake-time-capped-advice = 뱀은 같은 칸을 여러 번 지날 수 있습니다. 반복 횟수를 정해 두지 말고 부딪힐 때까지 반복하세요.
