bridge-rules-title = 다리를 지나는 트럭 (프로그래머스 42583)
bridge-rules =
    트럭들이 정해진 순서대로 다리를 건넙니다. 1초부터 매초 이렇게 움직입니다.
    - 다리 위의 트럭이 모두 한 칸씩 갑니다. 올라온 지 bridge_length초가 된 트럭은 다리에서 내립니다.
    - 그런 다음, 다음 트럭을 더해도 무게가 weight 이하이면 그 트럭이 올라옵니다.
    마지막 트럭이 내리는 시각이 답입니다.
bridge-rules-input = solution(bridge_length, weight, truck_weights) 함수로 받습니다. 다리 길이, 견디는 무게, 트럭 수는 각각 1~10,000이고, 트럭의 무게는 1 이상 weight 이하입니다. 표준 입력으로 풀 때는 길이, 무게, 트럭 수, 트럭의 무게 순서입니다.
bridge-rules-traps =
    - 한 트럭이 내리는 바로 그 초에 다음 트럭이 올라올 수 있습니다.
    - 무게의 합이 딱 weight여도 됩니다.
    - 트럭이 한 대뿐이면 bridge_length + 1초가 걸립니다.
    - 매초 다리 전체를 더하면 느립니다. 무게의 합을 변수에 들고 다니세요.

bridge-mistake-full-load-refused = 올라가면 무게가 딱 한도가 되는 트럭을 기다리게 합니다.
bridge-mistake-full-load-refused-advice = <=로 비교하세요.
bridge-mistake-leaving-truck-still-weighs = 그 초에 내리는 트럭의 무게까지 더해서 비교합니다.
bridge-mistake-leaving-truck-still-weighs-advice = 내릴 트럭을 먼저 뺀 뒤에 다음 트럭이 올라올 수 있는지 보세요.
bridge-mistake-waits-for-an-empty-bridge = 한 번 기다리게 된 트럭은 다리가 다 빌 때까지 기다립니다.
bridge-mistake-waits-for-an-empty-bridge-advice = 다음 트럭이 올라올 수 있는지 매초 다시 확인하세요.
bridge-mistake-last-crossing-left-out = 마지막 트럭이 다리에 올라온 시각을 답으로 냅니다.
bridge-mistake-last-crossing-left-out-advice = 그 트럭이 건너는 시간인 bridge_length를 더하세요.
bridge-mistake-one-second-short = 답이 정답보다 1 작습니다.
bridge-mistake-one-second-short-advice = 마지막 트럭이 내리는 1초도 세야 합니다.
bridge-mistake-adds-the-queues-length = 마지막 트럭이 건너는 시간으로 큐의 크기를 더하는데, 큐가 아직 다 차지 않았습니다.
bridge-mistake-adds-the-queues-length-advice = 큐의 크기 말고 bridge_length를 더하세요.

bridge-title = 다리를 지나는 트럭
bridge-load = 무게
bridge-across = 건넌 트럭
bridge-waiting = 대기 트럭 (오른쪽이 맨 앞)
bridge-key-truck = 트럭과 무게
bridge-start = 다리의 길이는 { $length }, 견디는 무게는 { $limit }입니다.
bridge-left = 무게가 { $weight }인 트럭이 내립니다.
bridge-entered = 무게가 { $weight }인 트럭이 올라와서 합이 { JOSA($load, "이", "가") } 됩니다.
bridge-waits = 다리 위의 무게가 { $load }인데, 다음 트럭은 기다립니다.
bridge-limit = 최대 무게
bridge-ends = 마지막 트럭까지 모두 건넜습니다.
bridge-drives = 트럭이 한 칸씩 갑니다.
