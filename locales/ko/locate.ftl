locate-searching = 잘못된 줄을 찾는 중
locate-heading-repair =
    { $count ->
       *[other] { $lines }번째 줄을 이렇게 고쳐 보세요:
    }
locate-verified = 이렇게 고치면 케이스 { $cases }개를 모두 통과합니다. 파일은 바꾸지 않았습니다.
locate-heading-first-step =
    { $count ->
       *[other] 먼저 { $lines }번째 줄부터 고쳐 보세요:
    }
locate-first-step =
    이렇게 고치면 틀렸던 케이스 { $failing }개 중 { $fixed }개를 통과{ $cases ->
        [0] 합니다
       *[other] 하고, 맞던 케이스 { $cases }개도 그대로 맞습니다
    }. { $rest ->
        [wrong] 잘못된 곳이 더 있으니, 고친 뒤 다시 채점해 보세요.
       *[unknown] 전체 검사는 시간이 부족해 마치지 못했으니, 고친 뒤 다시 채점해 보세요.
    }
locate-heading-suspects = 살펴볼 줄:
locate-heading-suspect = { $line }번째 줄을 살펴보세요:
locate-left-alone = 샌드박스 없이는 { $line }번째 줄의 `{ $name }` 부분이 내 파일을 건드리지 않는다고 확신할 수 없어서, 코드를 고쳐 보지는 않았습니다.

locate-crash = 이 줄에서 런타임 에러가 납니다: { $error }
locate-hot =
    실행 시간의 { $percent }%를 { $part ->
        [loop] 여기서 시작하는 반복문에서 씁니다.
        [function] 이 함수에서 씁니다.
        *[line] 이 줄에서 씁니다.
    }
locate-hot-with-advice = { $reason } { $advice }
locate-idiom =
    { $id ->
        [list-index] `index`는 매번 리스트를 처음부터 훑습니다. 값에서 위치를 찾는 딕셔너리를 만들어 두세요.
        [list-count] `count`는 매번 리스트 전체를 훑습니다. `collections.Counter`로 한 번에 세어 두세요.
        [pop-front] 리스트의 맨 앞을 바꾸면 나머지 원소를 모두 옮겨야 합니다. `collections.deque`를 쓰세요.
        [list-remove] `remove`는 리스트를 훑은 뒤 뒤쪽 원소를 모두 옮깁니다. 집합이나 힙, 덱을 써 보세요.
        [in-list] 리스트에 `in`을 쓰면 매번 전체를 훑습니다. 집합(`set`)은 바로 찾습니다.
        [sum-slice] `sum`은 매번 구간 전체를 더합니다. 누적 합을 만들어 두면 뺄셈 한 번이면 됩니다.
        [min-again] `min`과 `max`는 매번 리스트 전체를 훑습니다. 힙(`heapq`)을 쓰면 바로 꺼낼 수 있습니다.
        [input] `input()`은 줄이 많으면 느립니다. `sys.stdin.readline`을 쓰세요.
        [java-string] `String`에 문자열을 더하면 매번 전체가 복사됩니다. `StringBuilder`를 쓰세요.
        [java-contains] `contains`와 `indexOf`는 매번 리스트 전체를 훑습니다. `HashSet`이나 `HashMap`을 쓰세요.
        [java-remove-front] `ArrayList`의 맨 앞을 바꾸면 나머지 원소를 모두 옮겨야 합니다. `ArrayDeque`를 쓰세요.
        [java-linked-get] `LinkedList`의 `get`은 매번 노드를 하나씩 따라갑니다. 반복자나 `ArrayList`를 쓰세요.
        [java-scanner] `Scanner`는 입력이 많으면 느립니다. `BufferedReader`와 `StringTokenizer`를 쓰세요.
        [java-print] 출력할 때마다 곧바로 내보내서 느립니다. `StringBuilder`에 모았다가 한 번에 출력하세요.
        [js-shift] `shift`와 `unshift`는 나머지 원소를 모두 옮깁니다. 큐의 맨 앞을 가리키는 인덱스를 두세요.
        [js-includes] `includes`와 `indexOf`는 매번 배열 전체를 훑습니다. `Set`이나 `Map`을 쓰세요.
        [js-log] `console.log`는 부를 때마다 곧바로 내보내서 느립니다. 배열에 모았다가 `join`으로 한 번에 출력하세요.
        [endl] `endl`은 매번 버퍼를 비웁니다. `'\n'`을 쓰세요.
        [strlen] `strlen`은 반복할 때마다 문자열 전체를 훑습니다. 길이를 변수에 담아 두세요.
        [erase-front] `vector`나 `string`의 맨 앞을 바꾸면 나머지 원소를 모두 옮겨야 합니다. `deque`를 쓰세요.
        [linear-find] `find`와 `count`는 매번 구간 전체를 훑습니다. 한 번 정렬해 두고 `lower_bound`를 쓰거나 `map`을 쓰세요.
        [cin] `cin`은 입력이 많으면 느립니다. 맨 앞에 `ios::sync_with_stdio(false); cin.tie(nullptr);`를 넣으세요.
        *[sort-again] 반복할 때마다 다시 정렬하고 있다면, 한 번만 정렬하거나 힙을 쓰세요.
    }
