snake-scene-title = 뱀
snake-scene-clock = { $step }초
snake-scene-length = 길이
snake-scene-apples = 남은 사과
snake-scene-list = 연결 리스트 (머리부터 꼬리까지)
snake-scene-pushed = 추가
snake-scene-cut = 삭제
snake-scene-key-head = 머리
snake-scene-key-body = 몸
snake-scene-key-apple = 사과
snake-scene-key-cut = 꼬리가 떠난 칸
snake-scene-key-turn = 방향 전환
snake-scene-key-hit = 충돌
snake-scene-start = 길이가 { $length }인 뱀이 { $cell }에서 오른쪽을 보고 출발합니다.
snake-scene-moved = 머리가 { JOSA($cell, "으로", "로") } 갑니다.
snake-scene-freed = 꼬리가 { $cell }에서 빠져나옵니다.
snake-scene-stuck = 사과가 없는데도 꼬리가 그대로입니다.
snake-scene-ate = 사과를 먹어서 꼬리는 그대로입니다.
snake-scene-ate-stays = 사과를 먹었는데도 사과가 남아 있습니다.
snake-scene-turned-left = 좌회전(L)해서 { snake-scene-heading }을 봅니다.
snake-scene-turned-right = 우회전(D)해서 { snake-scene-heading }을 봅니다.
snake-scene-turned-otherwise = 입력은 { $letter }인데 { $turn ->
        [left] 좌회전해서
        [right] 우회전해서
        [back] 뒤로 돌아
       *[none] 돌지 않고 계속
    } { snake-scene-heading }을 봅니다.
snake-scene-no-turn = 방향을 바꾸지 않습니다.
snake-scene-heading = { $heading ->
        [up] 위쪽
        [down] 아래쪽
        [left] 왼쪽
       *[right] 오른쪽
    }
snake-scene-hit-wall = 머리가 { $cell }의 벽에 부딪힙니다.
snake-scene-hit-body = 머리가 { $cell }의 몸에 부딪힙니다.
snake-scene-hit-tail = 머리가 아직 { $cell }에 있는 꼬리에 부딪힙니다.
snake-scene-stopped = 방향 전환을 다 처리하자 게임을 끝냅니다.
snake-scene-capped = 정해 둔 반복 횟수가 다 되어 게임을 끝냅니다.
snake-scene-goes-on = 게임이 계속됩니다.
snake-scene-limit-turns = 방향 전환 횟수
snake-scene-limit-seconds = 게임 시간(초)

crane-scene-title = 크레인 인형뽑기
crane-scene-clock = { $step ->
        [0] 시작 전
       *[other] { $step }번째 뽑기
    }
crane-scene-vanished = 사라진 인형
crane-scene-in-basket = 바구니 속
crane-scene-picks = 지금까지 집은 인형
crane-scene-basket = 바구니
crane-scene-pushed = 넣음
crane-scene-popped = 터짐
crane-scene-key-doll = 인형
crane-scene-key-pair = 터짐
crane-scene-key-miss = 못 집음
crane-scene-start = 바구니는 비어 있고, moves의 길이는 { $moves }입니다.
crane-scene-picked = { $row }행 { $column }열에서 { $doll }번 인형을 집습니다.
crane-scene-copied = { $row }행 { $column }열에서 { $doll }번 인형을 집었는데도 인형이 그 자리에 남습니다.
crane-scene-no-other-pick = 인형을 더 집지 않습니다.
crane-scene-column = { $line }열
crane-scene-row = { $line }행
crane-scene-missed = { $line }에서 아무것도 집지 못합니다.
crane-scene-phantom = { $line }에서 아무것도 집지 못했는데 바구니에 { $doll }번 인형이 들어갑니다.
crane-scene-paired = 바구니 맨 위의 { $doll }번 인형 두 개가 터집니다.
crane-scene-none-vanish = 인형이 터지지 않습니다.
crane-scene-no-more-vanish = 인형이 더 터지지는 않습니다.
crane-scene-counted-nothing = 터진 인형이 없는데도 { $counted }개가 사라졌다고 셉니다.
crane-scene-split = 인형 번호가 한 자리씩 쪼개집니다.
crane-scene-whole = 인형 번호가 그대로 들어갑니다.
crane-scene-rewrote = 바구니에서 인형 { $gone }개({ $dolls })가 빠지고, { $counted }개가 사라졌다고 셉니다.
crane-scene-rewrote-below = 맨 위에 있지 않은 인형을 포함해 { $gone }개({ $dolls })를 바구니에서 빼고, { $counted }개가 사라졌다고 셉니다.
crane-scene-and-so-on = 이런 식으로 계속됩니다.
crane-scene-limit-moves = moves의 길이
crane-scene-limit-drops = --mistake를 쓸 때의 N × moves의 길이

scene-steps = { $step ->
        [0] 시작
       *[other] { $step }단계
    }
scene-seconds = { $step }초
