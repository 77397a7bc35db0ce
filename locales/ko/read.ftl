## 입력 불러오기

label-hint = 도움말
input-waiting = 입력을 기다리고 있습니다. 여기에 붙여 넣은 뒤 { $keys }.
input-end-unix = Enter, Ctrl+D를 차례로 누르세요
input-end-windows = Enter, Ctrl+Z, Enter를 차례로 누르세요
input-in-file = { $path }: { $text }
input-in-stdin = { $text }
input-hint-rules = 입력 형식은 `banrye rules { $problem }` 명령으로 볼 수 있습니다.
input-other-game = 다른 문제의 입력입니다. 명령에서 문제 이름을 바꿔 주세요: `{ $asked }` 대신 `{ $game }`
input-long-paste = 아주 긴 줄은 터미널에서 잘릴 수 있습니다. 입력을 파일로 저장하고 그 파일 이름을 적어 주세요.

## 모든 게임

read-on-line = { $line }번째 줄: { $cause }
read-empty = 입력이 비어 있습니다.
read-not-text = 텍스트 파일이 아니거나 읽을 수 없는 인코딩입니다. 내용을 .txt 파일에 붙여 넣고 UTF-8로 저장해 주세요.
read-too-long = 입력이 banrye의 한도인 { $most } MiB보다 큽니다.
read-too-many-games = 게임이 banrye의 한도인 { $most }개보다 많습니다. 파일을 나눠 주세요.
read-no-game = 이 문제의 입력으로 읽을 만한 내용이 없습니다.
read-several-games = 게임은 하나여야 하는데, 여기서 두 번째 게임이 시작됩니다.
read-expected = { $item } 자리에 올 수 없는 내용입니다: `{ $found }`
read-stops-early = 이 뒤에 { JOSA($item, "이", "가") } 와야 하는데 입력이 끊겼습니다.
read-too-large = { $item } 값 { JOSA($found, "은", "는") } 너무 큽니다. banrye의 한도는 { $most }입니다.
read-negative = { $item }에는 음수({ $found })를 쓸 수 없습니다.
read-not-whole = { $item }에는 `{ $found }` 같은 값을 쓸 수 없습니다. 쉼표나 소수점 없이 정수로 써 주세요.
read-left-over = 입력이 끝난 뒤에 내용이 더 있습니다: `{ $found }`
read-beyond-limits = 문제의 제한을 벗어납니다. { $cause }
read-answer-differs = 입력에 적힌 답은 { $stated }인데, 정답은 { $answer }입니다.
read-array-unclosed = 이 괄호를 닫는 `{ $closer }`가 없습니다.
read-array-commas = 숫자 사이에는 쉼표를 하나씩만, 빠짐없이 넣어 주세요.
read-array-expected-row = 다음 행이나 닫는 괄호 자리에 올 수 없는 내용입니다: `{ $found }`
read-array-ragged = 1행은 { $first }칸인데 { $row }행은 { $given }칸입니다. 모든 행의 길이가 같아야 합니다.
read-array-too-long = 배열의 원소가 banrye의 한도인 { $most }개보다 많습니다.
read-array-computed = 이 배열은 계산식의 일부입니다. 숫자를 모두 풀어서 써 주세요.
read-hint-left-over = 정답이라면 `답: 9`처럼 표시해 주세요. 아니라면 지우거나, 위에 적은 개수를 고쳐 주세요.
read-hint-title = `{ $title }` 줄은 제목으로 보고 건너뛰었습니다. 데이터라면 설명 앞에 `#`을 붙여 주세요.
read-hint-copy-all = 배열을 끝까지 복사했는지 확인해 주세요.
read-hint-beyond-limits = 채점에는 이런 입력이 나오지 않으므로, 맞는 풀이도 처리하지 못할 수 있습니다.

## 뱀

