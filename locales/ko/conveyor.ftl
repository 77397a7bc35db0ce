conveyor-rules-title = 컨베이어 벨트 위의 로봇 (백준 20055)
conveyor-rules =
    벨트는 2N칸짜리 고리이고 칸마다 내구도가 있습니다. 로봇은 1번 위치에서 올리고, N번 위치에 닿는 즉시 내립니다. 로봇을 올리거나 로봇이 걸어 들어온 칸은 내구도가 1 줄어듭니다. 한 단계는 이렇게 진행됩니다.
    - 벨트가 로봇을 태운 채 한 칸 돕니다.
    - 먼저 올라간 로봇부터, 앞 칸이 비어 있고 내구도가 남아 있으면 한 칸 걸어갑니다.
    - 1번 위치의 내구도가 남아 있으면 로봇을 올립니다.
    - 내구도가 0인 칸이 K개 이상이면 끝납니다.
    몇 번째 단계에서 끝났는지가 답입니다. 단계는 1부터 셉니다.
conveyor-rules-input = 첫 줄에 N(2~100)과 K(1~2N), 둘째 줄에 내구도(1~1,000) 2N개가 주어집니다.
conveyor-rules-traps =
    - N번 위치에는 벨트에 실려서도, 걸어서도 닿습니다. 어느 쪽이든 바로 내립니다.
    - 벨트는 빈 채로 시작하고, 첫 로봇을 올리기 전에 먼저 돕니다.
    - 한 단계에 여러 칸이 0이 될 수 있어서, 개수가 K를 건너뛰기도 합니다.
    - 벨트 아래쪽에 있는 칸도 셉니다.

conveyor-mistake-stays-at-the-end = 벨트에 실려 N번 위치에 온 로봇이 내리지 않고 뒤의 로봇을 막습니다.
conveyor-mistake-stays-at-the-end-advice = 벨트가 돈 직후에도 로봇을 내리세요.
conveyor-mistake-rides-round-again = 걸어서 N번 위치에 온 로봇이 내리지 않고 1번 위치로 돌아옵니다.
conveyor-mistake-rides-round-again-advice = 로봇이 걸은 뒤에도 N번 위치의 로봇을 내리세요.
conveyor-mistake-newest-walks-first = 1번 위치의 로봇부터 움직여서, 한 로봇이 한 단계에 여러 칸을 갑니다.
conveyor-mistake-newest-walks-first-advice = N - 1번 위치부터 1번 위치까지 거꾸로 살피세요.
conveyor-mistake-robots-do-not-ride = 벨트만 돌고 로봇은 제자리에 있습니다.
conveyor-mistake-robots-do-not-ride-advice = 내구도 배열을 돌릴 때 로봇 배열도 같이 돌리세요.
conveyor-mistake-starts-with-a-robot = 벨트가 처음 돌기 전에 로봇부터 올립니다.
conveyor-mistake-starts-with-a-robot-advice = 빈 벨트로 시작하세요. 각 단계는 회전부터 합니다.
conveyor-mistake-counts-from-zero = 답이 정답보다 1 작습니다.
conveyor-mistake-counts-from-zero-advice = 첫 단계가 1이고, 끝나는 단계도 셉니다.
conveyor-mistake-blocked-by-a-robot-that-left = 앞의 로봇이 이미 떠났는데도 뒤의 로봇이 움직이지 않습니다.
conveyor-mistake-blocked-by-a-robot-that-left-advice = 로봇은 차례로 움직입니다. 움직이기 전이 아니라 지금의 위치를 확인하세요.

conveyor-title = 컨베이어 벨트 위의 로봇
conveyor-clock = { $step ->
        [0] 시작
       *[other] { $step }번째 동작
    }
conveyor-round = 단계
conveyor-worn = 0인 칸
conveyor-key-robot = 로봇
conveyor-key-cell = 내구도
conveyor-key-worn = 내구도가 0인 칸
conveyor-start = 내구도가 0인 칸이 { $most }개 이상이 되면 끝납니다.
conveyor-turned = 벨트가 돕니다. 벨트 위의 로봇은 { $robots }개입니다.
conveyor-walked = { $robots ->
        [0] 걸어가는 로봇이 없습니다.
       *[other] 로봇 { $robots }개가 한 칸씩 걸어갑니다.
    }
conveyor-ends = 내구도가 0인 칸이 { $worn }개로 { $most }개 이상이 되어 끝납니다.
conveyor-loaded = 1번 위치에 로봇을 올립니다.
conveyor-not-loaded = 1번 위치에 로봇을 올리지 못합니다.