locate-finding = 반례를 실행하면 새니타이저가 이 줄에서 "{ $error }" 오류를 알립니다. 통과한 케이스 { $passing }개에서는 나오지 않는 오류입니다.
locate-lead =
    단서일 뿐입니다. 새니타이저가 이 줄에서 "{ $error }" 오류를 { $passing ->
        [0] 알립니다
       *[other] 알리지만, 통과한 케이스 { $passing }개에서도 마찬가지입니다
    }.{ $changes ->
        [yes] {" "}새니타이저를 켜면 답이 달라지므로, 정의되지 않은 동작이 답을 좌우하고 있습니다.
       *[no] {" "}답과는 상관없을 수도 있습니다.
    }
locate-edit =
    { $how ->
        [removed] 이 코드를 지우면
        [added] 여기에 `{ $code }` 코드를 넣으면
        [moved] 이 코드의 위치를 옮기면
       *[changed] 이 줄을 `{ $code }`처럼 바꾸면
    }
locate-unconfirmed = { $edit } 케이스 { $cases }개를 모두 통과합니다. 다만 새 케이스를 만들 수 없는 문제라서, 이 케이스에만 맞는 수정일 수도 있습니다.
locate-partial = 단서일 뿐입니다. 이 줄을 조금 바꾸면 틀렸던 케이스 { $failing }개 중 { $fixed }개를 통과합니다. 이 줄이 아니라, 이 줄에서 쓰는 값이 잘못되었을 수도 있습니다.
locate-odd-word = 이 줄이 출력하는 `{ $word }` 같은 내용은 어느 정답에도 없습니다.
locate-odd-spacing = 글자는 맞지만 띄어쓰기가 다릅니다. 정답은 `{ $right }`인데 이 줄은 `{ $word }`처럼 출력합니다.
locate-odd-value = 이 줄이 반환하는 `{ $value }` 값은 정답과 자료형이 다릅니다.
locate-no-return = 함수가 이 줄을 끝으로 아무것도 반환하지 않고 끝납니다.
locate-missed-answer = 틀린 케이스 { $cases }개는 모두 정답이 `{ $answer }`입니다. 이 답이 나와야 하는 경우를 어떻게 가려내는지 살펴보세요.
locate-trap =
    { $id ->
        [shared-rows] 행 하나를 만들어 여러 번 가리키는 코드입니다. 한 행을 바꾸면 모든 행이 함께 바뀝니다.
        [shallow-copy] 바깥 배열만 복사하는 얕은 복사입니다. 원본과 복사본이 같은 행을 공유합니다.
        [identity] `is`는 같은 객체인지를 묻습니다. 값이 같은지 비교하려면 `==`를 쓰세요.
        [or-constant] `or`나 `||` 뒤의 상수는 무엇과도 비교되지 않고, 그 자체로 참이나 거짓이 됩니다.
        [result-dropped] 원래 값은 그대로 두고 새 값을 돌려주는 함수입니다. 결과를 변수에 저장해야 합니다.
        [changed-in-loop] 리스트를 순회하면서 원소를 지우면 일부 원소를 건너뜁니다.
        [compares-for-nothing] `==`는 비교만 할 뿐 값을 바꾸지 않습니다. 대입하려면 `=`를 쓰세요.
        [negative-remainder] 이 언어에서는 음수의 나머지가 음수입니다. -1 % 4는 3이 아니라 -1입니다.
        [assigns-in-test] 조건 안의 `=`는 대입입니다. 비교하려면 `==`를 쓰세요.
        [empty-body] `;`에서 문장이 끝나므로, 그 뒤의 코드는 조건과 상관없이 한 번 실행됩니다.
        [chained-comparison] `a < b < c`는 `a < b`의 참거짓을 c와 비교합니다. 두 비교를 `&&`로 이어 주세요.
        [compares-references] `==`는 같은 객체인지를 묻습니다. 문자열이나 Integer는 `equals`로 비교하세요.
        [whole-division] 정수끼리 나누면 소수점 아래가 먼저 버려져서, 올리거나 반올림할 것이 남지 않습니다.
        [char-for-string] 문자열은 char와 절대 같지 않습니다. 큰따옴표를 쓰세요.
        [uninitialised] 값을 넣기 전에 쓰는 변수라서 쓰레기 값이 들어 있습니다.
       *[sorts-as-text] 비교 함수가 없는 `sort`는 수를 문자열처럼 정렬해서 10이 9보다 앞에 옵니다.
    }

