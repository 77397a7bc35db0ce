crane-rules-title = 크레인 인형뽑기 (프로그래머스 64061)
crane-rules =
    N×N 보드의 각 열에 인형이 쌓여 있습니다. 숫자는 인형의 종류이고 0은 빈칸입니다. moves에 적힌 열마다 차례로 크레인을 내립니다.
    - 그 열의 맨 위 인형을 집습니다. 빈 열이면 그냥 넘어갑니다.
    - 집은 인형을 바구니 맨 위에 넣습니다. 바로 아래 인형과 종류가 같으면 둘 다 터져서 사라집니다.
    사라진 인형의 수가 답입니다.
crane-rules-input = solution(board, moves) 함수로 받습니다. board[0]이 맨 윗줄이고, N은 5~30, 인형 번호는 1~100입니다. moves의 길이는 1~1,000, 값은 1~N입니다. 표준 입력으로 풀 때는 N, 보드 N줄, moves의 길이, moves가 차례로 들어옵니다.
crane-rules-traps =
    - moves의 값은 1부터 세는 열 번호입니다. board는 board[행][열] 순서이고 0부터 셉니다.
    - 열은 처음부터 비어 있을 수도, 도중에 빌 수도 있습니다. 그때는 바구니에 아무것도 넣지 않습니다.
    - 한 번 터지면 인형 2개가 사라집니다.
    - 터진 뒤에는 그 아래 인형이 다시 맨 위가 되어 다음 인형과 만나 터질 수 있습니다.
    - 보드가 늘 5×5인 것은 아니고, 인형 번호는 세 자리까지 있습니다.

crane-mistake-empty-pick-goes-in = 빈 열에서도 인형을 집은 것처럼 처리합니다. 0이나 undefined, 직전 인형을 바구니의 인형과 비교합니다.
crane-mistake-empty-pick-goes-in-advice = 집을 인형이 없으면 바구니를 건드리지 말고 moves의 다음 값으로 넘어가세요.
crane-mistake-doll-stays = 집은 인형이 보드에 남아 있어서 또 집습니다.
crane-mistake-doll-stays-advice = 집은 칸을 0으로 바꾸세요. 복사본이 아니라 보드 자체를 바꿔야 합니다.
crane-mistake-takes-whole-column = 한 번에 그 열의 인형을 모두 집습니다.
crane-mistake-takes-whole-column-advice = 인형을 하나 집었으면 행을 도는 반복문에서 바로 빠져나오세요.
crane-mistake-counts-pairs = 사라진 인형의 수가 아니라 터진 횟수를 셉니다.
crane-mistake-counts-pairs-advice = 한 번 터질 때마다 2를 더하세요.
crane-mistake-row-column-swapped = moves의 값을 열이 아니라 행 번호로 써서, 그 행의 왼쪽 인형부터 집습니다.
crane-mistake-row-column-swapped-advice = moves의 값은 두 번째 인덱스에 넣어야 합니다: board[행][move - 1].
crane-mistake-picks-from-bottom = 맨 위가 아니라 맨 아래 인형을 집습니다.
crane-mistake-picks-from-bottom-advice = board[0]이 맨 윗줄입니다. 반복문의 방향이나 스택에 넣는 순서를 확인하세요.
crane-mistake-top-row-skipped = 맨 윗줄의 인형을 집지 못합니다.
crane-mistake-top-row-skipped-advice = 행을 도는 반복문이 인덱스 0을 빠뜨리지 않는지 확인하세요.
crane-mistake-bottom-row-skipped = 맨 아랫줄의 인형을 집지 못합니다.
crane-mistake-bottom-row-skipped-advice = 행을 도는 반복문이 인덱스 N-1을 빠뜨리지 않는지 확인하세요.
crane-mistake-one-of-pair-stays = 인형이 터질 때 개수만 세고, 아래쪽 인형을 바구니에서 빼지 않습니다.
crane-mistake-one-of-pair-stays-advice = 같은 인형이 만나면 바구니 맨 위의 인형도 꺼내세요.
crane-mistake-matches-anywhere = 바구니 어디에든 같은 인형이 있으면 터뜨립니다.
crane-mistake-matches-anywhere-advice = 바구니 전체에서 찾지 말고 맨 위 인형하고만 비교하세요.
crane-mistake-no-chain = 한 번 터지고 나면, 그 아래에 있던 인형은 다시 터지지 않습니다.
crane-mistake-no-chain-advice = 바구니를 스택으로 관리하세요. 직전 인형만 기억하거나 한 번만 훑어서는 부족합니다.
crane-mistake-size-hard-coded = 보드가 늘 5×5인 것처럼 행이나 열을 5개까지만 봅니다.
crane-mistake-size-hard-coded-advice = 코드에 직접 적은 5나 4를 찾아 보드의 실제 크기로 바꾸세요.
crane-mistake-counts-basket = 사라진 인형이 아니라 바구니에 남은 인형의 수를 답으로 냅니다.
crane-mistake-counts-basket-advice = 터질 때마다 2씩 늘어나는 변수를 두고 그 값을 반환하세요.
crane-mistake-basket-as-string = 바구니를 문자열로 다뤄서 11번과 1번 같은 인형을 구분하지 못합니다.
crane-mistake-basket-as-string-advice = 인형 번호는 100까지 있습니다. 정수 리스트에 담으세요.
crane-mistake-faulty-rescan = 인형을 다 모은 뒤에 짝을 찾는데, 일부를 놓치거나 너무 많이 지웁니다.
crane-mistake-faulty-rescan-advice = 딱 2개만 지우고 인덱스를 1 줄이세요. 스택에 넣을 때마다 비교하면 더 간단합니다.
crane-mistake-removes-by-value = 인형이 터질 때 위치가 아니라 값으로 찾아 지워서, 아래쪽에 있던 같은 번호의 인형이 사라집니다.
crane-mistake-removes-by-value-advice = remove, replace, filter는 맨 위가 아닌 인형도 지웁니다. pop으로 맨 위 인형만 꺼내세요.
