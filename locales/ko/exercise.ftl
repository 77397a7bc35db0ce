exercise-text = { $ko }
exercise-promise-broken = 문제의 조건에 맞지 않는 입력입니다. { $promise }
exercise-trap = 예제는 통과하지만, 많이들 틀리는 입력 { $input }에서 틀립니다. 원인은 다를 수도 있지만, 흔히 이 점을 놓칩니다. { $why }
exercise-which-site = { $number }번은 프로그래머스({ $title })와 백준에 모두 있는데, 파일만 보고는 어느 쪽인지 알 수 없습니다. programmers/{ $number } 또는 boj/{ $number }처럼 적어 주세요.
untested-gentle = 입력은 { $limits } 범위에서만 만듭니다. 문제의 조건은 더 넓지만, 사이트의 테스트가 그 이상인지는 확인되지 않았습니다.
rules-limits = 제한
rules-examples = 예제
rules-idea = 풀이 방향
problems-is-built-in = 내장
problems-level =
    { $site ->
        [boj] 백준 { $level }
       *[programmers] 프로그래머스 레벨 { $level }
    }
