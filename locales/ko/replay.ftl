help-replay = 게임을 터미널에서 재생하거나 웹 페이지, GIF로 저장합니다
help-replay-examples =
    banrye replay snake input.txt
    banrye replay crane input.txt -o game.html
    banrye replay snake input.txt -o game.gif
    banrye replay snake input.txt --mistake tail-moves-first
help-replay-problem = `banrye problems`에 나오는 내장 문제
help-replay-file = 입력 파일. 생략하거나 -를 쓰면 표준 입력을 읽습니다
help-replay-output = 웹 페이지(.html)나 움직이는 그림(.gif)으로 저장합니다
help-replay-force = banrye가 만들지 않았거나 그 뒤에 고친 파일도 덮어씁니다
help-replay-mistake = 이 실수를 했을 때의 진행을 나란히 보여 줍니다. ID는 `banrye rules PROBLEM`에 나옵니다
help-replay-nth = 입력에 게임이 여러 개일 때 몇 번째 게임을 볼지 고릅니다 (1부터)
help-replay-json = 이벤트를 JSON으로 출력합니다 (게임마다 한 줄)

replay-too-large = 게임이 너무 커서 재생할 수 없습니다. { $what }: { $found } (최대 { $limit }). 답은 `banrye solve`로 구할 수 있습니다.
replay-too-long = 게임이 너무 길어서 재생할 수 없습니다. { GROUPED($steps) }단계를 넘거나, 그릴 칸이 모두 합쳐 { GROUPED($cells) }개를 넘습니다. 답은 `banrye solve`로 구할 수 있습니다.
replay-limit-side = 보드 한 변의 길이
replay-when-misread = 실수한 풀이대로 진행하면 { $why }
replay-in-game = { $game }: { $why }
replay-cannot-draw = 게임을 그릴 수 없습니다: { $cause }
replay-terminal-failed = 터미널을 쓸 수 없습니다: { $cause }
replay-unknown-format = { $path }에 어떤 형식으로 저장할지 알 수 없습니다. 웹 페이지는 .html, 움직이는 그림은 .gif로 끝나는 이름을 써 주세요. 이벤트는 --json을 붙이면 출력됩니다.
replay-several-games = 입력에 게임이 { $count }개 있는데, 파일 하나에는 게임 하나만 담깁니다. --nth 1부터 --nth { $count } 중에서 골라 주세요.
replay-no-such-game = --nth { $nth }에 해당하는 게임이 없습니다. 입력에 든 게임은 { $count }개이고, 1부터 셉니다.
replay-no-font = 한글 글꼴을 찾지 못해서 GIF의 글자를 영어로 썼습니다. Noto Sans CJK(fonts-noto-cjk) 같은 글꼴을 설치해 주세요.
replay-mistake-unknown = { $game } 문제에 없는 실수 ID입니다: `{ $id }`. 쓸 수 있는 ID는 다음과 같습니다.{ $ids }
replay-mistake-mistyped = { $game } 문제에 없는 실수 ID입니다: `{ $id }`. 혹시 `{ $nearest }`인가요? 쓸 수 있는 ID는 다음과 같습니다.{ $ids }

replay-role-true = 올바른 풀이
replay-role-misread = 실수한 풀이
replay-answer = 답
replay-game-number = 게임 { $number }/{ $count }
replay-empty = (비어 있음)
replay-difference = { $when }부터 달라집니다. 올바른 풀이: { $right } 실수한 풀이: { $wrong }
replay-difference-count = 과정은 모두 같고 답만 다릅니다. 올바른 풀이는 { $right }, 실수한 풀이는 { $wrong }입니다.
replay-cell-shows = { $row }행 { $column }열은 { $glyph }입니다.
replay-cell-empty = { $row }행 { $column }열은 비어 있습니다.
replay-already-over = 게임이 이미 끝났습니다.
replay-same-answer = { $first_difference } 그래도 답은 둘 다 { JOSA($answer, "이라서", "라서") } 이 입력으로는 실수가 드러나지 않습니다.
replay-no-difference = 이 입력에서는 실수가 드러나지 않습니다. 과정이 모두 같고 답도 둘 다 { $answer }입니다.
replay-sketch-start = 처음 보드
replay-sketch-stack = 끝났을 때 { $title }:

replay-key-play = 재생, 멈춤
replay-key-step = 한 단계
replay-key-back = 한 단계 뒤로
replay-key-forward = 한 단계 앞으로
replay-key-event = 이벤트
replay-key-previous-event = 이전 이벤트
replay-key-next-event = 다음 이벤트
replay-key-next-of = 다음 ‘{ $kind }’
replay-key-ends = 처음, 끝
replay-key-first = 처음으로
replay-key-last = 끝으로
replay-key-speed = 속도
replay-key-difference = 달라지는 곳
replay-key-game = 다음 게임
replay-key-quit = 나가기
replay-playing = 재생 중
replay-paused = 멈춤
replay-finished = 끝
replay-window-small = 창을 키우거나 q를 누르세요.

replay-page-theme = 밝은 화면, 어두운 화면
replay-page-board = 보드
replay-page-controls = 재생 버튼
replay-page-timeline = 타임라인
replay-page-zoom = 전체 보기
replay-page-difference = 그 장면 보기
replay-page-copy = 복사
replay-page-copied = 복사됨
replay-page-needs-script = 게임을 재생하려면 자바스크립트를 켜 주세요.
replay-named-step = 내 답 { JOSA($answer, "이", "가") } 가리키는 시점은 { $time }입니다. 실제로는 그 뒤에도 계속 진행됩니다.
replay-named-past-end = 실제로는 내 답 { $answer }에 이르기 전에 끝납니다. 마지막 시점은 { $time }입니다.
replay-page-named = 그 시점 보기