trace-running = 실행 과정을 기록하는 중
trace-unavailable = 이 프로그램의 실행 과정은 기록할 수 없습니다. banrye가 직접 빌드하는 64 KiB 이하의 Python, Java, C, C++, JavaScript 파일만 가능합니다.
trace-heading-loop = { $line }번째 줄의 반복이 한 바퀴 끝날 때마다의 변수 (0은 시작, 점은 그대로):
trace-heading-steps = 각 줄을 실행하기 직전의 변수 (점은 그대로):
trace-pass = 바퀴
trace-step = 단계
trace-end = 끝
trace-line = 줄
trace-rows-cut = {"  "}... { $count }개 생략 ...
trace-constant = 바뀌지 않은 변수: { $names }
trace-hidden = 자리가 없어 뺀 변수: { $names }. --report로 모두 볼 수 있습니다.
trace-stopped = { GROUPED($steps) }단계까지 실행한 뒤 중단했습니다.

trace-page-title = 내 코드
trace-page-first = 처음으로
trace-page-last = 끝으로
trace-page-output = 지금까지의 출력
trace-page-back = 이전 줄
trace-page-forward = 다음 줄
trace-page-previous-pass = 이전 바퀴
trace-page-next-pass = 다음 바퀴
trace-page-by-line = 다음 줄, 이전 줄
trace-page-by-pass = 이전 바퀴, 다음 바퀴
trace-page-caption =
    { GROUPED($step) } / { GROUPED($steps) }단계: { $line }번째 줄 실행 { $side ->
        [after] 후
       *[before] 전
    }{ $pass ->
        [0] {""}
       *[other] , { $passes }바퀴 중 { $pass }번째 바퀴의 끝
    }{ $skipped ->
        [0] {""}
       *[other] {" "}(앞의 { GROUPED($skipped) }단계 생략)
    }
trace-page-cut = 실행이 길어서 가운데 { GROUPED($count) }단계는 생략했습니다.
trace-page-corner = { $rows } × { $columns } 중 왼쪽 위
