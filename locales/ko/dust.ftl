dust-rules-title = 미세먼지 안녕! (백준 17144)
dust-rules =
    방의 칸마다 미세먼지가 있고, 첫째 열의 위아래로 붙은 두 칸에 공기청정기가 있습니다. 1초마다 두 가지 일이 차례로 일어납니다.
    - 모든 칸의 먼지가 동시에 퍼집니다. 상하좌우 중 방 안이면서 공기청정기가 아닌 칸마다 자기 먼지의 5분의 1(버림)을 주고, 나머지는 남습니다.
    - 바람이 두 순환로를 따라 먼지를 한 칸씩 밉니다. 바람은 공기청정기에서 오른쪽 벽까지 간 뒤, 위쪽은 반시계 방향으로, 아래쪽은 시계 방향으로 벽을 따라 돌아옵니다. 공기청정기에 들어간 먼지는 없어집니다.
    T초 뒤에 남은 먼지의 합이 답입니다.
dust-rules-input = 첫 줄에 R과 C(6~50), T(1~1,000), 그다음에 먼지의 양(0~1,000)이 C개씩 R줄 주어집니다. 공기청정기는 -1이고, 그 위와 아래에 각각 두 행 이상이 있습니다.
dust-rules-traps =
    - 퍼지는 양은 이번 확산이 시작되기 전의 값으로 계산합니다.
    - 실제로 퍼진 방향의 수만큼만 줄어듭니다.
    - 바람이 분 뒤 공기청정기 바로 오른쪽 칸은 0입니다.
    - -1 두 개는 먼지가 아닙니다.

dust-mistake-spreads-in-place = 방금 퍼져 온 먼지가 같은 초에 또 퍼집니다.
dust-mistake-spreads-in-place-advice = 퍼지는 양은 방을 복사해 둔 배열에서 계산하세요.
dust-mistake-spreads-into-purifier = 먼지가 공기청정기 칸으로도 퍼져서 없어집니다.
dust-mistake-spreads-into-purifier-advice = 확산할 때는 공기청정기를 벽처럼 다루세요.
dust-mistake-always-loses-four-shares = 벽이나 공기청정기 옆에서도 네 방향 몫을 모두 뺍니다.
dust-mistake-always-loses-four-shares-advice = 실제로 퍼진 칸의 수만큼만 빼세요.
dust-mistake-dust-passes-through = 공기청정기에 들어간 먼지가 오른쪽으로 다시 나옵니다.
dust-mistake-dust-passes-through-advice = 들어간 먼지는 버리고, 공기청정기 오른쪽 칸은 0으로 두세요.
dust-mistake-spreads-only-once = 먼지가 첫 1초에만 퍼집니다.
dust-mistake-spreads-only-once-advice = 확산을 시간 반복문 안에 넣고, 먼지가 있는 칸도 매번 새로 찾으세요.
dust-mistake-purifier-in-the-sum = 답이 정답보다 2 작습니다.
dust-mistake-purifier-in-the-sum-advice = 합을 구할 때 공기청정기의 -1 두 개는 빼세요.

dust-error-purifier = 공기청정기는 첫째 열에 위아래로 붙은 -1 두 개여야 하고, 그 위와 아래에 각각 두 행 이상이 있어야 합니다.
dust-title = 미세먼지 안녕!
dust-total = 먼지의 합
dust-key-dust = 먼지
dust-key-purifier = 공기청정기
dust-key-wind = 바람
dust-start = 공기청정기를 { $seconds }초 동안 켭니다.
dust-ends = { $second }초가 모두 지나 끝납니다.
dust-spread = { $second }초: 먼지가 퍼집니다. 합은 { $total }입니다.
dust-blew = { $second }초: 바람이 붑니다. 공기청정기에 들어간 먼지는 { $removed }입니다.