snake-item-size = 보드의 크기 N
snake-item-apple-count = 사과의 개수 K
snake-item-row = 사과의 행
snake-item-column = 사과의 열
snake-item-turn-count = 방향 전환 횟수 L
snake-item-second = 방향 전환 시각 X
snake-no-apple-count = 이 줄 위에 사과의 개수 K가 빠졌습니다.
snake-no-turn-count = 이 줄 위에 방향 전환 횟수 L이 빠졌습니다.
snake-apple-shape = 사과는 한 줄에 행과 열, 두 수로 적어야 합니다.
snake-apple-count = 사과가 { $announced }개라고 했는데 { $given }개가 적혀 있습니다.
snake-turn-count = 방향 전환이 { $announced }번이라고 했는데 { $given }번이 적혀 있습니다.
snake-unknown-side = 알 수 없는 방향입니다: `{ $found }`
snake-missing-side = 어느 쪽으로 도는지가 빠졌습니다.
snake-r-for-d = R을 D로 읽었습니다. 이 문제에서 우회전은 D로 씁니다.
snake-hint-form = 뱀의 입력은 한 줄에 하나씩 N, K, 사과 K개(`행 열`), L, 방향 전환 L개(`X L` 또는 `X D`)입니다.
snake-hint-apple-count = K를 { JOSA($given, "으로", "로") } 바꾸거나 사과 목록을 고쳐 주세요.
snake-hint-turn-count = L을 { JOSA($given, "으로", "로") } 바꾸거나 방향 전환 목록을 고쳐 주세요.
snake-hint-side = 시각 뒤에 좌회전은 L, 우회전은 D를 영문으로 써 주세요.
snake-hint-times = X는 직전 방향 전환이 아니라 게임 시작부터 센 시간입니다.
snake-error-empty-board = 보드의 크기 N은 1 이상이어야 합니다.
snake-error-board-too-large = 보드의 크기가 banrye의 한도인 { $most }보다 큽니다.
snake-error-too-many-apples = 사과가 banrye의 한도인 { $most }개보다 많습니다.
snake-error-too-many-turns = 방향 전환이 banrye의 한도인 { $most }번보다 많습니다.
snake-error-apple-at-zero = ({ $row }, { $column })의 사과는 보드 밖에 있습니다. 행과 열은 1부터 { $size }까지 셉니다.
snake-error-apple-off-board = ({ $row }, { $column })의 사과는 보드 밖에 있습니다. 행과 열은 { $size }까지입니다.
snake-error-apple-at-start = 뱀이 출발하는 (1, 1)에는 사과를 놓을 수 없습니다.
snake-error-apple-repeated = ({ $row }, { $column })에 사과가 두 개 있습니다.
snake-error-turn-at-zero = 방향 전환 시각은 1부터 시작합니다. X초의 이동을 마친 뒤에 방향을 바꿉니다.
snake-error-turn-out-of-order = 방향 전환 시각은 점점 커져야 하는데, { $previous } 다음에 { JOSA($second, "이", "가") } 나옵니다.
snake-error-turn-too-late = 방향 전환 시각이 banrye의 한도인 { $most }초보다 늦습니다.
snake-limit-size = N은 2 이상 100 이하여야 하는데 { $size }입니다.
snake-limit-apples = 사과는 100개 이하여야 하는데 { $count }개입니다.
snake-limit-turns = 방향 전환은 1번 이상 100번 이하여야 하는데 { $count }번입니다.
snake-limit-time = 방향 전환 시각은 10000 이하여야 하는데 { $second }입니다.
snake-limit-apple-at-start = 뱀이 출발하는 (1, 1)의 사과는 없는 것으로 칩니다.
snake-limit-apple-repeated = ({ $row }, { $column })에 겹친 사과는 하나로 칩니다.

## 크레인 인형뽑기

crane-item-size = 보드의 크기 N
crane-item-cell = 인형 번호
crane-item-move-count = moves의 길이 M
crane-item-move = moves의 열 번호
crane-row-count = 보드가 { $announced }행이라고 했는데 { $given }행만 적혀 있습니다.
crane-row-length = N은 { $size }인데 { $row }행은 { $given }칸입니다.
crane-no-size = 이 줄 위에 보드의 크기 N이 빠졌습니다.
crane-size-not-alone = 첫 줄에는 보드의 크기 N만 있어야 합니다.
crane-no-move-count = { $size }행 다음 줄에는 moves의 길이 M만 있어야 합니다.
crane-move-count = moves가 { $announced }개라고 했는데 { $given }개가 적혀 있습니다.
crane-no-moves = 이 보드 뒤에 moves가 빠졌습니다.
crane-no-board = 이 배열과 짝이 되는 board가 없습니다. 2차원 배열인 board 하나에 moves 하나가 필요합니다.
crane-which-moves = 어느 배열이 moves인지 알 수 없습니다. 그 배열에 `moves`라는 이름을 붙여 주세요.
crane-hint-form = 크레인의 입력은 `[[0,1],[2,1]], [2,2]` 같은 배열 두 개이거나, 줄마다 차례로 적은 N, 보드 N줄, M, moves M개입니다.
crane-hint-move-count = M을 { JOSA($given, "으로", "로") } 바꾸거나 moves를 고쳐 주세요.
crane-error-empty-board = 보드의 크기 N은 1 이상이어야 합니다.
crane-error-board-too-large = 보드가 banrye의 한도인 { $most }칸보다 큽니다.
crane-error-too-many-moves = moves가 banrye의 한도인 { $most }개보다 많습니다.
crane-error-move-zero = moves의 { $step }번째 값이 0입니다. 열은 1부터 { $columns }까지 셉니다.
crane-error-move-off-board = moves의 { $step }번째 값이 { $column }인데, 보드는 { $columns }열까지만 있습니다.
crane-limit-size = N은 5 이상 30 이하여야 하는데 { $size }입니다.
crane-limit-not-square = 보드는 정사각형이어야 하는데 { $rows }행 { $columns }열입니다.
crane-limit-doll = 인형 번호는 100 이하여야 하는데 { $doll }입니다.
crane-limit-floating = { $row }행 { $column }열의 인형이 공중에 떠 있습니다. 맨 위에 있을 때 집는 것으로 칩니다.
crane-limit-moves = moves는 1개 이상 1000개 이하여야 하는데 { $count }개입니다.
